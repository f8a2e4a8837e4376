import type { Target } from "../target.js";
import { isSourceFile, MARK } from "./files.js";

export const typescript: Target = {
  mayOwn: isSourceFile,
  mark: MARK,
  hasInventory: true,
  load: () => import("./print.js"),
};
