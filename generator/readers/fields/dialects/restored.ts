// Where every list is taken for fields, one that turns out to hold values goes back into its field's description.
import { type AnyNode, Element, Text } from "domhandler";
import { isNamed } from "../../markup/blocks.js";
import type { FieldRecord } from "../record.js";

/** The record with only those children that are fields. */
export function withFieldsOnly(record: FieldRecord, isField: (child: FieldRecord) => boolean): FieldRecord {
  const others = record.children.filter((child) => !isField(child));
  if (others.length === 0) return record;
  const description = [...record.description, bulletsOf(others)];
  return { ...record, description, children: record.children.filter(isField) };
}

function bulletsOf(records: FieldRecord[]): Element {
  const itemOf = ({ name, description, children }: FieldRecord): AnyNode[] => [
    new Element("code", {}, [new Text(name)]),
    new Text(description.length > 0 ? ": " : ""),
    ...description.flatMap((node, index) => (index === 0 && isNamed(node, /^p$/) ? node.children : node)),
    ...(children.length > 0 ? [bulletsOf(children)] : []),
  ];
  const items = records.filter(({ name }) => name !== "").map((record) => new Element("li", {}, itemOf(record)));
  return new Element("ul", {}, items);
}
