import type { Basis, Grounds } from "../model/decision.js";
import type { Declared } from "./declare.js";
import type { SettledEndpoint } from "./endpoints.js";
import { type ReadFile, type SkippedFile, skippedFiles } from "./skipped.js";

export interface Summary {
  /** Files that describe a type, a member or an endpoint. */
  pagesRead: number;
  /** Files that don't: contents, guides, styles. */
  pagesSkipped: number;
  skipped: SkippedFile[];
  types: number;
  properties: number;
  /** Properties that are optional only because their pages don't say. */
  unstatedRequiredness: number;
  /** `types` are those of properties and aliases, and `values` those of enums. */
  decisions: Record<"types" | "requiredness" | "names" | "values", Record<Basis, number>>;
  /** One for each method of each path. */
  endpoints: number;
  /** What the bodies rest on, of the endpoints that take one. */
  bodies: Record<Basis, number>;
  /** What the endpoints' responses rest on. */
  responses: Record<Basis, number>;
  /** The modules that the output imports, other than its own. */
  imports: string[];
}

export function summaryOf(
  pages: ReadFile[],
  declared: Declared[],
  endpoints: SettledEndpoint[],
  imports: string[],
): Summary {
  const skipped = skippedFiles(pages);
  const properties = declared.flatMap((type) => type.propertyGrounds);
  const own = (isEnum: boolean): Grounds[] =>
    declared.flatMap(({ declaration, grounds }) =>
      grounds && (declaration.kind === "enum") === isEnum ? grounds : [],
    );
  const requiredness = tally(properties.map(({ required }) => required));
  return {
    pagesRead: pages.length - skipped.length,
    pagesSkipped: skipped.length,
    skipped,
    types: declared.length,
    properties: properties.length,
    unstatedRequiredness: requiredness.unknown,
    decisions: {
      types: tally([...properties.map(({ type }) => type), ...own(false)]),
      requiredness,
      names: tally(properties.map(({ name }) => name)),
      values: tally(own(true)),
    },
    endpoints: endpoints.length,
    bodies: tally(endpoints.flatMap(({ grounds }) => grounds.body ?? [])),
    responses: tally(endpoints.map(({ grounds }) => grounds.response)),
    imports: [...new Set(imports)].sort(),
  };
}

function tally(all: Grounds[]): Record<Basis, number> {
  const counts = { stated: 0, inferred: 0, unknown: 0 };
  for (const { basis } of all) counts[basis]++;
  return counts;
}
