// What stands in the brackets after a name: `(string, required)`, `(int: 10)`, `(Optional, ForceNew)`.
import { flatText, joined, type Run, sliced } from "../../../markup/runs.js";
import { notationOf } from "../../notation/flags.js";
import { scalarNamed } from "../../notation/scalars.js";
import { markersInEnglish, withPlainPunctuation } from "../../vocabulary/languages/index.js";
import { NOTES_DEFAULT, NOTES_MARKER } from "../../vocabulary/lists.js";
import { CONDITION, CONDITION_FOLLOWS } from "../../vocabulary/markers.js";
import { type Likeness, likenessOf } from "./type-likeness.js";

export interface Notes {
  type: Run[];
  likeness: Likeness;
  /** Each is a marker, with its condition if it has one. */
  markers: string[];
  default?: string;
  others: string[];
}

export const noNotes = (): Notes => ({ type: [], likeness: undefined, markers: [], others: [] });

/** The offsets of the marks that stand outside brackets and quotes. */
export function outerMarks(text: string, marks: RegExp): number[] {
  const offsets: number[] = [];
  let depth = 0;
  for (const { 0: found, index } of text.matchAll(/"[^"]*"|=>|->|[^\p{L}\p{N} ]/gu)) {
    if (depth === 0 && marks.test(found)) offsets.push(index);
    if (/^[([{<]$/.test(found)) depth++;
    else if (/^[)\]}>]$/.test(found)) depth = Math.max(depth - 1, 0);
  }
  return offsets;
}

function split(runs: Run[], marks: RegExp): Run[][] {
  const offsets = outerMarks(withPlainPunctuation(joined(runs)), marks);
  return [-1, ...offsets].map((offset, index) => sliced(runs, offset + 1, offsets[index]));
}

/** Gives `notes` with what the runs add. */
export function withNotes(notes: Notes, runs: Run[]): Notes {
  const next = { ...notes, markers: [...notes.markers], others: [...notes.others] };
  const whole = markersInEnglish(flatText(runs));
  // A bar parts a union, or a type from a remark.
  const isUnion = (part: Run[]): boolean => !/\|\s*\w+ \w+ \w/.test(joined(part));
  for (const part of split(runs, /^[,;]$/).flatMap((one) => (isUnion(one) ? [one] : split(one, /^\|$/))))
    add(next, part);
  // A condition may stand a comma away from its marker.
  const isHedged = next.others
    .slice(notes.others.length)
    .some((other) => CONDITION.test(other) || CONDITION_FOLLOWS.test(other));
  if ((isHedged || /\bconditional\b/.test(whole)) && /\b(?:required|conditional)\b/i.test(whole))
    next.markers.push("conditional");
  return next;
}

function add(notes: Notes, part: Run[]): void {
  const text = markersInEnglish(flatText(part));
  const fallback = NOTES_DEFAULT.exec(text)?.[1];
  if (text === "") return;
  if (fallback !== undefined) {
    notes.default = fallback;
    return;
  }
  const [left = [], right] = split(part, /^[:=]$/);
  const isLabelled = right !== undefined && /^type$/i.test(flatText(left));
  const type = isLabelled ? right : left;
  const isMarker = NOTES_MARKER.test(markersInEnglish(flatText(type))) && !hasType(type);
  const likeness = isLabelled ? "sure" : isMarker ? undefined : likenessOf(type);
  if (
    likeness &&
    notes.likeness !== "sure" &&
    (!notes.likeness || likeness === "sure") &&
    (!right || likeness === "sure" || NOTES_MARKER.test(flatText(right)))
  ) {
    if (notes.likeness) notes.others.push(flatText(notes.type));
    Object.assign(notes, { type, likeness });
    if (right && !isLabelled) addValue(notes, flatText(sliced(part, joined(left).length + 1)));
  } else if (notes.likeness && isAlternative(text)) notes.type = [...notes.type, { text: ", " }, ...part];
  else if (right && /^<(?:required|optional)>$/.test(flatText(right))) {
    // Only a type has a marker in the place of its default, even one that no rule knows: `block: <required>`.
    notes.others.push(flatText(left));
    addValue(notes, flatText(right));
  } else (isMarker ? notes.markers : notes.others).push(text);
}

/** "optional string" is a type with its marker, where "required for string keys" is a marker with its condition. */
function hasType(runs: Run[]): boolean {
  const { tokens, flags } = notationOf(runs);
  return tokens.length > 0 && !flags.includes("conditional") && likenessOf(runs) === "sure";
}

function isAlternative(text: string): boolean {
  return text.startsWith("or ") || (scalarNamed(text)?.open === false && !/^(?:enum|true|false)/i.test(text));
}

/** What follows a type and a colon is its default, or a marker in the default's place. */
function addValue(notes: Notes, text: string): void {
  const marker = /^"?<?((?:required|optional)\b[^>"]*)/i.exec(text)?.[1];
  if (marker) notes.markers.push(marker);
  else notes.default = text;
}
