// Which blocks a heading or a sentence names.
import { flatText, isBlank, type Run } from "../../../markup/runs.js";
import { singulars } from "../../notation/names.js";
import { AROUND_NAME, NAMES_A_BLOCK, WITHIN } from "../../vocabulary/terraform.js";

/** A block's name, after as many of those around it as the page gives. */
export type Path = string[];

/** The name of the page's field that a word means. */
export type Known = (word: string) => string | undefined;

const MOST_WORDS = 16;

export function knownAmong(names: string[]): Known {
  const keyOf = (word: string): string => word.toLowerCase().replaceAll("_", "");
  const byKey = new Map([
    ...names.flatMap((name) => singulars(name).map((one) => [keyOf(one), name] as const)),
    ...names.map((name) => [keyOf(name), name] as const),
  ]);
  return (word) => [word, ...singulars(word)].map((one) => byKey.get(keyOf(one))).find(Boolean);
}

export function pathsIn(runs: Run[], known: Known): Path[] {
  const saysBlock = NAMES_A_BLOCK.test(flatText(runs)) || /\) supports?\b/.test(flatText(runs));
  const paths: Path[] = [];
  let between = "";
  for (const run of runs) {
    const isName = (run.code || run.strong || run.href) && /^[a-z][\w.*#/[\]> -]*$/.test(run.text.trim());
    const path = isName ? run.text.split(/[^\w]+/).filter((name) => /^[a-z]/.test(name)) : [];
    const last = path.at(-1) ?? "";
    if (path.length === 0 || !(known(last) || (run.code && saysBlock))) {
      between += run.text;
      continue;
    }
    const before = paths.at(-1);
    // "The `a` `b` block" and "the `b` block within `a`" are both `a.b`.
    if (before && isBlank({ text: between })) before.push(...path);
    else if (before && WITHIN.test(between)) before.unshift(...path);
    else if (!before || /^(?:,|\/|,? (?:and|or|&))(?: the)?$/.test(between.trimEnd())) paths.push(path);
    between = "";
  }
  return paths.length > 0 ? paths : plainPaths(flatText(runs), known);
}

/** "Health Check Configuration Block" is `health_check`, and "Rule Action" may be `action` within `rule`. */
function plainPaths(text: string, known: Known): Path[] {
  const parts = text.length > 200 ? [] : text.split(/, (?:and )?| and /);
  const paths = parts.flatMap((part) => {
    const words = part.split(/\W+/).filter(Boolean);
    if (words.length > MOST_WORDS) return [];
    const first = words.findIndex((word) => !AROUND_NAME.test(word));
    const last = words.findLastIndex((word) => !AROUND_NAME.test(word));
    if (first < 0)
      return words.length <= 2
        ? words
            .flatMap((word) => known(word) ?? [])
            .slice(0, 1)
            .map((name) => [name])
        : [];
    // A name may end in a word such as "settings".
    for (let end = words.length; end > last + 1; end--) {
      const name = known(words.slice(first, end).join("_"));
      if (name) return [[name]];
    }
    const path = pathOf(words.slice(first, last + 1), known) ?? pathOf(words.slice(first, last + 2), known);
    return path ? [path] : [];
  });
  return paths.length === parts.length ? paths : [];
}

/** The words as a row of names, each as long as it can be. */
function pathOf(words: string[], known: Known): Path | undefined {
  if (words.length === 0) return [];
  for (let start = 0; start < words.length; start++) {
    const name = known(words.slice(start).join("_"));
    if (name === undefined) continue;
    const before = pathOf(words.slice(0, start), known);
    return before && [...before, name];
  }
  return undefined;
}
