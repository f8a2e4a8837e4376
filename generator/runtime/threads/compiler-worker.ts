import { parentPort } from "node:worker_threads";
import { type Input, type Job, runJob } from "./compiler-jobs.js";

parentPort?.on("message", ([job, input]: [Job, Input<Job>]) => parentPort?.postMessage(runJob(job, input)));
