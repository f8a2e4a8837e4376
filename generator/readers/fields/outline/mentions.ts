// Which headings without fields are types. Most are not: "Introduction", "Errors", "Rate limits".
import { holdsFields, nameCellOf, typeColumn } from "../cells.js";
import { labelIn, nameKey } from "../headings.js";
import { listedAlternatives } from "../listings.js";
import { singulars } from "../notation/names.js";
import { isScalarName } from "../notation/scalars.js";
import { flatText, type Run, textIn } from "../page/runs.js";
import type { Section } from "../page/sections.js";
import { cellOf, markedUpRuns } from "../table.js";
import type { Entry } from "./entry.js";

/** The keys of all that the page's fields and unions give as types: words, phrases and anchors. */
export function mentionsIn(sections: Section[]): Set<string> {
  const mentions = new Set<string>();
  const withFields = new Set(
    sections.filter(({ tables }) => tables.some(({ table }) => holdsFields(table))).map(({ title }) => nameKey(title)),
  );
  const add = (runs: Run[]): void => {
    const text = flatText(runs);
    const anchors = runs.map(({ href }) => href?.split("#")[1] ?? "");
    const phrases = [text, ...text.split(/[^\p{L}\p{N}_.]+/u), ...runs.map((run) => run.text), ...anchors];
    for (const phrase of phrases.flatMap((one) => [one, ...singulars(one)])) mentions.add(nameKey(phrase));
  };
  for (const { table } of sections.flatMap((section) => section.tables)) {
    if (!holdsFields(table)) continue;
    const column = typeColumn(table);
    for (const row of table.rows) add(column ? markedUpRuns(cellOf(table, row, column)) : nameCellOf(table, row).rest);
  }
  for (const section of sections) {
    const alternatives = listedAlternatives([section]);
    // Alternatives are types where one of them has fields. Else they may be links to chapters.
    if (alternatives.some((runs) => withFields.has(nameKey(flatText(runs))))) alternatives.forEach(add);
  }
  mentions.delete("");
  return mentions;
}

const OF_A_TYPE =
  /^(?:this (?:object|type|structure|class) (?:represents|describes|contains|is)|(?:an? )?placeholder)\b|\b(?:holds|has) no (?:information|fields|keys|properties|attributes)\b/i;

/** Whether a one-word heading's prose speaks of it as a type: "This object represents…", "Has no fields." */
export function saysItIsType({ title, prose }: Section): boolean {
  return /^[A-Z]\w*$/.test(title) && OF_A_TYPE.test(textIn(prose));
}

/** `described` has the keys of the types that have fields. */
export function isWorthDeclaring(entry: Entry, mentions: Set<string>, described: Set<string>): boolean {
  if (entry.fields.length > 0) return true;
  const key = nameKey(entry.name);
  const spellings = [key, ...singulars(key)];
  // A chapter about a type, or about how strings and dates are written.
  if (spellings.some((spelling) => described.has(spelling))) return false;
  if (entry.values.length === 0 && spellings.some(isScalarName)) return false;
  const titles = entry.sections.map(({ title }) => title);
  const anchors = [...titles.slice(0, 1), ...(entry.sections[0]?.anchors ?? [])];
  if ([entry.name, ...anchors].some((name) => mentions.has(nameKey(name)))) return true;
  // "Embed types" lists the values of an embed type.
  if (entry.values.length > 0 && /\s/.test(titles[0] ?? "") && spellings.some((one) => mentions.has(one))) return true;
  const saysEnum = titles.some((title) => /\benum\b/i.test(title) || labelIn(title)?.kind === "values");
  const isOneName = titles[0]?.includes(entry.name) === true && /^[A-Z]/.test(entry.name);
  if (entry.values.length > 0)
    return saysEnum || (isOneName && entry.values.some(({ columns }) => columns.value === 0));
  if (described.size === 0 || !isOneName) return false;
  const members = listedAlternatives(entry.sections).map((runs) => nameKey(flatText(runs)));
  const isType = (member: string): boolean => described.has(member) || mentions.has(member);
  if (members.some((member) => described.has(member)) && members.every(isType)) return true;
  if (entry.sections[0] && entry.sections[0].level > 1 && saysItIsType(entry.sections[0])) return true;
  return entry.sections[0]?.level !== 1 && titles[0] === entry.name && /^[A-Z][a-z]+[A-Z][a-z]/.test(entry.name);
}
