// Which sentence of the prose before a list introduces it.
import { type AnyNode, isTag } from "domhandler";
import { flatText, joined, type Run, runsOf, sliced } from "../../../markup/runs.js";
import * as words from "../../vocabulary/terraform.js";
import { type Known, pathsIn } from "./introductions.js";

const LONGEST_INTRODUCTION = 2000;

export function introductionIn(prose: AnyNode[], known: Known): Run[] | undefined {
  const sentences = prose.flatMap(sentencesOf);
  const openers = sentences.filter(opensList);
  const sentence = openers.findLast((runs) => namesBlock(runs, known)) ?? openers.at(-1);
  if (!sentence || !words.OF_THIS_BLOCK.test(flatText(sentence)) || pathsIn(sentence, known).length > 0)
    return sentence;
  // "You may add one `x` block. The block contains:"
  const name = sentences
    .slice(0, sentences.indexOf(sentence))
    .flatMap((runs) => runs.filter(({ code }, at) => code && /^ blocks?\b/.test(runs[at + 1]?.text ?? "")))
    .at(-1);
  return name ? [name, { text: flatText(sentence).replace(words.OF_THIS_BLOCK, " block") }] : sentence;
}

function sentencesOf(node: AnyNode): Run[][] {
  const runs = isTag(node) && node.name === "p" ? sliced(runsOf([node]), 0, LONGEST_INTRODUCTION) : [];
  if (words.IS_A_NOTE.test(flatText(runs))) return [];
  // "The `rule` block sets a rule. It supports:" is one introduction.
  const starts = [...joined(runs).matchAll(/\. +(?=[A-Z])(?!It |They |Each (?:block|element|entry|item|one)|These )/g)];
  return [0, ...starts.map(({ index }) => index + 2)].map((start, at, all) => sliced(runs, start, all[at + 1]));
}

function opensList(runs: Run[]): boolean {
  const text = flatText(runs);
  return (
    words.DESCRIBES_BLOCK.test(text) ||
    words.OPENS_LIST.test(text.slice(-200)) ||
    (text !== "" && runs.every((run) => run.code || run.strong || run.text.trim() === ""))
  );
}

export const namesCase = (text: string): boolean =>
  words.NAMES_A_CASE.test(text) && !words.DESCRIBES_BLOCK.test(text) && !/^\S+ (?:\S+ ){1,2}blocks?\b/.test(text);

function namesBlock(runs: Run[], known: Known): boolean {
  const text = flatText(runs);
  return words.DESCRIBES_BLOCK.test(text) || (!namesCase(text) && pathsIn(runs, known).length > 0);
}
