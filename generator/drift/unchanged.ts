// A file may hold thousands of types of which one changed. Parsing only what differs keeps `check` quick.

const DECLARATION = /^export (?:class|interface) /m;

/** Both texts, with blank lines in place of the classes and interfaces that are the same in both. */
export function withoutUnchanged(before: string, after: string): [string, string] {
  const [old, fresh] = [before, after].map((text) => text.split(/(?<=\n\n)(?=\S)/)) as [string[], string[]];
  const [oldCounts, freshCounts] = [countsOf(old), countsOf(fresh)];
  const isShared = (block: string): boolean => oldCounts.get(block) === 1 && freshCounts.get(block) === 1;
  // The same words mean another type once an import or an alias of `unknown` has changed, or a name has another source.
  const [oldChanged, freshChanged] = [old, fresh].map((blocks) => blocks.filter((block) => !isShared(block))) as [
    string[],
    string[],
  ];
  const rebound = new Set([
    ...[...oldChanged, ...freshChanged].flatMap(namesBoundIn),
    ...redeclared(oldChanged, freshChanged),
  ]);
  const isUnchanged = (block: string): boolean =>
    isShared(block) && DECLARATION.test(block) && !usesAny(block, rebound);
  const dropped = new Set(fresh.filter(isUnchanged));
  const rest = (blocks: string[]): string =>
    blocks.map((block) => (dropped.has(block) ? block.replace(/[^\n]+/g, "") : block)).join("");
  return [rest(old), rest(fresh)];
}

function countsOf(blocks: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const block of blocks) counts.set(block, (counts.get(block) ?? 0) + 1);
  return counts;
}

const WORDS = /[\p{L}\p{N}_$]+/gu;

function namesBoundIn(block: string): string[] {
  const bindings = block.match(/(?<=^import (?:type )?)[^"']*|(?<=^type )\S+/gm) ?? [];
  return bindings.flatMap((binding) => binding.match(WORDS) ?? []).filter((word) => !/^(as|from|type)$/.test(word));
}

/** The exported names that only one side has for their source: a new `Date` hides the global one. */
function redeclared(old: string[], fresh: string[]): string[] {
  const exportsIn = (blocks: string[]): Map<string, string> =>
    new Map(
      blocks.flatMap((block) => {
        const name = /^export \w+ ([\p{L}\p{N}_$]+)/mu.exec(block)?.[1];
        return name === undefined ? [] : [[`${name} ${/@source (.*)/.exec(block)?.[1]?.replace(/ ?\*\/$/, "")}`, name]];
      }),
    );
  const [before, after] = [exportsIn(old), exportsIn(fresh)];
  return [...before, ...after].flatMap(([key, name]) => (before.has(key) && after.has(key) ? [] : name));
}

function usesAny(block: string, names: Set<string>): boolean {
  return names.size > 0 && (block.match(WORDS) ?? []).some((word) => names.has(word));
}
