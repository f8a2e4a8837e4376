import { counted } from "../diagnostics/wording.js";
import type { Summary } from "../resolve/summary.js";

/** "12 types and 3 endpoints". */
export function generatedText({ types, endpoints }: Summary): string {
  return counted(types, "type") + (endpoints > 0 ? ` and ${counted(endpoints, "endpoint")}` : "");
}
