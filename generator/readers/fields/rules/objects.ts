// Fields as an object type, and the types that are nested in them.
import { checkTypeDepth } from "../../../diagnostics/limits.js";
import { literal } from "../../../model/shape.js";
import type { Description, Property, TypeDoc, TypeExpression } from "../../../model/type-doc.js";
import type { Context } from "./context.js";
import { describeField } from "./descriptions.js";
import type { Field } from "./field.js";
import { type Identity, nestedIn, sourceOf } from "./outline/topic.js";
import { referenceTo } from "./references.js";
import { withObject } from "./replace.js";
import { embed, envelopeOf, isEmbedded, resourceConstants } from "./resources.js";

export function typeDoc(identity: Identity, line: number, description: Description): TypeDoc {
  const { namespace, path } = identity;
  const body = { kind: "object", keepEmpty: true } as const;
  return {
    source: sourceOf(identity),
    namespace,
    flatNamespace: namespace.includes("/") || undefined,
    path,
    body,
    properties: [],
    naming: "as-shown",
    description,
    line,
  };
}

/** Gives `type` its properties. The result has the types that its fields nest in it. */
export function addFields(type: TypeDoc, owner: Identity, fields: Field[], context: Context): TypeDoc[] {
  checkTypeDepth(owner.name.split(".").length, type.line);
  const nested: TypeDoc[] = [];
  const [constants, envelope] = [resourceConstants(fields), envelopeOf(fields)];
  const names = new Set<string>();
  const pending = context.dialect.nest(fields);
  for (const field of pending) {
    const { name, children } = field;
    if (names.has(name) || name === "-") continue;
    const own = context.dialect.typeOf(field, owner, context);
    if (isEmbedded(field)) {
      if (own.kind === "named") embed(type, own, field);
      continue;
    }
    const child = nestedIn(owner, name);
    const withChild = children.length > 0 ? withObject(own, referenceTo(child)) : undefined;
    if (withChild) {
      const childType = typeDoc(child, field.line, {});
      nested.push(childType, ...addFields(childType, child, children, context));
    }
    // Below a field that is no object, a dotted name is a key of its own.
    else for (const one of children) pending.push({ ...one, name: `${name}.${one.name}`, children: [] });
    names.add(name);
    const constant = constants.get(name);
    const property = propertyOf(field, constant === undefined ? (withChild ?? own) : literal(constant), owner, context);
    if (constant !== undefined) property.description = {};
    if (envelope.includes(name) && property.required?.basis === "inferred") delete property.required;
    type.properties.push(property);
  }
  return nested;
}

function propertyOf(field: Field, type: TypeExpression, owner: Identity, context: Context): Property {
  return {
    name: field.name,
    camelName: field.camelName,
    type,
    written: field.flags.has("repeated") ? `repeated ${field.written}` : field.written,
    required: context.requiredness(field),
    ...(field.flags.has("readonly") && { readonly: true }),
    description: describeField(field, owner, context),
    line: field.line,
  };
}
