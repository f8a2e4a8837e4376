import { type MessagePort, workerData } from "node:worker_threads";
import { type Batch, type Result, workOn } from "./batch.js";

/** Results go in bundles: each message has a cost, and what its pages share is sent once. */
const BUNDLE = 200;

const { batch, port }: { batch: Batch; port: MessagePort } = workerData;
const results: Result[] = [];
await workOn(batch, "back", (result) => {
  if (results.push(result) === BUNDLE) port.postMessage(results.splice(0));
});
port.postMessage(results);
port.close();
