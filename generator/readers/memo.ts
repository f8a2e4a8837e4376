// An SDK's pages repeat themselves: most declarations, descriptions and type tables stand on many of them.
// What is remembered is shared, so it must not be changed.

/** Bounds on what one memo holds. When it is full it starts afresh. */
const MOST_CHARACTERS = 2_000_000;
const LONGEST_REMEMBERED = 8_000;

/** A copy that doesn't keep the whole page that it was cut from in memory. */
function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** A pure function of a text, computed once for each short text. */
export function memoByText<Result>(compute: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, { result: Result }>();
  let characters = 0;
  return (text) => {
    if (text.length > LONGEST_REMEMBERED) return compute(text);
    const found = known.get(text);
    if (found) return found.result;
    if (characters > MOST_CHARACTERS) {
      known.clear();
      characters = 0;
    }
    const key = detached(text);
    const result = compute(key);
    known.set(key, { result });
    characters += key.length;
    return result;
  };
}

/** A function's value for one argument, computed when first asked for. */
export function once<Result>(compute: () => Result): () => Result {
  let known: { result: Result } | undefined;
  return () => {
    known ??= { result: compute() };
    return known.result;
  };
}
