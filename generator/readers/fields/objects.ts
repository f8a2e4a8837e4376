// The rows of a table as an object type, and the types that are nested in them.
import { checkTypeDepth } from "../../diagnostics/limits.js";
import { literal } from "../../model/shape.js";
import type { Description, NamedType, Property, TypeDoc, TypeExpression } from "../../model/type-doc.js";
import type { Context } from "./context.js";
import { describeField, nestedTable } from "./descriptions.js";
import { fieldType, withObject } from "./field-types.js";
import { isGroupVersion } from "./headings.js";
import { type Identity, nestedIn, sourceOf } from "./outline/entry.js";
import { referenceTo } from "./references.js";
import { type Row, rowsOf } from "./rows.js";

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

/** Gives `type` its properties. The result has the types that its rows nest in it. */
export function addFields(type: TypeDoc, owner: Identity, rows: Row[], context: Context): TypeDoc[] {
  checkTypeDepth(owner.name.split(".").length, type.line);
  const nested: TypeDoc[] = [];
  const constants = resourceConstants(rows);
  const isResource =
    constants.size > 0 || rows.some(({ name, written }) => name === "metadata" && written.endsWith("ObjectMeta"));
  const names = new Set<string>();
  const pending = withChildren(rows, context);
  for (const { row, children } of pending) {
    if (names.has(row.name) || row.name === "-") continue;
    const own = fieldType(row, owner, context);
    if (isEmbedded(row)) {
      if (own.kind === "named") embed(type, own, row);
      continue;
    }
    const child = nestedIn(owner, row.name);
    const withChild = children.length > 0 ? withObject(own, referenceTo(child)) : undefined;
    if (withChild) {
      const childType = typeDoc(child, row.line, {});
      nested.push(childType, ...addFields(childType, child, children, context));
    }
    // Below a field that is no object, a dotted name is a key of its own.
    else
      for (const { name, ...rest } of children)
        pending.push({ row: { ...rest, name: `${row.name}.${name}` }, children: [] });
    names.add(row.name);
    const constant = constants.get(row);
    const property = propertyOf(row, constant === undefined ? (withChild ?? own) : literal(constant), owner, context);
    if (constant !== undefined) property.description = {};
    // Go's comments seldom mark these as optional, yet no CRD requires them, and a manifest has no status.
    if (
      isResource &&
      context.dialect.unmarked === "by-page" &&
      !row.marker &&
      /^(?:apiVersion|kind|metadata|status)$/.test(row.name)
    )
      delete property.required;
    type.properties.push(property);
  }
  return nested;
}

function propertyOf(row: Row, type: TypeExpression, owner: Identity, context: Context): Property {
  return {
    name: row.name,
    type,
    written: row.flags.has("repeated") ? `repeated ${row.written}` : row.written,
    required: context.requiredness(row),
    ...(row.flags.has("readonly") && { readonly: true }),
    description: describeField(row, owner, context),
    line: row.line,
  };
}

/** Some releases of crd-ref-docs list Go's embedded `TypeMeta` as if it were a field. */
function isEmbedded({ name, written, text }: Row): boolean {
  return /^\(Members of \S+ ?are embedded into this type/.test(text) || (name === "TypeMeta" && written.endsWith(name));
}

/** A type may embed its namesake from another Go package, which must not be taken for itself. */
function embed(type: TypeDoc, base: NamedType, { written }: Row): void {
  const isNamesake = base.leaf.target === type.source;
  type.extends = [...(type.extends ?? []), isNamesake ? { ...base, leaf: { name: written, target: written } } : base];
}

/** A Kubernetes resource's rows `apiVersion` and `kind` have their one value for a description. */
export function resourceConstants(rows: Row[]): Map<Row, string> {
  const said = (row: Row | undefined): string => row?.text.replaceAll("`", "") ?? "";
  const [version, kind] = ["apiVersion", "kind"].map((name) => rows.find((row) => row.name === name));
  const constants = new Map<Row, string>();
  if (!version || !(isGroupVersion(said(version)) || /^v\d\w*$/.test(said(version)))) return constants;
  constants.set(version, said(version).replace(/^\//, ""));
  return kind && /^[A-Z]\w*$/.test(said(kind)) ? constants.set(kind, said(kind)) : constants;
}

interface Parent {
  row: Row;
  children: Row[];
}

/** People nest fields by a dotted name, by indenting them, or with a table in the description. */
function withChildren(rows: Row[], { dialect, findings }: Context): Parent[] {
  if (dialect.typeHeadings) return rows.map((row) => ({ row, children: [] }));
  const parents: Parent[] = [];
  const byName = new Map<string, Parent>();
  const add = (row: Row): Parent => {
    const table = nestedTable(row.description);
    const parent = { row, children: table ? rowsOf({ table }, dialect, findings) : [] };
    parents.push(parent);
    byName.set(row.name, parent);
    return parent;
  };
  const top = rows[0]?.depth ?? 0;
  for (const row of rows) {
    const [, head = "", brackets, tail] = /^([^.[]+)(\[\w?\]|\[\*\])?(?:\.(.+))?$/.exec(row.name) ?? [];
    const last = parents.at(-1);
    if (row.depth > top && last)
      last.children.push({ ...row, name: head === last.row.name ? (tail ?? head) : row.name });
    else if (tail && (brackets || byName.has(head)))
      (byName.get(head) ?? add(impliedList(row, head))).children.push({ ...row, name: tail });
    else add(brackets && !tail ? listRow(row, head) : row);
  }
  return parents;
}

/** `items[].sku` shows that `items` is a list of objects, even without a row for it. */
function impliedList({ depth, line }: Row, name: string): Row {
  const notation = [{ kind: "word", text: "array" } as const];
  const marker = { kind: "hint", value: false, evidence: "its fields' names" } as const;
  return {
    name,
    depth,
    notation,
    written: "array",
    flags: new Set(),
    marker,
    description: [],
    text: "",
    notes: [],
    values: [],
    line,
  };
}

/** `tags[]` is a list, whether its type says so again or gives that of the items. */
function listRow(row: Row, name: string): Row {
  return /array|list|\[\]/i.test(row.written)
    ? { ...row, name }
    : { ...row, name, flags: new Set([...row.flags, "repeated"]) };
}
