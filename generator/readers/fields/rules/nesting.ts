// People nest fields by a dotted name, by indenting them, or with a list inside the description.

import { inferred } from "../../../model/decision.js";
import type { Field } from "./field.js";
import { DOUBT } from "./presence/presence.js";

const PATH = /^([^.[]+)(\[\w?\]|\[\*\])?(?:\.(.+))?$/;

export function nested(fields: Field[]): Field[] {
  const parents: Field[] = [];
  const byName = new Map<string, Field>();
  const add = (field: Field): Field => {
    const parent = { ...field, children: [...field.children] };
    parents.push(parent);
    byName.set(field.name, parent);
    return parent;
  };
  const top = fields[0]?.record.depth ?? 0;
  for (const field of fields) {
    const [, head = "", brackets, tail] = PATH.exec(field.name) ?? [];
    const last = parents.at(-1);
    if (field.record.depth > top && last)
      last.children.push({ ...field, name: head === last.name ? (tail ?? head) : field.name });
    else if (tail && (brackets || byName.has(head)))
      (byName.get(head) ?? add(impliedList(field, head))).children.push({ ...field, name: tail });
    else if (tail) add({ ...field, wireName: inferred(field.name, "one key, as no row is its parent") });
    else add(brackets ? asList(field, head) : field);
  }
  return parents;
}

/** `items[].sku` shows that `items` is a list of objects, even without a record for it. */
function impliedList({ record: { depth }, line }: Field, name: string): Field {
  return {
    record: { name, beside: [], type: [], markers: [], description: [], children: [], depth, line },
    name,
    notation: [{ kind: "word", text: "array" }],
    written: "array",
    flags: new Set(),
    presence: DOUBT,
    description: [],
    text: "",
    notes: [],
    children: [],
    line,
  };
}

/** `tags[]` is a list, whether its type says so again or gives that of the items. */
function asList(field: Field, name: string): Field {
  return /array|list|\[\]/i.test(field.written)
    ? { ...field, name }
    : { ...field, name, flags: new Set([...field.flags, "repeated"]) };
}
