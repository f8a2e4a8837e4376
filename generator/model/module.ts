// What is to be generated, with every decision made. `resolve` produces it and `emit` prints it.

import type { Route } from "./endpoint.js";
import { type Shape, walk } from "./shape.js";
import type { Description, Intrinsic } from "./type-doc.js";

/** What goes into one file of each target. As plain data, it alone decides that file's text under given options. */
export interface Module {
  /** Safe as a file's name, and without an ending. */
  name: string;
  declarations: Declaration[];
  /** Only in {@link ENDPOINTS_MODULE}, and never empty. */
  endpoints?: Endpoint[];
}

/** A namespace may have a module of this name too. They then share it, so that neither moves. */
export const ENDPOINTS_MODULE = "endpoints";

export type Type = Shape<Referent>;

/** What a name in a type stands for. */
export type Referent =
  | Intrinsic
  | Mapped
  | { kind: "declared"; source: string; name: string; module: string }
  /** A type that we know nothing of. */
  | { kind: "opaque"; source: string; name: string };

/** A type that the config gives, in words that only a target understands: an export, or text of its own. */
export type Mapped = { kind: "imported"; name: string; from: string } | Custom;

export interface Custom {
  kind: "custom";
  text: string;
  /** Where it names types of the target's own, which a generated namesake must not hide. */
  reserved?: { name: string; start: number }[];
}

export type Declaration = {
  source: string;
  name: string;
  typeParameters: string[];
  /** Its type links hold `module#Name#source`. */
  description: Description;
} & Content;

export type Content =
  | { kind: "object"; fields: Field[] }
  /** An `open` enum admits any number, as flags combine. */
  | { kind: "enum"; members: Constant[]; open: boolean }
  | { kind: "alias"; type: Type };

export interface Field {
  name: string;
  type: Type;
  required: boolean;
  readonly: boolean;
  description: Description;
}

export interface Constant {
  name: string;
  value: string | number;
  description: Description;
}

export interface Endpoint extends Route {
  description: Description;
  /** One for each name in the path. All are required. */
  pathParameters: { name: string; type: Type; description: Description }[];
  query?: { type: Type; required: boolean; inferred: boolean };
  body?: {
    contents: { mediaType: string; type: Type }[];
    required: boolean;
    /** A page says that a call may have none. */
    mayBeEmpty: boolean;
    inferred: boolean;
    /** The properties that its types require, but only of a response. */
    unsent: { source: string; names: string[] }[];
  };
  /** The successes; at least one. `void` stands for no content, also in a union. */
  responses: { status: number; type: Type; inferred: boolean }[];
}

export function typesOf({ pathParameters, query, body, responses }: Endpoint): Type[] {
  return [...pathParameters, ...(query ? [query] : []), ...(body?.contents ?? []), ...responses].map(
    ({ type }) => type,
  );
}

/** Every part of every type in these declarations and endpoints. */
export function shapesIn(declarations: Declaration[], endpoints: Endpoint[] = []): Type[] {
  const shapes: Type[] = [];
  const add = (shape: Type): void => void shapes.push(shape);
  for (const declaration of declarations) {
    if (declaration.kind === "alias") walk(declaration.type, add);
    else if (declaration.kind !== "enum") for (const { type } of declaration.fields) walk(type, add);
  }
  for (const type of endpoints.flatMap(typesOf)) walk(type, add);
  return shapes;
}
