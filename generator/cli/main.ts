#!/usr/bin/env node
import module from "node:module";
import { causeOf, type Finding, fold } from "../diagnostics/diagnostic.js";
import { diagnosticsText } from "./diagnostics-text.js";
import { EXIT } from "./exit-codes.js";
import { run } from "./program.js";
import { printDiagnostics } from "./terminal.js";

// From Node 22 on, it keeps the parsers and ts-morph compiled between runs.
(module as { enableCompileCache?: () => unknown }).enableCompileCache?.();

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, closes the pipe.
    if (error.code === "EPIPE") return;
    process.exitCode = EXIT.error;
    if (stream === process.stdout) printDiagnostics(diagnosticsText(fold([unwritableReport(error)])));
  });
}

function unwritableReport(error: Error): Finding {
  const hint = "Make room where standard output goes, or send it elsewhere.";
  return { id: "unwritable", message: `the report can't be written: ${causeOf(error)}.`, hint };
}

const code = await run(process.argv.slice(2));
// A stream may fail before or after the command ends.
process.exitCode ??= code;
