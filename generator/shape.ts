/** The structure of a type. `Leaf` is whatever stands for a named type at that stage of the pipeline. */
export type Shape<Leaf> =
  | { kind: "primitive"; name: "string" | "number" | "boolean" | "null" | "unknown" | "void" }
  | { kind: "literal"; value: string | number | boolean }
  | { kind: "list"; element: Shape<Leaf> }
  | { kind: "map"; key: Shape<Leaf>; value: Shape<Leaf> }
  | { kind: "tuple"; elements: Shape<Leaf>[] }
  | { kind: "record"; fields: Labelled<Leaf>[] }
  | { kind: "function"; parameters: Labelled<Leaf>[]; result: Shape<Leaf> }
  | { kind: "union"; members: Shape<Leaf>[] }
  /** A value that Pulumi also accepts as a Promise or an Output. */
  | { kind: "input"; of: Shape<Leaf>; collection?: true }
  /** A type parameter. In a {@link Builtin} it is named by its position: "0", "1". */
  | { kind: "parameter"; name: string }
  | { kind: "named"; leaf: Leaf; args: Shape<Leaf>[] };

export interface Labelled<Leaf> {
  name: string;
  type: Shape<Leaf>;
}

export const STRING: Shape<never> = { kind: "primitive", name: "string" };
export const NUMBER: Shape<never> = { kind: "primitive", name: "number" };
export const BOOLEAN: Shape<never> = { kind: "primitive", name: "boolean" };
export const NULL: Shape<never> = { kind: "primitive", name: "null" };
export const UNKNOWN: Shape<never> = { kind: "primitive", name: "unknown" };
export const VOID: Shape<never> = { kind: "primitive", name: "void" };

export function literal(value: string | number | boolean): Shape<never> {
  return { kind: "literal", value };
}

export function listOf<Leaf>(element: Shape<Leaf>): Shape<Leaf> {
  return { kind: "list", element };
}

export function mapOf<Leaf>(value: Shape<Leaf>, key: Shape<Leaf> = STRING): Shape<Leaf> {
  return { kind: "map", key, value };
}

/** A flat union; one member stands for itself. */
export function unionOf<Leaf>(members: Shape<Leaf>[]): Shape<Leaf> {
  const flat = members.flatMap((member) => (member.kind === "union" ? member.members : [member]));
  return flat.length > 1 ? { kind: "union", members: flat } : (flat[0] ?? UNKNOWN);
}

export function isPrimitive(shape: Shape<unknown>, name: string): boolean {
  return shape.kind === "primitive" && shape.name === name;
}

export function isNullable(shape: Shape<unknown>): boolean {
  return shape.kind === "union" && shape.members.some((member) => isPrimitive(member, "null"));
}

export function withoutNull<Leaf>(shape: Shape<Leaf>): Shape<Leaf> {
  return shape.kind === "union" ? unionOf(shape.members.filter((member) => !isPrimitive(member, "null"))) : shape;
}

export type Named<Leaf> = Extract<Shape<Leaf>, { kind: "named" }>;

export interface Rewrite<From, To> {
  /** Gets the type's arguments as they were, so that it can leave them out. */
  named: (shape: Named<From>) => Shape<To>;
  parameter?: (name: string) => Shape<To> | undefined;
}

/** Rebuilds a shape with its named types, and perhaps its parameters, replaced. */
export function rewrite<From, To>(shape: Shape<From>, rules: Rewrite<From, To>): Shape<To> {
  const inner = (child: Shape<From>): Shape<To> => rewrite(child, rules);
  const labelled = ({ name, type }: Labelled<From>): Labelled<To> => ({ name, type: inner(type) });
  switch (shape.kind) {
    case "primitive":
    case "literal":
      return shape;
    case "parameter":
      return rules.parameter?.(shape.name) ?? shape;
    case "named":
      return rules.named(shape);
    case "list":
      return listOf(inner(shape.element));
    case "map":
      return mapOf(inner(shape.value), inner(shape.key));
    case "tuple":
      return { kind: "tuple", elements: shape.elements.map(inner) };
    case "record":
      return { kind: "record", fields: shape.fields.map(labelled) };
    case "function":
      return { kind: "function", parameters: shape.parameters.map(labelled), result: inner(shape.result) };
    case "union":
      return unionOf(shape.members.map(inner));
    case "input":
      return { ...shape, of: inner(shape.of) };
  }
}

/** Puts arguments in the place of type parameters. */
export function substitute<Leaf>(shape: Shape<Leaf>, argument: (name: string) => Shape<Leaf> | undefined): Shape<Leaf> {
  const rules: Rewrite<Leaf, Leaf> = {
    named: (named) => ({ ...named, args: named.args.map((arg) => rewrite(arg, rules)) }),
    parameter: argument,
  };
  return rewrite(shape, rules);
}

export function childrenOf<Leaf>(shape: Shape<Leaf>): Shape<Leaf>[] {
  switch (shape.kind) {
    case "primitive":
    case "literal":
    case "parameter":
      return [];
    case "named":
      return shape.args;
    case "list":
      return [shape.element];
    case "map":
      return [shape.key, shape.value];
    case "tuple":
      return shape.elements;
    case "record":
      return shape.fields.map((field) => field.type);
    case "function":
      return [...shape.parameters.map((parameter) => parameter.type), shape.result];
    case "union":
      return shape.members;
    case "input":
      return [shape.of];
  }
}

/** Calls `visit` for a shape and everything in it. */
export function walk<Leaf>(shape: Shape<Leaf>, visit: (shape: Shape<Leaf>) => void): void {
  visit(shape);
  for (const child of childrenOf(shape)) walk(child, visit);
}
