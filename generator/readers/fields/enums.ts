// The values of an enum, from a table, a list or a validation rule.

import { literal, unionOf } from "../../model/shape.js";
import type { EnumMember, TypeDoc } from "../../model/type-doc.js";
import type { Context } from "./context.js";
import { proseOf } from "./descriptions.js";
import { isProtobufEnum } from "./dialects.js";
import { enumValidation } from "./field-types.js";
import { itemsOf, validationOf } from "./listings.js";
import { numberIn, type Value, valueIn } from "./notation/values.js";
import type { Entry } from "./outline/entry.js";
import { flatText, isBlank, textIn } from "./page/runs.js";
import { type Cell, cellOf, markedUpRuns, type Table } from "./table.js";

export interface Member {
  value: Value;
  /** The constant's name, where the page has one. */
  name?: string;
  description?: Cell;
}

export function membersOf(entry: Entry, { dialect }: Context): Member[] {
  if (dialect.protobuf) return entry.values.filter(isProtobufEnum).flatMap((table) => tableMembers(table, 0));
  const tables = dialect.typeHeadings ? entry.values : entry.values.slice(0, 1);
  const inTables = tables.flatMap(
    (table) => (dialect.sdk && inOneCell(table)) || tableMembers(table, valueColumn(table)),
  );
  const validated = enumValidation(validationOf(entry.sections));
  // The rule is what the server enforces, but it can't show a value that has a space in it.
  if (validated && !inTables.some(({ value }) => String(value).includes(" "))) {
    const described = new Map(inTables.map((member) => [String(member.value), member]));
    return validated.map((value) => described.get(value) ?? { value: numberIn(value) ?? value });
  }
  return inTables.length > 0 || !dialect.sdk ? inTables : listMembers(entry);
}

/** OpenAPI Generator's Kotlin client has one row for a field's enum, with all its values and no quotes. */
function inOneCell(table: Table): Member[] | undefined {
  const [row, ...more] = table.rows;
  const text = row && more.length === 0 ? textIn(cellOf(table, row, "value")) : "";
  return /^[^"]/.test(text) && text.includes(", ")
    ? text.split(", ").map((one) => ({ value: valueIn(one) }))
    : undefined;
}

function valueColumn(table: Table): number {
  const { value, values, number } = table.columns;
  const isNumbered = table.rows.every((row) => numberIn(textIn(cellOf(table, row, "number"))) !== undefined);
  return value ?? values ?? (isNumbered ? number : undefined) ?? 0;
}

function tableMembers(table: Table, column: number): Member[] {
  const nameColumn = table.columns.name ?? (column > 0 ? 0 : undefined);
  return table.rows.flatMap((row) => {
    const runs = markedUpRuns(row.cells[column] ?? []).filter((run) => !isBlank(run));
    // A note may follow the value: `draft` (default).
    const text = runs[0]?.code ? runs[0].text.trim() : flatText(markedUpRuns(row.cells[column] ?? []));
    const name = nameColumn === column ? undefined : textIn(row.cells[nameColumn ?? -1] ?? []);
    const description = cellOf(table, row, "description");
    return text === "" ? [] : [{ value: valueIn(text), name: name || undefined, description }];
  });
}

/** OpenAPI Generator's list: `` `AVAILABLE` (value: `"available"`) ``. */
function listMembers({ sections }: Entry): Member[] {
  const items = sections.filter(({ title }) => title === "Enum").flatMap(({ prose }) => prose.flatMap(itemsOf));
  return items.flatMap((item) => {
    const [, name, value] = /^(\S+) \(value: (.*)\)$/.exec(flatText(item)) ?? [];
    return value === undefined ? [] : [{ name, value: valueIn(value.replaceAll("&quot;", '"')) }];
  });
}

/** Strings give an enum. Numbers give a union, since the page says that the numbers are what is sent. */
export function asEnum(type: TypeDoc, members: Member[], entry: Entry, context: Context): TypeDoc {
  const distinct = [...new Map(members.map((member) => [member.value, member])).values()];
  if (distinct.some(({ value }) => typeof value === "number")) {
    return { ...type, body: { kind: "alias", type: unionOf(distinct.map(({ value }) => literal(value))) } };
  }
  const namesAreDistinct = new Set(distinct.map(({ name, value }) => name ?? value)).size === distinct.length;
  const values = distinct.map(({ value, name, description = [] }): EnumMember => {
    const text = String(value);
    const key = namesAreDistinct && name !== undefined && /^\w+$/.test(name) ? name : text;
    return { name: key, ...(key !== text && { text }), description: { summary: proseOf(description, entry, context) } };
  });
  return { ...type, body: { kind: "enum", encoding: { kind: "names" } }, values };
}
