// A paragraph for each field. It opens with the name, and has the type after that, or further down under a label.
import { type AnyNode, Element, isTag } from "domhandler";
import { inkOf, isNamed, sourceLines } from "../../markup/blocks.js";
import { flatText, runsOf, textIn } from "../../markup/runs.js";
import { lineOf } from "../../markup/tree.js";
import type { FieldList } from "../record.js";
import { hasOnlyLabelWords } from "../vocabulary/endpoints.js";
import { headOf } from "./entry/head.js";
import { entryOf, fieldListOf } from "./entry/index.js";
import { labelOf } from "./entry/labelled-lines.js";
import type { Layout, Setting } from "./layout.js";
import { wideIndentOf } from "./term.js";

/** So many blocks may part a name from its "Type:" line. */
const REACH = 40;
/** A long run that is no list is given up after so many entries, as each of its paragraphs starts another try. */
const PROBED = 12;

/** A key without markup is told by the sign after it. */
const PLAIN_KEY = /^(?!https?:)[a-z_$][\w.[\]]* ?(?:[:：]|[(（]| [-–—] )/;

export const paragraphs: Layout = (nodes, at, setting) => {
  const groups: AnyNode[][] = [];
  let end = at;
  for (let next = endOfEntry(nodes, end, setting); next !== undefined; next = endOfEntry(nodes, end, setting)) {
    const before = groups.length;
    groups.push(...stacked(nodes.slice(end, next), setting));
    if (before < PROBED && groups.length >= PROBED && !listOf(groups, setting)) return undefined;
    end = next;
    // Rules and empty lines may part the entries.
    const following = nodes.slice(end, end + REACH).findIndex((node) => textIn([node]) !== "");
    if (following > 0 && opening(nodes[end + following], setting)) end += following;
  }
  const listing = groups.length === 0 ? undefined : listOf(groups, setting);
  return listing && { listing, end };
};

function listOf(groups: AnyNode[][], setting: Setting): FieldList | undefined {
  const lines = groups.map(([first]) => (first && isTag(first) ? lineOf(first) : 1));
  const entries = groups.map((group, index) => {
    const entry = entryOf([], group, lines[index] ?? 1, setting);
    const depth = wideIndentOf(group.slice(0, 1));
    return entry && { ...entry, records: () => entry.records().map((record) => ({ ...record, depth })) };
  });
  // One word in code, alone, is no list.
  return entries.length > 1 || entries[0]?.evidence !== "name" ? fieldListOf(entries, lines, setting) : undefined;
}

/** `noted` has its type or a marker beside its name, and `bare` only its name. */
function openingOf(line: AnyNode[], { announced }: Setting, hasType = false): "noted" | "bare" | undefined {
  const runs = runsOf(line);
  const first = runs.find((run) => /[^\s*†]/.test(run.text));
  const head =
    (first?.code || first?.strong || (announced === "here" && PLAIN_KEY.test(flatText(runs)))) && !labelOf(line)
      ? headOf(runs)
      : undefined;
  if (!head?.isSetOff) return undefined;
  const [name = ""] = head.names;
  // "**Response** (object)" and "**Note:**" are labels.
  if (!hasType && !first?.code && /^\P{Ll}/u.test(name) && hasOnlyLabelWords(name)) return undefined;
  // A line that has only a name in code and a type of the site's own.
  const isOwnType = first?.code && head.notes.likeness && head.ink === inkOf(flatText(runs));
  return head.notes.likeness === "sure" || head.notes.markers.length > 0 || isOwnType ? "noted" : "bare";
}

const linesIn = (node: AnyNode | undefined): AnyNode[][] => {
  const lines = isNamed(node, /^p$/) ? sourceLines(node.children) : [];
  return lines.slice(
    Math.max(
      lines.findIndex((line) => textIn(line) !== ""),
      0,
    ),
  );
};

const opening = (node: AnyNode | undefined, setting: Setting): ReturnType<typeof openingOf> =>
  openingOf(linesIn(node)[0] ?? [], setting, labelsIn(node).includes("type"));

function labelsIn(node: AnyNode | undefined): string[] {
  const lines = isNamed(node, /^ul$/) ? node.children.map((item) => [item]) : linesIn(node);
  return lines.flatMap((line) => labelOf(line)?.role ?? []);
}

/** Undefined where no entry starts at `start`. */
function endOfEntry(nodes: AnyNode[], start: number, setting: Setting): number | undefined {
  const { enclosesMore, announced } = setting;
  const kind = opening(nodes[start], setting);
  if (!kind) return undefined;
  const ends = (node: AnyNode | undefined): boolean => !node || isNamed(node, /^h[r1-6]$/) || enclosesMore(node);
  let at = start;
  // Before its type, a paragraph that opens with a word in code is part of the description.
  const isUntyped =
    announced === "here" && !nodes.slice(start, start + REACH).some((node) => labelsIn(node).includes("type"));
  while (kind === "bare" && !isUntyped && !labelsIn(nodes[at]).includes("type")) {
    const next = nodes[++at];
    const isNext =
      opening(next, setting) === "noted" ||
      (opening(next, setting) && isNamed(next, /^p$/) && next.children.some(isAnchor));
    if (ends(next) || isNext || at > start + REACH) return undefined;
  }
  const least = at + 1;
  for (at = least; !ends(nodes[at]) && !opening(nodes[at], setting) && !isLabel(nodes[at]); ) at++;
  if (opening(nodes[at], setting)) return at;
  // The last entry ends with its description, and leaves the examples that follow.
  let end = least;
  while (end < at && isNamed(nodes[end], /^(?:p|[uod]l|blockquote)$/)) end++;
  return end;
}

const isAnchor = (node: AnyNode): boolean => isNamed(node, /^a$/) && node.attribs.href === undefined;

/** "**Response**", "Example request:". */
function isLabel(node: AnyNode | undefined): boolean {
  return isNamed(node, /^p$/) && hasOnlyLabelWords(textIn([node]).slice(0, 60)) && labelsIn(node).length === 0;
}

/** One paragraph may have a line for each field. */
function stacked([first, ...others]: AnyNode[], setting: Setting): AnyNode[][] {
  const groups: AnyNode[][] = [];
  for (const line of linesIn(first)) {
    if (
      groups.length === 0 ||
      openingOf(line, setting) === "noted" ||
      (openingOf(line, setting) && PLAIN_KEY.test(textIn(line)))
    )
      groups.push([]);
    groups.at(-1)?.push(...line);
  }
  const attribs = first && isTag(first) ? first.attribs : {};
  return groups.map((group, index) => [
    new Element("p", attribs, group),
    ...(index === groups.length - 1 ? others : []),
  ]);
}
