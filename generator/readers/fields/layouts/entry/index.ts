// One field outside a table: a bullet, a definition, a paragraph or a heading, with all that belongs to it.
import { type AnyNode, type Element, isTag, Text } from "domhandler";
import { blocksOf, inkOf, unwrapped, withoutLead } from "../../../markup/blocks.js";
import { flatText, joined, type Run, runsOf, sliced, textIn } from "../../../markup/runs.js";
import { holdsOnlyScalars } from "../../notation/scalars.js";
import type { FieldList, FieldRecord, Marker } from "../../record.js";
import { withPlainPunctuation } from "../../vocabulary/languages/index.js";
import { BLUEPRINT_LABEL } from "../../vocabulary/lists.js";
import { FLAGS } from "../../vocabulary/markers.js";
import { HOLDS_FIELDS } from "../../vocabulary/type-words.js";
import type { Setting } from "../layout.js";
import { type Head, headOf, isMarkedUp } from "./head.js";
import { withoutLabelledLines } from "./labelled-lines.js";
import { type Notes, outerMarks, withNotes } from "./notes.js";
import { isTypePhrase } from "./type-likeness.js";

export interface Entry {
  /** The best that shows it to be a field. */
  evidence: "type" | "marker" | "name" | "none";
  head: Head;
  /** Its type, as written. */
  written: string;
  /** Reads the rest of it, which is worth doing only once its list is known to hold fields. */
  records: () => FieldRecord[];
}

/** `term` is its name where that stands apart from the `body`. Undefined where it opens with no name. */
export function entryOf(term: Run[], body: AnyNode[], line: number, setting: Setting): Entry | undefined {
  const whole = unwrapped(body);
  const { markers, rest: blocks } = withoutLabelledLines(whole, term.length === 0);
  const rest = withCellsAsParagraphs(blocks, term.length === 0 ? 1 : 0);
  const end = rest.findIndex(({ name }, index) => name !== "p" || index > 2);
  const opening = runsOf(rest.slice(0, end < 0 ? undefined : end));
  const head = headOf(term.length > 0 ? [...term, { text: " - " }, ...opening] : opening);
  const termInk = term.length > 0 ? inkOf(joined(term)) + 1 : 0;
  if (!head || head.ink < termInk) return undefined;
  const labelled = markers.find(({ role }) => role === "type");
  // API Blueprint's "Attributes (object)" is a label.
  if (!labelled && !isMarkedUp(head.style) && BLUEPRINT_LABEL.test(head.names[0] ?? "")) return undefined;
  const notes = labelled ? typedAs(head.notes, runsOf(labelled.content)) : withClosingType(head.notes, whole[0]);
  const isMarked = notes.markers.length > 0 || markers.some(({ role }) => role === "required" || role === "optional");
  const isName = isMarkedUp(head.style)
    ? head.isSetOff || head.style.code
    : head.isSetOff && /^[a-z_$]/.test(head.names[0] ?? "");
  const written = flatText(notes.type);
  const records = (): FieldRecord[] => {
    const text = withoutLead(rest, head.ink - termInk);
    const record = {
      sign: head.sign,
      href: head.style.href,
      strong: head.style.strong,
      struck: head.style.struck,
      beside: notes.markers.map((marker) => ({ text: `(${marker.replace(/[.:]$/, "")}) ` })),
      type: notes.type,
      markers: [...markers.filter((marker) => marker !== labelled), ...markersOf(notes)],
      ...contentsOf(text, written, setting),
      depth: 0,
      line,
    };
    return head.names.map((name) => ({ ...record, name }));
  };
  const evidence = notes.likeness === "sure" ? "type" : isMarked ? "marker" : isName ? "name" : "none";
  return { evidence, head, written, records };
}

/** A list below a scalar gives its values, unless the entries have markers, which may show the type to be a slip. */
function contentsOf(text: AnyNode[], type: string, { inner, nestsFreely }: Setting): ReturnType<Setting["inner"]> {
  if (!holdsOnlyScalars(type)) return inner(text, HOLDS_FIELDS.test(type));
  const below = nestsFreely ? inner(text, false) : undefined;
  const hasMarkers = below?.children.some(({ beside }) => /required|optional/i.test(flatText(beside)));
  return below && hasMarkers ? below : { description: text, children: [] };
}

