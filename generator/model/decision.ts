/** Something that is settled about a type, and why. Where nothing settles it there is no decision: it is unknown. */
export interface Decision<Value> {
  value: Value;
  /** `stated` by a page or the config, or `inferred` from a custom or a sign that could mislead. */
  basis: "stated" | "inferred";
  /** The words that `inspect` shows for it. */
  evidence: string;
}

export type Basis = Decision<unknown>["basis"] | "unknown";

/** What a type rests on. */
export interface Grounds {
  basis: Basis;
  evidence: string;
}

export function stated<Value>(value: Value, evidence: string): Decision<Value> {
  return { value, basis: "stated", evidence };
}

export function inferred<Value>(value: Value, evidence: string): Decision<Value> {
  return { value, basis: "inferred", evidence };
}
