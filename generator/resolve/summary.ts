import type { Declared } from "./declare.js";
import { type ReadFile, type SkippedFile, skippedFiles } from "./skipped.js";

export interface Summary {
  /** Files that describe a type or a member. */
  pagesRead: number;
  /** Files that don't: contents, guides, styles. */
  pagesSkipped: number;
  skipped: SkippedFile[];
  types: number;
  properties: number;
  /** Properties that are optional only because their pages don't say. */
  unstatedRequiredness: number;
  /** The modules that the output imports, other than its own. */
  imports: string[];
}

export function summaryOf(pages: ReadFile[], declared: Declared[], imports: string[]): Summary {
  const skipped = skippedFiles(pages);
  const properties = declared.flatMap((type) => type.properties);
  return {
    pagesRead: pages.length - skipped.length,
    pagesSkipped: skipped.length,
    skipped,
    types: declared.length,
    properties: properties.length,
    unstatedRequiredness: properties.filter(({ required }) => required === undefined).length,
    imports: [...new Set(imports)].sort(),
  };
}
