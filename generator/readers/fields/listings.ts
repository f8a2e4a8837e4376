// What the prose under a heading says in place of a table: the type it stands for, its values, its alternatives.
import { type AnyNode, isTag } from "domhandler";
import { outermost } from "../markup/html.js";
import { flatText, isBlank, linesOf, type Run, runsOf, textIn } from "./page/runs.js";
import type { Section } from "./page/sections.js";

const ONE_OF = /\b(?:one|any|either) ?of\b|\beither\b|\b(?:possible|allowed|valid) values\b|^Implementing Classes$/i;
const PLAIN_NAMES = /\b[Oo]ne of:? ([A-Z]\w*(?:(?:,? or |, )[A-Z]\w*){1,60})\.?$/;

/** The items of the list that a node is or holds. */
export function itemsOf(node: AnyNode): Run[][] {
  if (!isTag(node)) return [];
  return outermost(node, "li").map((item) => runsOf(item.children));
}

/** What follows "one of": the items of a list, the links down a table, or the names in the rest of the sentence. */
export function listedAlternatives(sections: Section[]): Run[][] {
  for (const { title, prose, tables } of sections) {
    let announced = ONE_OF.test(title);
    for (const node of prose) {
      const runs = runsOf([node]);
      if (runs.every(isBlank)) continue;
      const items = itemsOf(node);
      if (announced && items.length > 0) return items.map(headOf);
      announced = ONE_OF.test(flatText(runs));
      const inline = announced ? listAfter(runs, ONE_OF) : [];
      if (inline.length > 1) return inline.map((run) => [run]);
      const plain = PLAIN_NAMES.exec(flatText(runs))?.[1];
      if (plain) return plain.split(/,? or |, /).map((text) => [{ text }]);
    }
    const cells = tables[0]?.table.rows.map(({ cells }) => headOf(runsOf(cells[0] ?? []))) ?? [];
    if (announced && cells.length > 0 && cells.every(([run]) => run?.href)) return cells;
  }
  return [];
}

/** An item without the explanation that may follow it. */
function headOf(item: Run[]): Run[] {
  const first = item.find((run) => !isBlank(run));
  if (first && (first.href || first.code || first.strong)) return [first];
  return [{ text: flatText(item).split(/ [-–—] |: /)[0] ?? "" }];
}

/** The code spans or links that follow a phrase, if they are all the rest of its sentence. */
export function listAfter(runs: Run[], phrase: RegExp): Run[] {
  const start = runs.findIndex((run) => !run.code && phrase.test(run.text));
  const opening = runs[start]?.text.split(phrase).at(-1) ?? "";
  if (start < 0 || !/^\s*(?:(?:the following|these)(?: \w+)?|an?)?[\s:]*$/.test(opening.slice(0, 80))) return [];
  const items: Run[] = [];
  for (const run of runs.slice(start + 1)) {
    const text = run.text.replace(/\(default\)/i, "").trim();
    if (run.code || run.href) items.push(run);
    else if (/^[.;)](?!\.)/.test(text) || (run.text === "\n" && items.length > 0)) break;
    else if (!/^[,|/:]? ?(?:or|and)?(?: ?an?)?$/.test(text)) return [];
  }
  return items;
}

/** The notation in crd-ref-docs's "Underlying type: T", or in gen-crd-api-reference-docs's "Name (T alias)". */
export function underlyingType([section]: Section[]): Run[] | undefined {
  const inTitle = /^\S+ \((.*) alias\)$/.exec(section?.title ?? "")?.[1];
  if (inTitle) return [{ text: inTitle }];
  const line = section?.prose.find((node) => textIn([node]).startsWith("Underlying type:"));
  if (!line) return undefined;
  const runs = runsOf([line]).map((run) => ({ ...run, text: run.text.replace("Underlying type:", "") }));
  // Without a blank line, the description follows in the same paragraph.
  const start = runs.findIndex((run) => !isBlank(run));
  const end = runs.findIndex((run, index) => index > start && !isBlank(run) && !run.emphasis && !run.code && !run.href);
  const isMarkedUp = runs[start]?.emphasis || runs[start]?.code;
  return isMarkedUp && end >= 0 ? runs.slice(0, end) : runs;
}

/** The items of crd-ref-docs's list "Validation:". */
export function validationOf([section]: Section[]): string[] {
  const blocks = section?.prose.filter((node) => textIn([node]) !== "") ?? [];
  const label = blocks.findIndex((node) => textIn([node]).endsWith("Validation:"));
  const list = label < 0 ? undefined : blocks[label + 1];
  return list ? itemsOf(list).flatMap(linesOf) : [];
}

/** The types named in "Extends A and B." */
export function listedBases([section]: Section[]): Run[] {
  const phrase = /(?:^|\. )(?:extends|inherits(?: (?:all )?(?:fields|properties))? from)\b/i;
  const inProse = section?.prose.flatMap((node) => listAfter(runsOf([node]), phrase)) ?? [];
  const inTitle = / \(?extends (\w+)\)?$/.exec(section?.title ?? "")?.[1];
  return inTitle ? [{ text: inTitle }] : inProse;
}
