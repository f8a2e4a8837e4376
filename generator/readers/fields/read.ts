// Reads pages on which a heading names a type and a table lists its fields.
//
//   page/      Markdown or HTML -> sections with their tables
//   dialects   which generator wrote the page, if any
//   outline/   which headings are types, and which tables are theirs
//   rows       what each row says; requiredness then decides for the page
//   notation/  what a type's text means; references then tells which type a name is
//   declarations, objects, enums -> the model
import type { Finding } from "../../diagnostics/diagnostic.js";
import { groupedBy } from "../../model/order.js";
import { cutOff } from "../markup/cut-off.js";
import type { Reading, Source } from "../reader.js";
import { holdsFields } from "./cells.js";
import type { Context } from "./context.js";
import { declarationsOf } from "./declarations.js";
import { dialectOf } from "./dialects.js";
import { resourceConstants } from "./objects.js";
import { type Entry, sourceOf } from "./outline/entry.js";
import { generatedEntries } from "./outline/generated.js";
import { homeMadeEntries } from "./outline/home-made.js";
import { sectionsOf } from "./page/sections.js";
import { treeOf } from "./page/tree.js";
import { catalogueOf } from "./references.js";
import { requirednessOn } from "./requiredness.js";
import { type Row, rowsOf } from "./rows.js";

export function read({ text }: Source): Reading {
  const { root, cut } = treeOf(text);
  const sections = sectionsOf(root);
  const dialect = dialectOf(sections);
  const findings: Finding[] = [];
  if (!dialect) return { types: [], findings };
  const hasFields = sections.some(({ tables }) => tables.some(({ table }) => holdsFields(table)));
  if (cut && (hasFields || dialect.typeHeadings)) throw cutOff(cut, text);

  const entries = dialect.typeHeadings
    ? generatedEntries(sections, new Set(dialect.typeHeadings(sections)), dialect)
    : homeMadeEntries(sections, findings);
  const rows = new Map(
    entries.map((entry) => [entry, entry.fields.flatMap((table) => rowsOf(table, dialect, findings))]),
  );
  adoptApiVersion(rows);
  keepPathsApart(entries);
  const requiredness = requirednessOn(sections, [...rows.values()].flat(), dialect);
  const context: Context = { dialect, catalogue: catalogueOf(entries), rows, requiredness, findings };
  return { types: entries.flatMap((entry) => declarationsOf(entry, context)), findings };
}

/** A page without a heading for its API version may still give it, in the `apiVersion` rows of its resources. */
function adoptApiVersion(rows: Map<Entry, Row[]>): void {
  const constants = [...rows.values()].flatMap((own) => [...resourceConstants(own).values()].slice(0, 1));
  const [version, ...others] = new Set(constants);
  const entries = [...rows.keys()];
  if (version === undefined || others.length > 0 || entries.some(({ namespace }) => namespace !== "")) return;
  for (const entry of entries) entry.namespace = version;
}

/** Fields `tls` and `Tls` would give one name to two types, so such paths keep the spelling of their headings. */
function keepPathsApart(entries: Entry[]): void {
  for (const alike of groupedBy(entries, ({ namespace, path }) => [namespace, ...path].join(" ")).values()) {
    if (new Set(alike.map(sourceOf)).size === 1) continue;
    for (const entry of alike) entry.path = entry.name.split(/[.[\]]+/).filter(Boolean);
  }
}
