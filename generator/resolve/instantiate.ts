// Fills in type arguments. Each filling can double a type, so its size is checked before it is built.
import { GROWTH } from "../diagnostics/limits.js";
import { counted } from "../diagnostics/wording.js";
import { childrenOf, type Shape, substitute, UNKNOWN } from "../model/shape.js";
import type { LocatedType } from "../model/type-doc.js";
import { overLimit } from "./growth.js";

/** A type from a generic page, with arguments in the place of that page's parameters. */
export function instantiate<Leaf>(type: Shape<Leaf>, page: LocatedType, args: Shape<Leaf>[]): Shape<Leaf> {
  const parameters = page.typeParameters ?? [];
  return parameters.length === 0 ? type : filled(type, (name) => args[parameters.indexOf(name)], page);
}

/** A builtin's form, whose parameters are named by their positions. */
export function instantiateBuiltin<Leaf>(form: Shape<Leaf>, user: LocatedType, args: Shape<Leaf>[]): Shape<Leaf> {
  return filled(form, (position) => args[Number(position)] ?? UNKNOWN, user);
}

/** `page` takes the blame. */
function filled<Leaf>(
  type: Shape<Leaf>,
  argument: (name: string) => Shape<Leaf> | undefined,
  page: LocatedType,
): Shape<Leaf> {
  let parts = 0;
  const check = (shape: Shape<Leaf>, depth: number, isArgument: boolean): void => {
    const given = shape.kind === "parameter" && !isArgument ? argument(shape.name) : undefined;
    if (given) check(given, depth, true);
    else if (++parts > GROWTH.filledParts) throw tooLarge(counted(GROWTH.filledParts, "part"), page);
    else if (depth > GROWTH.filledDepth) throw tooLarge(counted(GROWTH.filledDepth, "level"), page);
    else for (const child of childrenOf(shape)) check(child, depth + 1, isArgument);
  };
  check(type, 0, false);
  return substitute(type, argument);
}

function tooLarge(size: string, page: LocatedType): Error {
  return overLimit(`a type in ${page.source} has more than ${size} once its type arguments are filled in`, page);
}
