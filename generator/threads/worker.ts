import { parentPort } from "node:worker_threads";
import { type Batch, workOn } from "./batch.js";
import { loadEmitter } from "./tasks.js";

parentPort?.on("message", async (batch: Batch) => {
  const results = new Map<number, unknown>();
  await workOn(batch, "back", (index, result) => results.set(index, result));
  parentPort?.postMessage(results);
  // Emitting comes next. ts-morph loads while the main thread resolves.
  await loadEmitter();
});
