import { parentPort } from "node:worker_threads";
import { type Batch, workOn } from "./batch.js";
import { loadEmitter } from "./tasks.js";

parentPort?.on("message", async (batch: Batch) => {
  parentPort?.postMessage(await workOn(batch));
  // Emitting comes next. ts-morph loads while the main thread resolves.
  await loadEmitter();
});
