import type { Grounds } from "../model/decision.js";

export function groundsLine(aspect: string, { basis, evidence }: Grounds, written = ""): string {
  return `      ${aspect.padEnd(10)}${basis.padEnd(10)}${[written, evidence].filter(Boolean).join("; ")}`.trimEnd();
}
