import type { SkippedFile } from "../resolve/skipped.js";
import { inert } from "./terminal.js";

export function skippedText(skipped: SkippedFile[]): string {
  return skipped.map(({ file, reason }) => inert(`Skipped ${file}: ${reason}.`)).join("\n");
}
