#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { run } from "./program.js";

// A run is over in seconds. Compiling its hot functions with their callees inlined takes a core that reading needs.
setFlagsFromString("--no-turbo-inlining");

// A reader that has seen enough, such as `head`, closes the pipe.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

process.exitCode = await run(process.argv.slice(2));
