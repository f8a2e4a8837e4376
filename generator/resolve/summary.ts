import { PULUMI, shapesIn } from "../model/module.js";
import type { Readings } from "../runtime/stages.js";
import type { PageResult } from "../runtime/threads/read-page.js";
import type { Resolution } from "./index.js";

export interface Summary {
  /** Files that describe a type or a member. */
  pagesRead: number;
  /** Files that don't: contents, guides, styles. */
  pagesSkipped: number;
  types: number;
  properties: number;
  /** Properties that are optional only because their pages don't say. */
  unstatedRequiredness: number;
  /** The modules that the output imports, other than its own. */
  imports: string[];
}

export function describesTypes({ types, parts = [] }: PageResult): boolean {
  return types.length + parts.length > 0;
}

export function summaryOf(readings: Readings, { declared }: Resolution): Summary {
  const pagesRead = readings.filter(({ reading }) => describesTypes(reading)).length;
  const properties = declared.flatMap((type) => type.properties);
  const imports = new Set<string>();
  for (const shape of shapesIn(declared.map(({ declaration }) => declaration))) {
    if (shape.kind === "input") imports.add(PULUMI);
    if (shape.kind === "named" && shape.leaf.kind === "package") imports.add(shape.leaf.from);
  }
  return {
    pagesRead,
    pagesSkipped: readings.length - pagesRead,
    types: declared.length,
    properties: properties.length,
    unstatedRequiredness: properties.filter(({ required }) => required === undefined).length,
    imports: [...imports].sort(),
  };
}
