// The types on a generator's page, where a heading is a type's exact name.
import { groupedBy } from "../../../../model/order.js";
import { fieldListsIn, hasFields, itemListsIn, type Section, says } from "../../section.js";
import { OPENS_TYPE } from "../../vocabulary/prose.js";
import { exactName, versionIn } from "../headings.js";
import { labelIn } from "../labels.js";
import { identityOf, type Topic, topicOf } from "./topic.js";

export interface Headings {
  /** Those that are types' names. */
  ofTypes: Section[];
  /** The API version of a type, where its own heading tells it. */
  versionOf?: (section: Section) => string | undefined;
  /** Whether a heading that names no type ends the type above it. Others are part of that type's comment. */
  endsType?: (section: Section) => boolean;
}

export function generatedTopics(sections: Section[], { ofTypes, versionOf, endsType }: Headings): Topic[] {
  const topics: Topic[] = [];
  const typeHeadings = new Set(ofTypes);
  let namespace = "";
  let current: Topic | undefined;
  for (const section of sections) {
    const name = typeHeadings.has(section) ? exactName(section.title) : undefined;
    const version = name === undefined ? versionIn(section.title) : undefined;
    if (name !== undefined) {
      current = topicOf(identityOf(name, versionOf?.(section) ?? namespace), section.line);
      topics.push(current);
    } else if (version !== undefined || endsType?.(section)) [namespace, current] = [version ?? namespace, undefined];
    if (current) attach(current, section);
  }
  return topics;
}

export function attach(topic: Topic, section: Section): void {
  topic.sections.push(section);
  topic.values.push(...itemListsIn(section));
  // Any list before the generator's own is part of the type's comment.
  const list = fieldListsIn(section).at(-1);
  if (list && topic.fields.length === 0) topic.fields.push({ list });
}

/** Comments may hold headings of their own, so a type's heading is told by the level that most have. */
export function headingsAtTypeLevel(sections: Section[]): Section[] {
  const named = sections.filter(({ title }) => exactName(title) !== undefined);
  const certain = named.filter((section) => section.listings.length > 0 || says(section, OPENS_TYPE));
  const unlabelled = certain.filter(({ title }) => !labelIn(title));
  const levels = [...groupedBy(unlabelled.length > 0 ? unlabelled : certain, ({ level }) => String(level)).values()];
  const level = levels.sort((a, b) => b.length - a.length)[0]?.[0].level;
  return named.filter((section) => section.level === level || (hasFields(section) && !labelIn(section.title)));
}
