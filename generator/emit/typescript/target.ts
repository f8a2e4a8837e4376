import type { Target } from "../target.js";
import { isSourceFile, MARK } from "./files.js";

export const typescript: Target = {
  mayOwn: isSourceFile,
  mark: MARK,
  hasInventory: true,
  load: () => import("./print.js"),
};

/** Whether a text from the config is one type, and so may go into the output as it is. */
export async function isTypeText(text: string): Promise<boolean> {
  return (await import("./compiler.js")).parsesAsType(text);
}
