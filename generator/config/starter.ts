import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { causeOf, refusal } from "../diagnostics/diagnostic.js";
import type { Config } from "./config.js";

/** Never overwrites. `file` is the path as messages give it. */
export function writeStarterConfig(path: string, file: string, config: Config): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${JSON.stringify(config, null, 2)}\n`, { flag: "wx" });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw refusal(
      code === "EEXIST" && syscall === "open"
        ? {
            id: "file-in-the-way",
            message: "there is a config already.",
            hint: "Edit it, or remove it to start again.",
            file,
          }
        : {
            id: "unwritable",
            message: `this can't be written: ${causeOf(error)}.`,
            hint: "Choose another place with --config.",
            file,
          },
    );
  }
}
