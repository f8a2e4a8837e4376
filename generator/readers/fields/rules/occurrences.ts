// How often a field occurs, by its cardinality: `1`, `[0..*]`, "one or more", `repeated`.
import { textIn } from "../../markup/runs.js";
import type { FieldRecord } from "../record.js";
import { VAGUE_CARDINALITY } from "../vocabulary/labels.js";
import { BLANK, OCCURRENCES, RANGE } from "../vocabulary/markers.js";

export interface Occurrences {
  least?: number;
  /** Absent for a cardinality that can't be read. */
  most?: number;
}

export function occurrencesOf({ markers }: FieldRecord): Occurrences | undefined {
  const marker = markers.find(({ role }) => role === "cardinality");
  const text = textIn(marker?.content ?? [])
    .toLowerCase()
    .replace(/^[[({] ?| ?[\])}]$/g, "");
  if (!marker || BLANK.test(text)) return undefined;
  const [, least, most] = RANGE.exec(text) ?? [];
  if (least !== undefined) return { least: Number(least), most: Number(most) || Number.POSITIVE_INFINITY };
  const known = OCCURRENCES.find(([pattern]) => pattern.test(text));
  if (known) return { least: known[1], most: known[2] };
  if (VAGUE_CARDINALITY.test(marker.label)) return undefined;
  return /^\d+$/.test(text) ? { least: Number(text), most: Number(text) } : {};
}
