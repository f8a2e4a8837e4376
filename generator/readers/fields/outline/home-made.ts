// The types on a page that a person wrote, where headings name types, their parts, and much else.
import type { Finding } from "../../../diagnostics/diagnostic.js";
import { groupedBy } from "../../../model/order.js";
import { holdsFields, nameCellOf } from "../cells.js";
import { speaksOfFields } from "../columns.js";
import { conventionsIn } from "../conventions.js";
import { tableWithoutHeading, tableWithoutTypes } from "../findings.js";
import { type Label, labelIn, leadInTitle, nameIn, nameKey, versionIn } from "../headings.js";
import { isBlank } from "../page/runs.js";
import type { PlacedTable, Section } from "../page/sections.js";
import { type Entry, entryOf, type Identity, identityOf, nestedIn, sourceOf } from "./entry.js";
import { labelsOn } from "./labels.js";
import { isWorthDeclaring, mentionsIn } from "./mentions.js";

/** Where a section stands: in which API version, in which type, and below which of that type's labels. */
interface Place {
  namespace: string;
  owner?: Entry;
  label?: Label;
}

interface Outline {
  entries: Entry[];
  /** The types that labels gave, by their owner and name. */
  parts: Map<Entry, Map<string, Entry>>;
  /** The label under which each type's first table stood. */
  labels: Map<Entry, Label | undefined>;
  /** The name of the heading above the one that each type is under. */
  above: Map<Entry, string | undefined>;
  findings: Finding[];
}

export function homeMadeEntries(sections: Section[], findings: Finding[]): Entry[] {
  const outline: Outline = { entries: [], parts: new Map(), labels: new Map(), above: new Map(), findings };
  const mentions = mentionsIn(sections);
  const labelOf = labelsOn(sections, mentions);
  const places = new Map<Section | undefined, Place>();
  let lastType: Entry | undefined;

  const placeOf = (section: Section): Place => {
    const outer = places.get(section.parent) ?? { namespace: "" };
    const version = versionIn(section.title);
    if (version !== undefined) return { namespace: version };
    // "Fields" may follow its type's heading on the same level.
    const owner = lastType?.sections[0]?.level === section.level ? lastType : outer.owner;
    const label = labelOf(section, owner !== undefined);
    if (label) return { ...outer, owner, label: outer.label?.kind === "part" ? outer.label : label };
    const name = nameIn(section.titleRuns, section.title, mentions);
    if (name === undefined) return { namespace: outer.namespace };
    if (outer.owner?.name === name && outer.owner.fields.length === 0) return { ...outer, label: undefined };
    lastType = entryOf(identityOf(name, outer.namespace), [], section.line);
    outline.entries.push(lastType);
    outline.above.set(lastType, outer.owner?.name);
    return { namespace: outer.namespace, owner: lastType };
  };

  for (const section of sections) {
    const place = placeOf(section);
    places.set(section, place);
    if (place.label?.kind !== "part") place.owner?.sections.push(section);
    for (const placed of section.tables) addTable(outline, placed, place, section.tables.length > 1);
  }
  const conventions = conventionsIn(sections);
  for (const own of outline.entries.flatMap(({ fields }) => fields)) own.convention = conventions.get(own.table);
  const described = new Set(outline.entries.filter(({ fields }) => fields.length > 0).map(({ name }) => nameKey(name)));
  return distinct(
    outline.entries.filter((entry) => isWorthDeclaring(entry, mentions, described)),
    outline.above,
  );
}

function addTable(outline: Outline, placed: PlacedTable, place: Place, isOneOfSeveral: boolean): void {
  const { table } = placed;
  const title = leadInTitle(placed.leadIn);
  const ownLabel = title === undefined ? undefined : labelIn(title);
  const label = place.label?.kind === "part" ? place.label : (ownLabel ?? place.label);
  if (!holdsFields(table)) {
    if (speaksOfFields(table.headers[table.columns.name ?? -1] ?? "")) outline.findings.push(tableWithoutTypes(table));
    else if (label?.kind !== "part" && label?.kind !== "aside") place.owner?.values.push(table);
    return;
  }
  const { owner } = place;
  const isFree = owner?.fields.length === 0;
  const field = owner && !isFree ? fieldIntroduced(placed, owner) : undefined;
  const name =
    title !== undefined && !ownLabel && (isOneOfSeveral || !isFree) ? nameIn(placed.leadIn, title) : undefined;
  let entry: Entry | undefined;
  if (owner && field !== undefined) entry = added(outline, nestedIn(owner, field), table.line);
  else if (name !== undefined && name !== owner?.name)
    entry = added(outline, identityOf(name, place.namespace), table.line);
  else if (owner) entry = entryUnder(outline, owner, label, table.line);
  if (!entry) outline.findings.push(tableWithoutHeading(table));
  else if (owner && entry !== owner) outline.above.set(entry, name ? owner.name : outline.above.get(owner));
  entry?.fields.push({ table, required: ownLabel?.required ?? label?.required });
}

function added(outline: Outline, identity: Identity, line: number): Entry {
  const entry = entryOf(identity, [], line);
  outline.entries.push(entry);
  return entry;
}

/** The type that a table under `label` describes: the owner, or a part of it. */
function entryUnder(outline: Outline, owner: Entry, label: Label | undefined, line: number): Entry | undefined {
  if (label?.kind !== "part" && owner.fields.length === 0) {
    outline.labels.set(owner, label);
    return owner;
  }
  if (!label || label.kind === "aside" || label.kind === "values") return undefined;
  const first = outline.labels.get(owner);
  // "Optional fields" goes on from "Required fields", but a second "Fields" is some other type's.
  if (label.kind === "fields" && (first?.name !== label.name || first.required !== label.required)) return owner;
  if (label.kind === "input" && first?.name === label.name && label.required !== first.required) return owner;
  if (label.kind === "fields" || first?.name === label.name) return undefined;
  const parts = outline.parts.get(owner) ?? new Map<string, Entry>();
  const part = parts.get(label.name);
  if (part) return label.required === undefined ? undefined : part;
  outline.parts.set(owner, parts.set(label.name, added(outline, nestedIn(owner, label.name), line)));
  return parts.get(label.name);
}

/** The field that a sentence such as "Each of `items` has these fields:" introduces a table for. */
function fieldIntroduced({ leadIn }: PlacedTable, owner: Entry): string | undefined {
  const [code, ...more] = leadIn.filter((run) => run.code && !isBlank(run));
  const name = code?.text.replace("[]", "").trim();
  const table = owner.fields[0]?.table;
  if (!name || !table || more.length > 0) return undefined;
  return table.rows.some((row) => nameCellOf(table, row).names.includes(name)) ? name : undefined;
}

/** "Create" may head a table in both "Invoices" and "Customers". Namesakes take the name above them as well. */
function distinct(entries: Entry[], above: Outline["above"]): Entry[] {
  for (const namesakes of groupedBy(entries, sourceOf).values()) {
    const scopes = namesakes.map((entry) => above.get(entry));
    if (new Set(scopes).size === 1) continue;
    for (const [index, entry] of namesakes.entries()) {
      const scope = scopes[index];
      if (scope) Object.assign(entry, identityOf(`${scope}.${entry.name}`, entry.namespace));
    }
  }
  return entries;
}
