// The words that open a field's entry: its name, the signs on it, and what follows it.

import type { AnyNode } from "domhandler";
import { rawText } from "../../markup/html.js";
import { corrected, flatText, isBlank, markedUpRuns, type Run } from "../../markup/runs.js";
import { notationOf } from "../notation/flags.js";
import { isScalarName } from "../notation/scalars.js";
import { FLAGS, FOOTNOTE, PLACEHOLDER_NAME, TAG_OPTIONS } from "../vocabulary/markers.js";

export interface Term {
  /** More than one where an entry describes several fields alike. */
  names: string[];
  /** Only one of the names is sent. */
  areAlternatives?: true;
  /** How many marks of indentation put it below an earlier entry. */
  depth: number;
  /** `?` or `*` directly on the name, or `[` for brackets around it. */
  sign?: string;
  options?: string[];
  href?: string;
  strong?: boolean;
  struck?: boolean;
  /** What follows the name: its type, markers, or both. */
  rest: Run[];
}

const INDENT = /^(?:[\s»›↳└├│─⮑→>]|- )*/;
/** Spaces that a browser shows. A single no-break space is more often a slip than an indent. */
const WIDE_INDENT = /^[ \t\n]*(\u00a0{2,}|[\u2002\u2003]+)/;

export function wideIndentOf(nodes: AnyNode[]): number {
  return WIDE_INDENT.exec(nodes.map(rawText).join(""))?.[1]?.length ?? 0;
}

/** `isAlone` is true where the type stands elsewhere, so that further words may be further names. */
export function termOf(nodes: AnyNode[], isAlone: boolean): Term {
  const runs = corrected(markedUpRuns(nodes));
  const start = runs.findIndex((run) => run.text.replace(INDENT, "").replace("*", "").trim() !== "");
  const first = runs[start];
  if (!first) return { names: [], depth: 0, rest: [] };
  const indent = INDENT.exec(flatText(runs))?.[0] ?? "";
  // An escape that belongs to Markdown stays as it is in code and in HTML.
  const [text, options] = withoutOptions(
    first.text
      .replace(INDENT, "")
      .trimEnd()
      .replace(/\\(?=[_$])/g, ""),
  );
  const starred = text.startsWith("*") || flatText(runs.slice(0, start)).endsWith("*");
  const name = /^\*? ?([^\s(:,?*]+(?::[^\s(:,?*]+)*)/.exec(text);
  // Code is a name whatever it holds, unless it declares one: `id: string`.
  const length = first.code && !/[:(?*,]/.test(text) ? text.length : (name?.[0].length ?? 0);
  const names = [first.code && length === text.length && !starred ? text : (name?.[1] ?? "")];
  const rest = withoutAliases([{ ...first, text: text.slice(length) }, ...runs.slice(start + 1)]);
  const after = flatText(rest);
  const isStacked = first.code === true && rest.some(({ code }) => code) && rest.every(continuesStack);
  const others = (isStacked || /^[,/] ?[\w.-]+(?: ?[,/] ?[\w.-]+){0,20}$/.test(after)) && isAlone;
  // Go's pointer stands apart from the name and touches its type.
  const sign = starred ? "*" : /^(?:\?|\*(?![\w[]))/.exec(after)?.[0];
  const bracketed = /^\[([\w.$-]+)(?:=.*)?\]$/.exec(/^\[[\w.$-]+=.*\]$/.test(text) ? text : (names[0] ?? ""))?.[1];
  const isPlaceholder =
    bracketed === undefined && PLACEHOLDER_NAME.test(`${names[0]}${sign === "*" && !starred ? sign : ""}`);
  const own = isPlaceholder ? [] : [bracketed ?? names[0]?.replace(FOOTNOTE, "") ?? ""].filter(Boolean);
  const alternative =
    isAlone && first.code && rest.some(({ code }) => code) ? /^or ([\w.-]+)$/.exec(after)?.[1] : undefined;
  if (alternative) return { names: [...own, alternative], areAlternatives: true, depth: 0, rest: [] };

  return {
    names: others ? [...own, ...siblingsOf(own[0] ?? "", after)] : own,
    depth: (indent.match(/[»›↳└├│⮑→>-]/g)?.length ?? 0) + wideIndentOf(nodes),
    sign: isPlaceholder ? undefined : bracketed === undefined ? sign : "[",
    options,
    href: first.href,
    strong: first.strong,
    struck: first.struck,
    rest: others ? [] : rest,
  };
}

/** In `usage.sms / mail`, the path before the first name holds for all. */
function siblingsOf(first: string, others: string): string[] {
  const path = first.slice(0, first.lastIndexOf(".") + 1);
  return (others.match(/[^ ,/]+/g) ?? []).map((name) => (name.includes(".") ? name : path + name));
}

/** Names in code may stand one below the other. */
function continuesStack(run: Run, index: number, runs: Run[]): boolean {
  const opensLine = runs.slice(0, index).findLast(({ text }) => text !== "" && text !== " ")?.text === "\n";
  return (
    isBlank(run) || (run.code === true && opensLine && /^[\w.-]+$/.test(run.text) && !FLAGS.has(run.text.toLowerCase()))
  );
}

/** Other spellings of the name may follow it, in code: `(or a, b)`. They are no type. */
function withoutAliases(runs: Run[]): Run[] {
  const start = runs.findIndex((run) => !isBlank(run));
  const end = runs.findIndex((run) => !run.code && run.text.includes(")"));
  const opens = /^\s*\((?:or|alias(?:es)?:?) $/.test(runs[start]?.text ?? "") && runs[start + 1]?.code;
  const closing = runs[end];
  if (!opens || !closing) return runs;
  return [
    ...runs.slice(0, start),
    { text: "" },
    { ...closing, text: closing.text.replace(/^[^)]*\)/, "") },
    ...runs.slice(end + 1),
  ];
}

/** `name,omitempty` is one name. */
function withoutOptions(text: string): [text: string, options?: string[]] {
  const comma = text.indexOf(",");
  const options = comma < 0 ? undefined : TAG_OPTIONS.exec(text.slice(comma))?.[0];
  if (options === undefined) return [text];
  return [(text.slice(0, comma) || "inline") + text.slice(comma + options.length), options.split(",").slice(1)];
}

/** A second word of a name is no type: a type is set apart by its markup or its punctuation. */
export function includesType({ rest }: Term): boolean {
  const [word] = notationOf(rest).tokens.filter((token) => token.kind === "word");
  // An accessor or a parameter list makes it a member of some class.
  if (!word || /\{ ?[gs]et\b|^\((?:…|\.{3}|\w+ \w+[,)])/.test(rest.map(({ text }) => text).join(""))) return false;
  const apart = rest
    .slice(1)
    .some((run) => run.text === "\n" || (!isBlank(run) && (run.emphasis || run.code || run.href)));
  return apart || isScalarName(word.text) || /^\??:/.test(flatText(rest));
}

/** "First name" is a caption and not a key, but a badge or a footnote may follow a key. */
export function isCaption({ rest }: Term): boolean {
  return /^ +[\p{L}\p{N}]/u.test(rest[0]?.text ?? "") && notationOf(rest).tokens[0]?.kind === "word";
}
