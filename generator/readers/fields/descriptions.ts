// Descriptions, without the markers and navigation that generators mix into them.
import { type AnyNode, Element, isTag, isText, Text } from "domhandler";
import { type Prose, textProse, typeLink } from "../../model/prose.js";
import type { Description } from "../../model/type-doc.js";
import { htmlProse } from "../markup/html-prose.js";
import { holdsFields } from "./cells.js";
import type { Context } from "./context.js";
import { type Entry, type Identity, sourceOf } from "./outline/entry.js";
import { textIn } from "./page/runs.js";
import type { Section } from "./page/sections.js";
import { entryLinked } from "./references.js";
import type { Row } from "./rows.js";
import { type Table, tableOf } from "./table.js";

export function proseOf(nodes: AnyNode[], owner: Identity, { catalogue, dialect }: Context): Prose | undefined {
  const prose = htmlProse(nodes.flatMap(withParagraphs), (element) => {
    const { href } = element.attribs;
    const entry = element.name === "a" && href?.startsWith("#") ? entryLinked(catalogue, owner, href) : undefined;
    return entry && typeLink(sourceOf(entry), textIn([element]));
  });
  return dialect.sdk ? prose?.replace(/\\&quot;/g, '"') : prose;
}

/** Comments that are pasted into HTML keep their blank lines, which a browser would run together. */
function withParagraphs(node: AnyNode): AnyNode[] {
  if (!isText(node) || !node.data.trim().includes("\n\n")) return [node];
  return node.data
    .split("\n\n")
    .flatMap((text, index) => [...(index > 0 ? [new Element("p", {})] : []), new Text(text)]);
}

/** The table of fields inside a description, if it has one. */
export function nestedTable(nodes: AnyNode[]): Table | undefined {
  const tables = nodes.filter(isTag).filter(({ name }) => name === "table");
  return tables.map(tableOf).find(holdsFields);
}

const OPENING_MARKER =
  /^\*{0,2}(?:[([](?:optional|required)[)\]]|(?:optional|required)(?=\*{0,2}[.:]|\*))[.:]?\*{0,2}[.:]?\s*/i;
/** Notes that the declaration shows by itself. */
const SHOWN = /\[(?:optional|readonly)\]|\[default to .*|^(?:Required|Optional)(?:: \{ ?\})?$|^(?:items:)?Enum: \[.*/g;

export function describeField(row: Row, owner: Identity, context: Context): Description {
  // gen-crd-api-reference-docs repeats the whole of a `spec` type in its row, without a header.
  const isRepeat = (node: AnyNode): boolean =>
    isTag(node) && node.name === "table" && (context.dialect.optionalMarker !== undefined || !!nestedTable([node]));
  const prose =
    proseOf(
      row.description.filter((node) => !isRepeat(node)),
      owner,
      context,
    ) ?? "";
  const unmarked = row.marker?.kind === "word" ? prose.replace(OPENING_MARKER, "") : prose;
  const summary = unmarked
    .replace(/^\*(?:Default|Enum)\*: .*\n?/gm, (line) =>
      line.startsWith("*Enum") && !/^(?:\[\])*enum$/.test(row.written) ? line : "",
    )
    .replace(/^\*\*Deprecated\.\*\*/, "Deprecated.")
    .trim();
  const notes = row.notes.map((note) => note.replace(SHOWN, "").trim()).filter((note) => /[\p{L}\p{N}]/u.test(note));
  return {
    summary: summary || undefined,
    remarks: notes.map((note) => (notes.length > 1 ? `- ${textProse(note)}` : textProse(note))).join("\n") || undefined,
    default: row.default,
    deprecated: row.flags.has("deprecated") ? "" : undefined,
  };
}

const NAVIGATION = /^(?:\( ?Appears on:|Underlying type:|↩ Parent$|\[?Back to |Top$)/i;

export function describeType(entry: Entry, context: Context): Description {
  const { dialect } = context;
  const [own, ...others] = entry.sections;
  if (!own) return {};
  const tableAt = entry.sections.findIndex(({ tables }) => tables.length > 0);
  // In a generator's page, the headings between a type's and its table are from the type's comment.
  const inComment = dialect.typeHeadings && !dialect.sdk ? others.slice(0, Math.max(tableAt, 0)) : [];
  const titled = (section: Section): AnyNode[] => [
    new Element("h6", {}, [new Text(section.title)]),
    ...opening(section),
  ];
  const summary = proseOf(withoutNavigation([...opening(own), ...inComment.flatMap(titled)]), entry, context);
  const rest = !dialect.typeHeadings && own.tables.length === 1 ? own.prose.slice(own.tables[0]?.after) : [];
  return { summary, remarks: proseOf(withoutNavigation(rest), entry, context) };
}

function opening({ prose, tables }: Section): AnyNode[] {
  return prose.slice(0, tables[0]?.after);
}

/** Also ends at a rule, which parts a type from the next or from the page's footer. */
function withoutNavigation(nodes: AnyNode[]): AnyNode[] {
  const kept: AnyNode[] = [];
  let listFollows = false;
  for (const node of nodes) {
    if (isTag(node) && node.name === "hr") break;
    const text = textIn([node]);
    const isList = isTag(node) && node.name === "ul";
    if (text === "Appears in:") listFollows = true;
    else if (listFollows && isList) listFollows = false;
    else if (!NAVIGATION.test(text)) kept.push(node);
  }
  return kept;
}
