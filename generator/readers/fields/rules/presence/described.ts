// What a description says of whether its field is required.
import { currentRuns, isBlank, linesOf, type Run } from "../../../markup/runs.js";
import { limitsRequirement, markersInEnglish } from "../../vocabulary/languages/index.js";
import * as words from "../../vocabulary/markers.js";
import type { Field } from "../field.js";
import { DOUBT, type Presence, word } from "./presence.js";

/** Markers stand at either end, and a very long description is not worth searching between. */
const REACH = 2000;

export function describedPresence({ description, text: whole }: Field): Presence | undefined {
  const runs = currentRuns(description);
  const lines = markersInEnglish(linesOf(runs).join("\n").replace(/ +/g, " "));
  const text = lines.length > 2 * REACH ? `${lines.slice(0, REACH)} … ${lines.slice(-REACH)}` : lines;
  const said = labelled(text) ?? opening(text, runs) ?? closing(text);
  if (typeof said === "boolean") return word(said, "its description");
  const mayBeAbsent =
    said === "hedged" || [words.EXCEPTION, ...words.DOUBTS].some((doubt) => doubt.test(whole.slice(0, 2 * REACH)));
  return mayBeAbsent ? DOUBT : undefined;
}

/** Whether it is required; `hedged` where the word is there but doesn't simply say so. */
type Said = boolean | "hedged" | undefined;

const isRequired = (marker: string): boolean => marker.toLowerCase() !== "optional";

/** "Required: no", anywhere. */
function labelled(text: string): Said {
  const match = words.LABELLED_ANSWER.exec(text);
  if (!match) return undefined;
  const [whole, label = "", answer = ""] = match;
  if (isRequired(label) !== words.YES.test(answer.toLowerCase())) return false;
  const rest = text.slice(match.index + whole.length);
  return words.ENDS_ANSWER.test(rest) && !words.CONDITION_FOLLOWS.test(rest) ? true : "hedged";
}

/** "Required API scopes" is prose, where "**Required** API scopes" is a marker and its description. */
function opening(text: string, runs: Run[]): Said {
  const [whole, inBrackets, note = "", bare] = words.OPENS_WITH_WORD.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const rest = text.slice(whole.length);
  const isSetApart = runs.find((run) => !isBlank(run))?.text.trim() === bare && /^ [\p{Lu}\d([]/u.test(rest);
  const standsAlone = inBrackets ? /^(?:$|[,;])/.test(note) : isSetApart || /^(?:$|\n| ?[.:;,!–—]| -)/.test(rest);
  if (!standsAlone) return "hedged";
  if (!isRequired(inBrackets ?? bare ?? "")) return false;
  if (words.CONDITION.test(note) || words.CONDITION_FOLLOWS.test(note) || words.CONDITION_FOLLOWS.test(rest))
    return "hedged";
  // Within the marker's own sentence, what follows may be an answer or a condition.
  const [, punctuation, sentence = ""] = /^ ?([:;,(–—-])? ?([^.\n]*)/.exec(rest) ?? [];
  const isQualified =
    words.VAGUE_ANSWER.test(sentence) ||
    (!/^\p{Lu}/u.test(sentence) && (punctuation === ":" || words.CONDITION.test(sentence)));
  return bare && punctuation && sentence !== "" && isQualified ? "hedged" : true;
}

function closing(text: string): Said {
  if (words.IS_REQUIRED.test(text)) return true;
  const [whole, inBrackets, bare] = words.CLOSES_WITH_WORD.exec(text.slice(-20)) ?? [];
  if (whole === undefined) return undefined;
  if (!isRequired(inBrackets ?? bare ?? "")) return false;
  const sentence =
    text
      .slice(0, -whole.length)
      .split(/[.\n] ?/)
      .at(-1) ?? "";
  return (inBrackets || whole.startsWith(";")) && (words.CONDITION.test(sentence) || words.OF_ONE_CASE.test(sentence))
    ? "hedged"
    : true;
}

/** Whether a description names a case in which its field may be left out, whatever a marker says. */
export function hasException({ text }: Field): boolean {
  // A badge that opens it is the marker itself.
  const own = text.slice(0, 2 * REACH);
  return words.EXCEPTION.test(own) || limitsRequirement(own.replace(/^[[(（【][^\])）】]*/, ""));
}
