import { refusal } from "./diagnostic.js";

/** What one page may hold. Beyond these it is refused, which keeps time, memory and the stack bounded. */
export const LIMITS = {
  pageBytes: 32 * 1024 * 1024,
  typeDepth: 64,
  typeParameters: 64,
  markupDepth: 512,
  inheritanceDepth: 256,
  /** Elements in HTML; in other forms, lines. */
  pageParts: 500_000,
  /** The signs of Markdown or YAML, each of which may open a node. */
  pageMarks: 1_000_000,
  /** Characters in one declaration, or in one type as written. */
  typeLength: 1_000_000,
  yamlAliases: 16,
} as const;

/** What resolving may make of the pages. Small pages can spell output of any size, as they refer to each other. */
export const GROWTH = {
  /** Of one type, once type arguments are filled in. A level as written, such as `InputList<T>?`, takes up to four. */
  filledDepth: 4 * LIMITS.typeDepth,
  filledParts: 10_000,
  /** Types that are written out in each other. Deeper ones are `unknown`. */
  inlineDepth: 8,
  // In all types together. At these, printing a single module still fits in a heap of 1 GiB.
  inheritedProperties: 200_000,
  repeatedParts: 500_000,
  repeatedCharacters: 64_000_000,
} as const;

/** For parsers of type expressions, which call it as they descend. */
export function checkTypeDepth(depth: number, line?: number): void {
  if (depth <= LIMITS.typeDepth) return;
  throw limitExceeded(`a type is nested more than ${LIMITS.typeDepth} levels deep`, line);
}

/** For readers that hold something for each line of a page. */
export function checkLineCount(text: string): void {
  let lines = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    if (++lines > LIMITS.pageParts) throw limitExceeded(`the page has more than ${LIMITS.pageParts} lines`);
  }
}

/** For readers whose parser holds something for each mark. `mark` is a global pattern. */
export function checkMarkCount(pieces: string[], mark: RegExp): void {
  let count = 0;
  for (const piece of pieces) {
    while (mark.test(piece)) {
      if (++count > LIMITS.pageMarks) throw limitExceeded(`the page has more than ${LIMITS.pageMarks} marks`);
    }
  }
}

export function checkTypeLength(length: number): void {
  if (length > LIMITS.typeLength)
    throw limitExceeded(`a type or declaration has more than ${LIMITS.typeLength} characters`);
}

export function limitExceeded(cause: string, line?: number): Error {
  return refusal({
    id: "limit",
    message: `${cause}, which is over the limit.`,
    hint: 'Split or remove the page, or list it under "ignore" in the config.',
    line,
  });
}
