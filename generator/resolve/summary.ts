import { type Contents, describesTypes } from "../model/type-doc.js";
import type { Declared } from "./declare.js";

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

export function summaryOf(pages: Contents[], declared: Declared[], imports: string[]): Summary {
  const pagesRead = pages.filter(describesTypes).length;
  const properties = declared.flatMap((type) => type.properties);
  return {
    pagesRead,
    pagesSkipped: pages.length - pagesRead,
    types: declared.length,
    properties: properties.length,
    unstatedRequiredness: properties.filter(({ required }) => required === undefined).length,
    imports: [...new Set(imports)].sort(),
  };
}
