// What is to be generated, with every decision made. `resolve` produces it and `emit` prints it.

import { type Shape, walk } from "./shape.js";
import type { Description, Outside } from "./type-doc.js";

/** One file. It is plain data that alone decides the file's text, so its digest is the key to that text in the cache. */
export interface Module {
  file: string;
  declarations: Declaration[];
}

export type Type = Shape<Target>;

export type Target =
  | Outside
  | { kind: "declared"; source: string; name: string; file: string }
  /** A type that we know nothing of: an alias of `unknown`. */
  | { kind: "opaque"; source: string; name: string }
  /** TypeScript from the config. `$1`, `$2` stand for type arguments. */
  | { kind: "code"; text: string };

export type Declaration = {
  source: string;
  name: string;
  typeParameters: string[];
  /** Its type links hold `file#Name#source`. */
  description: Description;
} & Content;

export type Content =
  | { kind: "class" | "interface"; fields: Field[] }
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

export const PULUMI = "@pulumi/pulumi";

/** Every part of every type in these declarations. */
export function shapesIn(declarations: Declaration[]): Type[] {
  const shapes: Type[] = [];
  const add = (shape: Type): void => void shapes.push(shape);
  for (const declaration of declarations) {
    if (declaration.kind === "alias") walk(declaration.type, add);
    else if (declaration.kind !== "enum") for (const { type } of declaration.fields) walk(type, add);
  }
  return shapes;
}
