// What a call must give, which follows from the declarations of its query and body.
import type { Declaration, Endpoint, Type } from "../model/module.js";
import { isPrimitive, walk } from "../model/shape.js";

type Declarations = ReadonlyMap<string, Declaration>;

/** What a value of a type must hold at least. */
type Demand = "nothing" | "a property" | "a value";

/** `declarations` are by source name. */
export function withDemands(endpoint: Endpoint, declarations: Declarations): Endpoint {
  const { query, body } = endpoint;
  const types = body?.contents.map(({ type }) => type) ?? [];
  return {
    ...endpoint,
    query: query && { ...query, required: demandsOf([query.type], declarations).every((one) => one === "a property") },
    body: body && {
      ...body,
      required: !body.mayBeEmpty && !demandsOf(types, declarations).includes("nothing"),
      unsent: unsentIn(types, declarations),
    },
  };
}

/** One for each thing that a value may be, through unions and aliases. */
function demandsOf(types: Type[], declarations: Declarations): Demand[] {
  const demands: Demand[] = [];
  const open = [...types];
  const followed = new Set<string>();
  for (const type of open) {
    const declaration = declarationOf(type, declarations);
    if (type.kind === "union") for (const member of type.members) open.push(member);
    else if (declaration?.kind !== "alias") demands.push(demandOf(type, declaration));
    else if (!followed.has(declaration.source)) {
      followed.add(declaration.source);
      open.push(declaration.type);
    }
  }
  return demands;
}

function demandOf(type: Type, declaration: Declaration | undefined): Demand {
  if (declaration?.kind === "object")
    return declaration.fields.some(({ required, readonly }) => required && !readonly) ? "a property" : "nothing";
  if (declaration) return "a value";
  if (type.kind === "record") return type.fields.some(({ optional }) => !optional) ? "a property" : "nothing";
  const isOpen = type.kind === "named" || type.kind === "parameter" || isPrimitive(type, "unknown");
  return isOpen || type.kind === "map" ? "nothing" : "a value";
}

function declarationOf(type: Type, declarations: Declarations): Declaration | undefined {
  return type.kind === "named" && type.leaf.kind === "declared" ? declarations.get(type.leaf.source) : undefined;
}

/** A property that is required and read-only is one that every response has, and that no request can. */
function unsentIn(types: Type[], declarations: Declarations): NonNullable<Endpoint["body"]>["unsent"] {
  const unsent = new Map<string, string[]>();
  const note = (part: Type): void => {
    const declaration = declarationOf(part, declarations);
    if (declaration?.kind !== "object") return;
    const names = declaration.fields.flatMap(({ name, required, readonly }) => (required && readonly ? name : []));
    if (names.length > 0) unsent.set(declaration.source, names);
  };
  for (const type of types) walk(type, note);
  return [...unsent].map(([source, names]) => ({ source, names }));
}