/** A row may be written as a list below the name, with an item for each cell: the type, then the description. */
function withCellsAsParagraphs(blocks: Element[], at: number): Element[] {
  const list = blocks[at];
  const items = list?.name === "ul" ? list.children.filter(isTag).map((item) => blocksOf(item.children)) : [];
  const first = runsOf(items[0]?.slice(0, 1) ?? []);
  const isRow =
    items[0]?.length === 1 &&
    (isTypePhrase(first) || FLAGS.has(flatText(first).toLowerCase())) &&
    !/\w \w+ \w/.test(textIn(blocks.slice(0, at)));
  return isRow ? [...blocks.slice(0, at), ...items.flat(), ...blocks.slice(at + 1)] : blocks;
}

/** After "Type:", a sentence about the type may follow it. */
function typedAs(notes: Notes, runs: Run[]): Notes {
  const text = withPlainPunctuation(joined(runs));
  const end = outerMarks(text, /^[.;|]$/).find((offset) => /^(?:[.;](?:\s|$)|\|\s*$)/.test(text.slice(offset)));
  return { ...notes, type: sliced(runs, 0, end), likeness: "sure" };
}

/** "The key (string, required)". */
function withClosingType(notes: Notes, paragraph: Element | undefined): Notes {
  const runs = notes.likeness || paragraph?.name !== "p" ? [] : runsOf([paragraph]);
  const found =
    /\(([^()]{1,120})\)[\s.]*$/.exec(joined(runs)) ??
    /\(([^()]{0,40}\b(?:required|optional)\b[^()]{0,80})\)/.exec(joined(runs));
  if (!found) return notes;
  const next = withNotes(notes, sliced(runs, found.index + 1, found.index + 1 + (found[1]?.length ?? 0)));
  // "(up to 80 letters, numbers and hyphens)" is prose.
  const opens = next.others.length === notes.others.length || found[1]?.startsWith(flatText(next.type));
  return opens && isTypePhrase(next.type) ? next : notes;
}

function markersOf({ default: fallback, others }: Notes): Marker[] {
  const marker = (role: Marker["role"], text: string): Marker => ({ role, label: role, content: [new Text(text)] });
  return [
    ...(fallback === undefined ? [] : [marker("default", fallback)]),
    ...(others.length === 0 ? [] : [marker("validation", others.join(", "))]),
  ];
}

/** The entries as a list of fields, if they and the words above them show that they are one. `lines` are theirs. */
export function fieldListOf(
  entries: (Entry | undefined)[],
  lines: number[],
  { announced }: Setting,
): FieldList | undefined {
  const share = (test: (entry: Entry) => boolean): number =>
    entries.filter((entry) => entry && test(entry)).length / entries.length;
  // "**Method**: GET" and "**Docker** (optional)" are captions.
  const isKey = ({ head }: Entry): boolean => head.style.code === true || /^[a-z_$@]/.test(head.names[0] ?? "");
  const isTyped = (entry: Entry): boolean => entry.evidence === "type";
  const isMarked = (entry: Entry): boolean => isTyped(entry) || entry.evidence === "marker";
  const holdsFields =
    (announced === "here" && share((entry) => isMarked(entry) || (entry.evidence === "name" && isKey(entry))) > 0.5) ||
    (announced !== undefined &&
      share((entry) => isTyped(entry) || (isMarked(entry) && isKey(entry) && entries.length > 1)) >= 0.5) ||
    (entries.length > 1 && share(isTyped) > 0.5) ||
    share((entry) => isTyped(entry) && isKey(entry) && isMarkedUp(entry.head.style)) >= 0.5;
  // Names that all lead elsewhere, and have no types, are an index.
  const isIndex = entries.length > 1 && share((entry) => !isMarked(entry) && entry.head.style.href !== undefined) === 1;
  if (!holdsFields || isIndex) return undefined;
  const records = entries.flatMap((entry, index) =>
    entry && entry.evidence !== "none" ? entry.records() : unreadable(lines[index] ?? 1),
  );
  return { kind: "fields", labels: [], records, line: lines[0] ?? 1 };
}

function unreadable(line: number): FieldRecord {
  return { name: "", beside: [], type: [], markers: [], description: [], children: [], depth: 0, line };
}
