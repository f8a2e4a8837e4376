// A file may hold thousands of types of which one changed. Parsing only what differs keeps `check` quick.

const DECLARATION = /^export (?:class|interface) /m;

/** Both texts, with blank lines in place of the classes and interfaces that are the same in both. */
export function withoutUnchanged(before: string, after: string): [string, string] {
  const [old, fresh] = [before, after].map((text) => text.split(/(?<=\n\n)(?=\S)/)) as [string[], string[]];
  const [oldCounts, freshCounts] = [countsOf(old), countsOf(fresh)];
  const isShared = (block: string): boolean => oldCounts.get(block) === 1 && freshCounts.get(block) === 1;
  // The same words mean another type once an import or an alias of `unknown` has changed.
  const rebound = new Set([...old, ...fresh].filter((block) => !isShared(block)).flatMap(namesBoundIn));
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

function usesAny(block: string, names: Set<string>): boolean {
  return names.size > 0 && (block.match(WORDS) ?? []).some((word) => names.has(word));
}
