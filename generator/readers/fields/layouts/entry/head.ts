// The words that open an entry: its name, and then its type and markers, in any order and punctuation.
import { inkOf } from "../../../markup/blocks.js";
import { flatText, isBlank, joined, type Run, sliced } from "../../../markup/runs.js";
import { opensWithScalar } from "../../notation/scalars.js";
import { markersInEnglish, withPlainPunctuation } from "../../vocabulary/languages/index.js";
import { NOTES_DEFAULT } from "../../vocabulary/lists.js";
import { FLAGS, PLACEHOLDER_NAME } from "../../vocabulary/markers.js";
import { type Notes, noNotes, outerMarks, withNotes } from "./notes.js";
import { isTypePhrase, likenessOf } from "./type-likeness.js";

export interface Head {
  /** Several where it describes fields alike. A placeholder is "". */
  names: string[];
  /** The markup of the first. */
  style: Run;
  sign?: string;
  notes: Notes;
  /** Whether its notes or some punctuation end the name, so that it is not just the first word of a sentence. */
  isSetOff: boolean;
  /** How many characters it takes, white space aside. */
  ink: number;
}

const NAME = /^["']?([\p{L}_$@][\p{L}\p{M}\p{N}_$@]*(?:[-./][\p{L}\p{M}\p{N}_$@*]+|\[[\w:*<>{}.-]*\])*)["']?/u;
const NAME_IN_CODE = /^["']?([^\s"'(),=?*]*[^\s"'(),=?*:])["']?(?=[?*]?:?$)/;
const GAP = /^(?:[\s:,;|·•–—―]|-+(?=[\s([]|$)|\.(?=\s|$))*/;
/** No head is longer. */
const REACH = 600;

export function headOf(written: Run[]): Head | undefined {
  const runs = spaced(sliced(written, 0, REACH));
  const text = withPlainPunctuation(joined(runs));
  // A sign that a legend explains may stand before the name.
  const first = nameAt(runs, text.search(/[^\s*†]/));
  // In "**`sudo` required**" the bold words are one phrase.
  if (!first || (first.style.code && first.style.strong && goesOnInBold(runs, first.end))) return undefined;
  const names = [first.name];
  let at = first.end;
  for (let more = otherName(runs, text, at); more && isMarkedUp(first.style); more = otherName(runs, text, at)) {
    names.push(more.name);
    at = more.end;
  }
  const sign = /^(?:\?|\*(?![\w[]))/.exec(text.slice(at))?.[0];
  at += sign?.length ?? 0;
  const nameEnd = at;
  let notes = noNotes();
  for (let step = noteAt(runs, text, at, notes); step; step = noteAt(runs, text, at, notes))
    ({ notes, end: at } = step);
  const gap = GAP.exec(text.slice(at))?.[0] ?? "";
  const opensSentence = isMarkedUp(first.style) && gap !== "" && /^[\p{Lu}\p{Lo}]/u.test(text.slice(at + gap.length));
  const isSetOff = at > nameEnd || opensSentence || /[^ ,.]/.test(gap) || at + gap.length === text.length;
  return { names, style: first.style, sign, notes, isSetOff, ink: inkOf(text.slice(0, at + gap.length)) };
}

export const isMarkedUp = ({ code, strong, emphasis, href }: Run): boolean =>
  Boolean(code ?? strong ?? emphasis ?? href);

function goesOnInBold(runs: Run[], at: number): boolean {
  const [next] = sliced(runs, at);
  return (
    next?.strong === true &&
    !next.code &&
    !next.emphasis &&
    /^ [a-z]/.test(next.text) &&
    !opensWithScalar(next.text.trim())
  );
}

/** Sites part a name from its type by style alone. */
function spaced(runs: Run[]): Run[] {
  return runs.flatMap((run, index) =>
    /^\w/.test(run.text) && /\w$/.test(runs[index - 1]?.text ?? "") ? [{ text: " " }, run] : run,
  );
}

interface Name {
  name: string;
  style: Run;
  end: number;
}

function nameAt(runs: Run[], at: number): Name | undefined {
  const [style] = at < 0 ? [] : sliced(runs, at);
  if (!style) return undefined;
  const own = withPlainPunctuation(style.text).trimEnd();
  const [whole, name] = (style.code ? NAME_IN_CODE.exec(own) : null) ?? NAME.exec(own) ?? [];
  if (whole === undefined || name === undefined || !/\p{L}/u.test(name) || /^[/-]|:\/\//.test(name)) return undefined;
  // "**Two words**" is no name, where "**id string**" has its type inside.
  const rest = own.slice(whole.length);
  if (isMarkedUp(style) && /^ +[\p{L}\p{N}/]/u.test(rest) && !opensWithScalar(rest.trim())) return undefined;
  return { name: PLACEHOLDER_NAME.test(name) ? "" : name, style, end: at + whole.length };
}

function otherName(runs: Run[], text: string, at: number): Name | undefined {
  const joint = /^(?: ?[,/] ?(?:and )?| and )/.exec(text.slice(at))?.[0];
  const other = joint === undefined ? undefined : nameAt(runs, at + joint.length);
  const isName = other?.style.code && !likenessOf([other.style]) && !FLAGS.has(other.name.toLowerCase());
  return isName ? other : undefined;
}

interface Step {
  notes: Notes;
  end: number;
}

function noteAt(runs: Run[], text: string, from: number, notes: Notes): Step | undefined {
  const gap = GAP.exec(text.slice(from))?.[0] ?? "";
  const at = from + gap.length;
  const rest = text.slice(at);
  const tells = (next: Notes): boolean =>
    next.markers.length > notes.markers.length || next.default !== notes.default || next.likeness !== notes.likeness;

  const length = bracketLength(rest);
  if (length > 0) {
    const isList =
      rest.startsWith("[") && !notes.likeness && /^\[\w+\]$/.test(rest.slice(0, length)) && sliced(runs, at)[0]?.code;
    const next = withNotes(notes, isList ? sliced(runs, at, at + length) : sliced(runs, at + 1, at + length - 1));
    // After a dash, brackets may already be part of the description.
    const isNote =
      (gap.trim() === "" && !gap.includes("\n")) ||
      /^[([]/.test(rest.slice(length)) ||
      next.markers.length > notes.markers.length ||
      (tells(next) && next.likeness !== "maybe");
    // A remark that no rule knows may stand before the type: "(Computed)[string]".
    const isBeforeType = (): boolean =>
      next.likeness !== "sure" &&
      rest.charAt(length) === "[" &&
      noteAt(runs, text, at + length, next)?.notes.likeness === "sure";
    return isNote || isBeforeType() ? { notes: next, end: at + length } : undefined;
  }
  for (const end of endsOfPhrase(runs, text, at)) {
    const phrase = sliced(runs, at, end);
    const words = markersInEnglish(flatText(phrase));
    const isApart = phrase.every((run) => isBlank(run) || isMarkedUp(run));
    const stops = /^\s*(?:$|[\n:,.;|·•([–—]|- )/.test(text.slice(end));
    const isMarker = FLAGS.has(words.toLowerCase().replace(/[.:]$/, "")) && (isApart || stops);
    if (isMarker && !/^deprecated/i.test(words) && isPlainMarker(text.slice(end)))
      return { notes: { ...notes, markers: [...notes.markers, words] }, end };
    if (isApart && NOTES_DEFAULT.test(words)) return { notes: withNotes(notes, phrase), end };
    if (notes.likeness || isMarker) continue;
    // A word in code may open the description: "`true` turns it on".
    const opensSentence = phrase[0]?.code && /^ \p{Ll}/u.test(text.slice(end)) && /[^\s:]/.test(gap);
    const next = isApart && !opensSentence ? withNotes(notes, phrase) : notes;
    if (next.likeness === "sure" || (next.likeness && (stops || gap.trim() === ""))) return { notes: next, end };
    // Whatever stands in bold or italics beside a name in code, and ends the line, is where the type belongs.
    const endsLine = gap === " " && /^ *(?:$|\n)/.test(text.slice(end)) && sliced(runs, from - 1)[0]?.code;
    if (endsLine && isApart && !phrase[0]?.code && /^[a-z][\w-]*(?: \| [\w-]+)*$/.test(words) && !FLAGS.has(words))
      return { notes: { ...notes, type: phrase, likeness: "maybe" }, end };
    if (stops && isTypePhrase(phrase)) return { notes: { ...notes, type: phrase, likeness: "sure" }, end };
  }
  // A sample may come first: "`id`: 456 (required, number)".
  const sample = gap.trim() === ":" && !notes.likeness ? /^(?:"[^"]*"|\S+) (?=\()/.exec(rest)?.[0] : undefined;
  const after = sample === undefined ? undefined : noteAt(runs, text, at + sample.length, notes);
  return after?.notes.likeness === "sure" ? after : undefined;
}

/** "Required: no" and "Required, if…" are left to the rules for descriptions. */
function isPlainMarker(rest: string): boolean {
  return !/^ ?(?::|[,;(] ?(?:if|when|unless|only|for|except|but)\b)/i.test(rest);
}

/** The length of the brackets that a text opens with, or 0. */
function bracketLength(text: string): number {
  if (!/^(?:[(<{]|\[(?!\]))/.test(text)) return 0;
  const closer = { "(": ")", "[": "]", "<": ">", "{": "}" }[text.charAt(0)];
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/"[^"\n]*"|[()[\]<>{}]/g)) {
    if (mark === text.charAt(0)) depth++;
    if (mark === closer && --depth === 0) return index + 1;
  }
  return 0;
}

/** Where a note without brackets may end, the longest first: at punctuation, or where its markup does. */
function endsOfPhrase(runs: Run[], text: string, at: number): number[] {
  const rest = text.slice(at);
  // The colon in "array of: string" ends nothing.
  const from = /^(?:array|list) of: \w/i.exec(rest)?.[0].length ?? 0;
  const marks = outerMarks(rest, /^[\n:,.;·•(–—-]$/).filter(
    (offset) =>
      offset >= from &&
      (!/^(?:\.\w|-\S)/.test(rest.slice(offset, offset + 2)) || /^\.\P{ASCII}/u.test(rest.slice(offset))),
  );
  const stop = marks.find((offset) => rest.charAt(offset) !== "(") ?? rest.length;
  const bracket = marks.find((offset) => offset < stop) ?? stop;
  const [own] = sliced(runs, at);
  const ends = [stop, bracket, ...(own && isMarkedUp(own) ? [own.text.length] : [])];
  return [...new Set(ends)].filter((end) => end > 0).map((end) => at + end);
}
