import { refusal } from "../../diagnostics/diagnostic.js";

/** `sign` completes "the page is cut off: …". `text` is the whole file. */
export function cutOff(sign: string, text: string): Error {
  return refusal({
    id: "cut-off",
    message: `the page is cut off: ${sign}.`,
    hint: "Save the whole page again.",
    line: (text.trimEnd().match(/\n/g)?.length ?? 0) + 1,
  });
}
