// Which headings without fields are types. Most are not: "Introduction", "Errors", "Rate limits".

import { anchorKey } from "../../../../model/address.js";
import { flatText, type Run, textIn } from "../../../markup/runs.js";
import { singulars } from "../../notation/names.js";
import { isScalarName } from "../../notation/scalars.js";
import { fieldListsIn, hasFields, type Section } from "../../section.js";
import { OF_AN_ENUM } from "../../vocabulary/headings.js";
import { OF_A_TYPE } from "../../vocabulary/prose.js";
import { labelIn } from "../labels.js";
import { listedAlternatives } from "../listings.js";
import type { Topic } from "./topic.js";

/** The keys of all that the page's fields and unions give as types: words, phrases and anchors. */
export function mentionsIn(sections: Section[]): Set<string> {
  const mentions = new Set<string>();
  const withFields = new Set(sections.filter(hasFields).map(({ title }) => anchorKey(title)));
  const add = (runs: Run[]): void => {
    const text = flatText(runs);
    const anchors = runs.map(({ href }) => href?.split("#")[1] ?? "");
    const phrases = [text, ...text.split(/[^\p{L}\p{N}_.]+/u), ...runs.map((run) => run.text), ...anchors];
    for (const phrase of phrases.flatMap((one) => [one, ...singulars(one)])) mentions.add(anchorKey(phrase));
  };
  for (const { type } of sections.flatMap(fieldListsIn).flatMap(({ records }) => records)) add(type);
  for (const section of sections) {
    const alternatives = listedAlternatives([section]);
    // Alternatives are types where one of them has fields. Else they may be links to chapters.
    if (alternatives.some((runs) => withFields.has(anchorKey(flatText(runs))))) alternatives.forEach(add);
  }
  mentions.delete("");
  return mentions;
}

/** Whether a one-word heading's prose speaks of it as a type: "This object represents…", "Has no fields." */
export function saysItIsType({ title, prose }: Section): boolean {
  return /^[A-Z]\w*$/.test(title) && OF_A_TYPE.test(textIn(prose));
}

/** A table of values that nothing on its page uses as a type. A description or another page may link to it. */
export function mayBeLinked({ values: [list], routes }: Topic): boolean {
  return (
    routes.length === 0 &&
    list !== undefined &&
    list.items.length > 0 &&
    list.items.every(({ value }) => /^\S+$|<</.test(flatText(value)))
  );
}

/** `described` has the keys of the types that have fields. */
export function isWorthDeclaring(topic: Topic, mentions: Set<string>, described: Set<string>): boolean {
  if (topic.fields.length > 0) return true;
  const key = anchorKey(topic.name);
  const spellings = [key, ...singulars(key)];
  // A chapter about a type, or about how strings and dates are written.
  if (spellings.some((spelling) => described.has(spelling))) return false;
  if (topic.values.length === 0 && spellings.some(isScalarName)) return false;
  const titles = topic.sections.map(({ title }) => title);
  const anchors = [...titles.slice(0, 1), ...(topic.sections[0]?.anchors ?? [])];
  if ([topic.name, ...anchors].some((name) => mentions.has(anchorKey(name)))) return true;
  // "Embed types" lists the values of an embed type.
  if (topic.values.length > 0 && /\s/.test(titles[0] ?? "") && spellings.some((one) => mentions.has(one))) return true;
  const saysEnum = titles.some((title) => OF_AN_ENUM.test(title) || labelIn(title)?.kind === "values");
  const isOneName = titles[0]?.includes(topic.name) === true && /^[A-Z]/.test(topic.name);
  if (topic.values.length > 0)
    return saysEnum || (isOneName && topic.values.some(({ subject }) => subject === "values"));
  if (described.size === 0 || !isOneName) return false;
  const members = listedAlternatives(topic.sections).map((runs) => anchorKey(flatText(runs)));
  const isType = (member: string): boolean => described.has(member) || mentions.has(member);
  if (members.some((member) => described.has(member)) && members.every(isType)) return true;
  if (topic.sections[0] && topic.sections[0].level > 1 && saysItIsType(topic.sections[0])) return true;
  return topic.sections[0]?.level !== 1 && titles[0] === topic.name && /^[A-Z][a-z]+[A-Z][a-z]/.test(topic.name);
}
