// The generators whose habits are known. A page that follows none of them is read as a person would write it.
import { groupedBy } from "../../model/order.js";
import { NUMBER, type Shape, STRING } from "../../model/shape.js";
import { holdsFields } from "./cells.js";
import { exactName, isGroupVersion, labelIn } from "./headings.js";
import { isBlank, runsOf, textIn } from "./page/runs.js";
import type { Section } from "./page/sections.js";
import { type Cell, cellOf, type Table } from "./table.js";

export interface Dialect {
  name: string;
  claims: (sections: Section[], tables: Table[]) => boolean;
  /** Picks the headings that are types' names. Absent where people write them, and they need interpreting. */
  typeHeadings?: (sections: Section[]) => Section[];
  /** What a row without a marker is. `by-page` is the opposite of what the page marks. */
  unmarked: "required" | "optional" | "unstated" | "by-page";
  /** The one marker that opens descriptions. Anything else there is an author's comment, and decides nothing. */
  optionalMarker?: RegExp;
  /** Names that mean something else here than elsewhere, in lower case. */
  scalars?: Map<string, Shape<never>>;
  /** Enums are their names; a heading without a table is an empty message; `…Entry` messages are maps. */
  protobuf?: true;
  /** Each heading starts with the client's package, descriptions are escaped twice, and enums nest in their class. */
  sdk?: true;
}

const headed = (table: Table, headers: string): boolean => table.headers.join("|") === headers;
const says = (section: Section, pattern: RegExp): boolean => section.prose.some((node) => pattern.test(textIn([node])));
const hasFields = ({ tables }: Section): boolean => tables.some(({ table }) => holdsFields(table));

/** Go's own duration is a count of nanoseconds in JSON; only Kubernetes's is a string. */
const GO_SCALARS = new Map([["time.duration", NUMBER]]);
/** What clients call a binary string. */
const FILES = ["file", "os.file", "java.io.file", "system.io.stream", "splfileobject", "blob"];
const MODEL_PART = /^(?:Properties|Enum|Enum Variants|(?:one|any)Of schemas|Implementing Classes)$/;
const PARENT_LINK = /^↩ Parent/;

const GENERATORS: Dialect[] = [
  {
    name: "protoc-gen-doc",
    claims: (sections, tables) =>
      tables.some((table) => headed(table, "Field|Type|Label|Description") && hasProtobufLabels(table)) ||
      (sections.some(({ title }) => title.endsWith(".proto")) && tables.some(isProtobufEnum)),
    typeHeadings: headingsAtTypeLevel,
    unmarked: "optional",
    protobuf: true,
  },
  {
    name: "OpenAPI Generator",
    claims: (sections, tables) => tables.some(isModelTable) || sections.some(isModelList),
    typeHeadings: modelHeadings,
    unmarked: "required",
    scalars: new Map(FILES.map((name) => [name, STRING])),
    sdk: true,
  },
  {
    name: "crdoc",
    claims: (sections) =>
      sections.some((section) => says(section, PARENT_LINK) || /^\w+\.spec\b\S*\[index\]/.test(section.title)),
    typeHeadings: (sections) => {
      const linked = sections.filter((section) => says(section, PARENT_LINK));
      return linked.length > 0 ? linked : headingsAtTypeLevel(sections);
    },
    unmarked: "unstated",
  },
  {
    name: "gen-crd-api-reference-docs",
    claims: (sections) =>
      sections.some(
        (section) =>
          says(section, /^\( ?Appears on:/) || (versionInAnchor(section) !== undefined && hasFields(section)),
      ),
    typeHeadings: headingsAtTypeLevel,
    unmarked: "by-page",
    optionalMarker: /^(?:\(Members of [^()]*\) ?)?\(Optional\)/,
    scalars: GO_SCALARS,
  },
  {
    name: "crd-ref-docs",
    claims: (sections, tables) =>
      sections.some((section) => says(section, /^(?:Appears in|Underlying type):/)) ||
      (sections.some(({ title }) => isGroupVersion(title)) &&
        tables.some((table) => table.columns.type === undefined && holdsFields(table))),
    typeHeadings: headingsAtTypeLevel,
    unmarked: "unstated",
    scalars: GO_SCALARS,
  },
];

const HOME_MADE: Dialect = { name: "this page", claims: () => true, unmarked: "by-page" };

/** Undefined for a generator's page that has tables like those of fields, but describes no data. */
export function dialectOf(sections: Section[]): Dialect | undefined {
  const tables = sections.flatMap((section) => section.tables.map(({ table }) => table));
  // OpenAPI Generator's pages of methods list their arguments in the very form of a model's fields.
  if (tables.some((table) => headed(table, "Method|HTTP request|Description"))) return undefined;
  return GENERATORS.find((dialect) => dialect.claims(sections, tables)) ?? HOME_MADE;
}

/** gen-crd-api-reference-docs gives each heading the id `<API version>.<name>`. */
export function versionInAnchor({ anchors, title }: Section): string | undefined {
  const suffix = `.${exactName(title)}`;
  const versions = anchors.filter((anchor) => anchor.endsWith(suffix)).map((anchor) => anchor.slice(0, -suffix.length));
  return versions.find(isGroupVersion)?.replace(/^\//, "");
}

function hasProtobufLabels(table: Table): boolean {
  return table.rows.every((row) => /^(?:optional|required|repeated)?$/.test(textIn(cellOf(table, row, "label"))));
}

export function isProtobufEnum(table: Table): boolean {
  return headed(table, "Name|Number|Description");
}

/** People use these headers too, but don't set every name and type in bold with only brackets in the notes. */
function isModelTable(table: Table): boolean {
  if (!headed(table, "Name|Type|Description|Notes")) return false;
  const notes = table.rows.map((row) => textIn(cellOf(table, row, "notes")));
  if (notes.some((note) => note.startsWith("[optional]"))) return true;
  const isBold = (cell: Cell): boolean => runsOf(cell).some((run) => run.strong && !isBlank(run));
  const allBold = table.rows.every((row) => isBold(cellOf(table, row, "name")) && isBold(cellOf(table, row, "type")));
  return table.rows.length > 0 && allBold && notes.every((note) => /^(?:$|\[|defaults to|must be one of)/.test(note));
}

function isModelList(section: Section): boolean {
  if (/^(?:one|any)Of schemas$|^Enum Variants$/.test(section.title)) return true;
  return section.title === "Enum" && says(section, /^\S+ \(value: /);
}

function modelHeadings(sections: Section[]): Section[] {
  const owners = sections.map((section) => {
    const { title, parent } = section;
    if (parent && exactName(parent.title) && MODEL_PART.test(title)) return parent;
    return hasFields(section) && !MODEL_PART.test(title) ? section : undefined;
  });
  return owners.filter((owner) => owner !== undefined);
}

/** Comments may hold headings of their own, so a type's heading is told by the level that most have. */
function headingsAtTypeLevel(sections: Section[]): Section[] {
  const named = sections.filter(({ title }) => exactName(title) !== undefined && !title.endsWith(".proto"));
  const isCertain = (section: Section): boolean =>
    section.tables.length > 0 || says(section, /^(?:\( ?Appears on|Appears in|Underlying type):/);
  const certain = named.filter(isCertain);
  const unlabelled = certain.filter(({ title }) => !labelIn(title));
  const levels = [...groupedBy(unlabelled.length > 0 ? unlabelled : certain, ({ level }) => String(level)).values()];
  const level = levels.sort((a, b) => b.length - a.length)[0]?.[0].level;
  return named.filter((section) => section.level === level || (hasFields(section) && !labelIn(section.title)));
}
