// Whether a field is required, as far as its own record tells. A field is required only on positive evidence.
import type { Decision } from "../../../../model/decision.js";

/**
 * A `column` speaks for every field of its list. A `word`, a `sign` or a `star` stands on some.
 * A `doubt` decides nothing, but keeps the page's custom from requiring the field.
 */
export type Presence =
  | (Decision<boolean> & { kind: "column" | "word" | "sign" | "star" })
  /** `ambiguous` is a mark that has two readings. */
  | { kind: "doubt"; ambiguous?: string };

export const DOUBT: Presence = { kind: "doubt" };

export function word(value: boolean, where: string): Presence {
  return { kind: "word", value, basis: "stated", evidence: `"${value ? "required" : "optional"}" in ${where}` };
}

export function requires(presence: Presence | undefined): boolean {
  return presence !== undefined && presence.kind !== "doubt" && presence.value;
}
