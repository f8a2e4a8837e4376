// The types on a generator's page, where a heading is a type's exact name.
import { groupedBy } from "../../../model/order.js";
import { holdsFields } from "../cells.js";
import { type Dialect, isProtobufEnum, versionInAnchor } from "../dialects.js";
import { exactName, versionIn } from "../headings.js";
import type { Section } from "../page/sections.js";
import { type Entry, entryOf, identityOf, nestedIn } from "./entry.js";

export function generatedEntries(sections: Section[], typeHeadings: Set<Section>, dialect: Dialect): Entry[] {
  const entries: Entry[] = [];
  const enums = new Map<string, Entry>();
  let namespace = "";
  let current: Entry | undefined;
  for (const section of sections) {
    const name = typeHeadings.has(section) ? exactName(section.title) : undefined;
    const version = name === undefined && !dialect.sdk ? versionIn(section.title) : undefined;
    const enumName = dialect.sdk ? /^Enum: (?:.*[< ])?(\w+)>*$/.exec(section.title.slice(0, 200))?.[1] : undefined;
    if (name !== undefined) {
      const identity = identityOf(name, versionInAnchor(section) ?? namespace);
      current = entryOf(dialect.sdk ? { ...identity, path: identity.path.slice(-1) } : identity, [], section.line);
      entries.push(current);
    } else if (version !== undefined || section.title.endsWith(".proto") || section.title === "Scalar Value Types") {
      [namespace, current] = [version ?? namespace, undefined];
    }
    if (!current) continue;
    if (enumName === undefined) attach(current, section);
    else {
      // Two fields' enums may share a name. Nothing tells them apart, so the type has the values of both.
      const identity = nestedIn(current, enumName);
      const nested = enums.get(identity.name) ?? entryOf(identity, [], section.line);
      enums.set(identity.name, nested);
      attach(nested, section);
    }
  }
  return dialect.protobuf ? qualified(entries.filter(isMessageOrEnum)) : [...entries, ...enums.values()];
}

function attach(entry: Entry, section: Section): void {
  entry.sections.push(section);
  const tables = section.tables.map(({ table }) => table);
  entry.values.push(...tables.filter((table) => !holdsFields(table)));
  // Any table before the generator's own is part of the type's comment.
  const table = tables.findLast(holdsFields);
  if (table && entry.fields.length === 0) entry.fields.push({ table });
}

function isMessageOrEnum({ values }: Entry): boolean {
  return !values.some(({ headers }) => headers[0] === "Method Name") || values.some(isProtobufEnum);
}

/** Headings leave out the protobuf package. Where two packages use one name, their anchors tell them apart. */
function qualified(entries: Entry[]): Entry[] {
  for (const namesakes of groupedBy(entries, ({ name }) => name).values()) {
    if (namesakes.length === 1) continue;
    for (const entry of namesakes) {
      const suffix = `.${entry.name}`;
      const anchors = entry.sections[0]?.anchors.map((anchor) => anchor.replaceAll("-", ".")) ?? [];
      const full = anchors.findLast((anchor) => anchor.endsWith(suffix));
      entry.namespace = full?.slice(0, -suffix.length).replace(/^\./, "") ?? entry.namespace;
    }
  }
  return entries;
}
