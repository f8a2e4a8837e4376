// Fields as an object type, and the types that are nested in them.
import type { Finding } from "../../../diagnostics/diagnostic.js";
import { checkTypeDepth } from "../../../diagnostics/limits.js";
import { groupedBy } from "../../../model/order.js";
import { paragraphs } from "../../../model/prose.js";
import { literal, unionOf } from "../../../model/shape.js";
import type { Description, Property, TypeDoc } from "../../../model/type-doc.js";
import type { Context, Typed } from "./context.js";
import { describeField } from "./descriptions.js";
import type { Field } from "./field.js";
import { ambiguousMarker, rowsDisagree, unreadableRow } from "./findings.js";
import { type Identity, nestedIn, sourceOf } from "./outline/topic.js";
import { DOUBT } from "./presence/presence.js";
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
  const { dialect, findings } = context;
  const nested: TypeDoc[] = [];
  const [constants, envelope] = [resourceConstants(fields), envelopeOf(fields)];
  for (const { line } of fields.filter(({ name }) => name === ""))
    findings.push({ ...unreadableRow(line), about: { source: type.source } });
  const pending = dialect.nest(fields.filter(({ name }) => name !== "" && name !== "-"));
  const properties: Property[] = [];
  const children = new Map<string, Field[]>();
  for (const field of pending) {
    const { name } = field;
    if (isEmbedded(field)) {
      const base = dialect.typeOf({ ...field, name: "" }, owner, context).type;
      if (base.kind === "named") embed(type, base, field);
      continue;
    }
    const own = dialect.typeOf(field, owner, context);
    const withChild = field.children.length > 0 ? withObject(own.type, referenceTo(nestedIn(owner, name))) : undefined;
    if (withChild)
      children.set(
        name,
        children.has(name) ? [...(children.get(name) ?? []), ...field.children].map(inDoubt) : field.children,
      );
    // Below a field that is no object, a dotted name is a key of its own.
    else for (const one of field.children) pending.push({ ...one, name: `${name}.${one.name}`, children: [] });
    const constant = constants.get(name);
    const property = propertyOf(
      field,
      { ...own, type: constant === undefined ? (withChild ?? own.type) : literal(constant) },
      owner,
      context,
    );
    if (constant !== undefined) property.description = {};
    if (envelope.includes(name) && property.required?.basis === "inferred") delete property.required;
    properties.push(property);
  }
  type.properties = [...groupedBy(properties, ({ name }) => name).values()].map((same) =>
    merged(same, type.source, findings),
  );
  for (const [name, own] of children) {
    const child = nestedIn(owner, name);
    const childType = typeDoc(child, own[0]?.line ?? type.line, {});
    nested.push(childType, ...addFields(childType, child, own, context));
  }
  return nested;
}

/** The children of two records of one name each belong to one of its forms. */
const inDoubt = (field: Field): Field => ({ ...field, presence: DOUBT });

function propertyOf(field: Field, { type, grounds }: Typed, owner: Identity, context: Context): Property {
  const { name, wireName, camelName, presence, flags, written, line } = field;
  if (presence?.kind === "doubt" && presence.ambiguous) {
    const about = { source: sourceOf(owner), property: name, aspect: "required" } as const;
    context.findings.push({ ...ambiguousMarker(presence.ambiguous, line), about });
  }
  return {
    name,
    wireName,
    camelName,
    type,
    written: flags.has("repeated") ? `repeated ${written}` : written,
    grounds,
    required: context.requiredness(field),
    ...(flags.has("readonly") && { readonly: true }),
    description: describeField(field, owner, context),
    line,
  };
}

/** A field that is listed several times has each of its types, and is required only if it always is. */
function merged(same: [Property, ...Property[]], source: string, findings: Finding[]): Property {
  const [first] = same;
  if (same.length === 1) return first;
  const required = (same.find((one) => !one.required?.value) ?? first).required;
  const forms = [...groupedBy(same, ({ type }) => JSON.stringify(type)).values()].map(([one]) => one);
  if (forms.length === 1) return { ...first, required };
  const written = forms.map((one) => one.written);
  findings.push({ ...rowsDisagree(first.name, written, first.line), about: { source, property: first.name } });
  return {
    ...first,
    type: unionOf(forms.map(({ type }) => type)),
    written: written.join(", "),
    grounds: { basis: "inferred", evidence: "the union of the rows that have its name" },
    required,
    description: { ...first.description, summary: paragraphs(forms.map(({ description }) => description.summary)) },
  };
}
