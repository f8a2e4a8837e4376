import { refusal } from "../diagnostics/diagnostic.js";
import { LIMITS } from "../diagnostics/limits.js";
import { childrenOf, type Shape, substitute } from "../model/shape.js";
import type { LocatedType } from "../model/type-doc.js";

const MOST_PARTS = 10_000;

/** A type from a generic page, with arguments in the place of that page's parameters. */
export function instantiate<Leaf>(type: Shape<Leaf>, page: LocatedType, args: Shape<Leaf>[]): Shape<Leaf> {
  const parameters = page.typeParameters ?? [];
  return parameters.length === 0
    ? type
    : bounded(
        substitute(type, (name) => args[parameters.indexOf(name)]),
        page,
      );
}

/** Each substitution can double a type, so small pages can spell one of any size. */
export function bounded<Leaf>(type: Shape<Leaf>, { source, file, line }: LocatedType): Shape<Leaf> {
  let parts = 0;
  // A level of the page's notation, such as `InputList<T>?`, takes up to four of ours.
  const fits = (shape: Shape<Leaf>, depth: number): boolean =>
    ++parts <= MOST_PARTS &&
    depth <= 4 * LIMITS.typeDepth &&
    childrenOf(shape).every((child) => fits(child, depth + 1));
  if (fits(type, 0)) return type;
  const message = `a type in ${source} grows beyond the limit of ${LIMITS.typeDepth} levels or ${MOST_PARTS} parts when it is written out.`;
  throw refusal({ id: "limit", message, hint: 'List the page under "ignore" in the config.', file, line });
}
