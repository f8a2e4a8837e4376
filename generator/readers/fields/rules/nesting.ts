// People nest fields by a path for a name, by indenting them, or with a list inside the description.

import { inferred } from "../../../model/decision.js";
import type { Field } from "./field.js";
import { DOUBT } from "./presence/presence.js";

/** A name, in quotes if it has dots of its own, brackets that make it a list, brackets that make it a map, and the rest of the path. */
const PATH = /^("[^"]+"|[^.[]+)(\[(?:\d*|[inN*]|index)\])?(\[(?::\w+|<\w+>|\{\w+\})\])?(?:\.(.+)|\[([^\]]+)\](.*))?$/;

/** `nestsByDots` tells whether `a.b` is `b` within `a` even without a record for `a`. */
export function nested(fields: Field[], nestsByDots: (head: string) => boolean): Field[] {
  const parents: Field[] = [];
  const byName = new Map<string, Field>();
  const add = (field: Field): Field => {
    const parent = { ...field, children: [...field.children] };
    parents.push(parent);
    byName.set(field.name, parent);
    return parent;
  };
  const top = fields[0]?.record.depth ?? 0;
  const own = new Set(fields.map(({ name }) => unquoted(name.replace(/\[\]$/, ""))));
  const waiting: [head: string, child: Field][] = [];
  for (const field of fields) {
    // References to XML part a path by slashes.
    const path = own.has(field.name.split("/")[0] ?? "") ? field.name.replaceAll("/", ".") : field.name;
    const [, written = "", list, map, dotted, key, more = ""] = PATH.exec(path) ?? [];
    const head = unquoted(written);
    const tail = dotted ?? (key === undefined ? undefined : key + more);
    const last = parents.at(-1);
    if (field.record.depth > top && last)
      last.children.push({ ...field, name: head === last.name ? (tail ?? head) : field.name });
    else if (tail === undefined)
      add(
        list
          ? asList(field, head)
          : map
            ? { ...field, name: head, flags: new Set([...field.flags, "keyed"]) }
            : { ...field, name: unquoted(field.name) },
      );
    else if (own.has(head) || list || map || key !== undefined || (nestsByDots(head) && /^\w/.test(head))) {
      if (!own.has(head) && !byName.has(head)) add(implied(field, head, list ? "array" : "object"));
      waiting.push([head, { ...field, name: tail, ...(map && { isKeyed: true }) }]);
    } else add({ ...field, wireName: inferred(field.name, "one key, as no row is its parent") });
  }
  for (const [head, child] of waiting) {
    const parent = byName.get(head) ?? add(implied(child, head, "object"));
    parent.children.push(child);
    if (child.isKeyed) parent.flags = new Set([...parent.flags, "keyed"]);
  }
  return parents;
}

const unquoted = (name: string): string => name.replace(/^"([^"]+)"$/, "$1");

/** `items[].sku` shows that `items` is a list of objects, even without a record for it. */
function implied({ record: { depth }, part, line }: Field, name: string, written: "array" | "object"): Field {
  return {
    record: { name, beside: [], type: [], markers: [], description: [], children: [], depth, line },
    name,
    notation: [{ kind: "word", text: written }],
    written,
    flags: new Set(),
    presence: DOUBT,
    description: [],
    text: "",
    notes: [],
    children: [],
    part,
    line,
  };
}

/** `tags[]` is a list, whether its type says so again or gives that of the items. */
function asList(field: Field, name: string): Field {
  return /array|list|\[\]/i.test(field.written)
    ? { ...field, name }
    : { ...field, name, flags: new Set([...field.flags, "repeated"]) };
}
