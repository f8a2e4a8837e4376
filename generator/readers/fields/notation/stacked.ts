// Types that stand one below the other, or in code side by side, are alternatives.
import { flatText, isBlank, type Run } from "../../markup/runs.js";
import { typeInEnglish } from "../vocabulary/languages/index.js";
import { IS_REMARK } from "../vocabulary/type-words.js";
import { LIST_NAMES, scalarNamed } from "./scalars.js";

/** A format or a link on the second line only says more of the first, so each must be one of JSON's own kinds. */
function isKind(runs: Run[], index: number): boolean {
  const word = /^(\w+)(?:\[\]| of \w+|<\w+>)?$/.exec(typeInEnglish(flatText(runs)))?.[1]?.toLowerCase() ?? "";
  if (LIST_NAMES.has(word)) return index > 0 || flatText(runs).length > word.length;
  return scalarNamed(word)?.open === false && !word.startsWith("enum");
}

export function stackedAsUnion(runs: Run[]): Run[] {
  const lines: Run[][] = [[]];
  for (const run of runs) {
    if (run.text === "\n" || (run.code && lines.at(-1)?.at(-1)?.code)) lines.push([]);
    if (!isBlank(run)) lines.at(-1)?.push(run);
  }
  const members = lines.filter((line) => line.length > 0);
  const [first = [], ...others] = members;
  if (others.length > 0 && isKind(first, 0) && others.every((line) => IS_REMARK.test(flatText(line)))) return first;
  if (others.length === 0 || !(members.every(isKind) || members.every((line) => /^(["']).*\1$/.test(flatText(line)))))
    return runs;
  return members.flatMap((member, index) => (index === 0 ? member : [{ text: " | " }, ...member]));
}
