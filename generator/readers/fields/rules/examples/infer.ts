// The type that values show. It has no literal, and none of its properties is required.
import { inferred } from "../../../../model/decision.js";
import type { Json } from "../../../../model/endpoint.js";
import { printable } from "../../../../model/prose.js";
import { BOOLEAN, listOf, mapOf, NUMBER, STRING, UNKNOWN, unionOf } from "../../../../model/shape.js";
import type { Property, TypeDoc, TypeExpression } from "../../../../model/type-doc.js";
import { nullable } from "../../notation/notes.js";
import { FREE_FORM, scalarNamed } from "../../notation/scalars.js";
import { NAMES_ITS_TYPE } from "../../vocabulary/type-words.js";
import { type Identity, nestedIn, typeDoc } from "../outline/topic.js";
import { referenceTo } from "../references.js";
import { isObject, type JsonObject, valuesByKey } from "./values.js";

export const BY_EXAMPLE = { basis: "inferred", evidence: "an example" } as const;

export interface Inference {
  line: number;
  /** Gets the types of the objects. */
  declared: TypeDoc[];
  /** A type that the page states, and the keys that lead to it. */
  known?: { keys: string[]; type: TypeExpression };
}

/** `identity` is what an object among the values is declared as. */
export function typeShownBy(values: Json[], identity: Identity, inference: Inference): TypeExpression {
  const lists = values.filter((value) => Array.isArray(value));
  const objects = values.filter(isObject);
  const scalars = values.flatMap((value) => (typeof value === "object" ? [] : scalarOf(value)));
  const members = [
    ...new Set(scalars),
    // A list's objects and those beside it are one type.
    ...(lists.length > 0
      ? [listOf(typeShownBy(lists.flat(), objects.length > 0 ? nestedIn(identity, "item") : identity, inference))]
      : []),
    ...(objects.length > 0 ? [objectShownBy(objects, identity, inference)] : []),
  ];
  return members.length > 0 && values.includes(null) ? nullable(unionOf(members)) : unionOf(members);
}

/** An example may be a sketch, with each type's name in the place of a value. */
function scalarOf(value: string | number | boolean): TypeExpression {
  if (typeof value !== "string") return typeof value === "number" ? NUMBER : BOOLEAN;
  return (NAMES_ITS_TYPE.test(value) ? scalarNamed(value)?.type : undefined) ?? STRING;
}

/** Ids, dates, addresses and placeholders are data, and no fields' names. */
const isData = (key: string): boolean =>
  !/^[\p{L}_$@#][\p{L}\p{N}_$@.:-]*$/u.test(key) || /\d{4}|^[\da-f-]{12,}$|.@/i.test(key) || printable(key) !== key;

function objectShownBy(objects: JsonObject[], identity: Identity, inference: Inference): TypeExpression {
  const { known, line, declared } = inference;
  if (known?.keys.length === 0) return known.type;
  const values = valuesByKey(objects);
  const keys = [...values.keys()];
  if (keys.length === 0) return FREE_FORM;
  const free = { line, declared };
  if (keys.every(isData)) return mapOf(typeShownBy(objects.flatMap(Object.values), identity, free));
  const type = typeDoc(identity, line, { inferred: true });
  declared.push(type);
  const taken = new Set<string>();
  type.properties = keys
    .filter((key) => printable(key) === key && key !== "")
    .map((name): Property => {
      // `a_b` and `a-b` would give their types one name.
      let own = name.replace(/[^\p{L}\p{N}_]/gu, "_");
      while (taken.has(own.toLowerCase())) own += "_";
      taken.add(own.toLowerCase());
      const below = known?.keys[0] === name ? { ...inference, known: { ...known, keys: known.keys.slice(1) } } : free;
      const shown = typeShownBy(values.get(name) ?? [], nestedIn(identity, own), below);
      const grounds =
        shown === UNKNOWN ? ({ basis: "unknown", evidence: "its example shows no value" } as const) : BY_EXAMPLE;
      return {
        name,
        type: shown,
        written: "",
        grounds,
        required: inferred(false, "only an example shows it"),
        description: {},
        line,
      };
    });
  return referenceTo(identity);
}
