// The words and signs that mark a field.
import { phrase } from "./phrase.js";

export type Flag = "required" | "optional" | "deprecated" | "nullable" | "readonly";

export const FLAGS = new Map<string, Flag>([
  ["required", "required"],
  ["mandatory", "required"],
  ["optional", "optional"],
  ["deprecated", "deprecated"],
  ["nullable", "nullable"],
  ["readonly", "readonly"],
  ["read-only", "readonly"],
]);

export const PRESENCE_WORD = phrase(/^(?:required|mandatory|optional|conditional|recommended|)$/i, "Mandatory", "");
export const YES_OR_NO = phrase(/^(?:yes|no|y|n|true|false|)$/i, "Yes", "");

/** In Markdown. The declaration shows it, so it leaves the description. */
export const OPENING_MARKER = phrase(
  /^\*{0,2}(?:[([](?:optional|required)[)\]]|(?:optional|required)(?=\*{0,2}[.:]|\*))[.:]?\*{0,2}[.:]?\s*/i,
  "*Optional*. Text.",
);
/** Notes that the declaration shows by itself. */
export const SHOWN_NOTE = phrase(
  /\[(?:optional|readonly)\]|\[default to .*|^(?:Required|Optional)(?:: \{ ?\})?$|^(?:items:)?Enum: \[.*/g,
  "[optional]",
  "Required: {}",
);
