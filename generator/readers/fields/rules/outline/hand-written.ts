// The types and endpoints on a page that a person wrote, where headings name those, their parts, and much else.
import type { Finding } from "../../../../diagnostics/diagnostic.js";
import { anchorKey } from "../../../../model/address.js";
import { ancestryOf, hasFields, type Page, type Section } from "../../section.js";
import { normalLabel } from "../../vocabulary/labels.js";
import { CHANGELOG, CHANGELOG_ENTRY, MIGRATION } from "../../vocabulary/lists.js";
import { cutAtRoutes } from "../endpoints/cuts.js";
import { typeNameOfRoute } from "../endpoints/paths.js";
import { indexedRoutes, withoutCommands } from "../endpoints/routes.js";
import { fieldsInProse } from "../findings.js";
import { statementsIn } from "../presence/conventions.js";
import { addListings, type Outline } from "./lists.js";
import { isWorthDeclaring, mayBeLinked, mentionsIn } from "./mentions.js";
import { keepNamesakesApart } from "./namesakes.js";
import { placesOf } from "./places.js";
import { familyOf, identityOf, type Topic, topicOf } from "./topic.js";
import { withUnreadFields } from "./unread-fields.js";

export function handWrittenTopics(whole: Section[], findings: Finding[], page: Page): Topic[] {
  const sections = cutAtRoutes(withoutCommands(whole.filter((section) => !isHistory(section))));
  const mentions = mentionsIn(sections);
  const { places, topics } = placesOf(sections, mentions, page.path);
  const outline: Outline = { topics, findings };
  for (const section of sections) addListings(outline, section, places.get(section) ?? { namespace: "" });

  const all = topics.flatMap(familyOf);
  const statements = statementsIn(sections);
  for (const own of all.flatMap(({ fields }) => fields)) own.statement = statements.get(own.list.records[0]);
  const indexed = topics.some(({ routes }) => routes.length > 0) ? [] : sections.flatMap(indexedEndpoints);
  if (!all.some(describesData)) return indexed;
  for (const { line } of withUnreadFields(sections, page)) findings.push(fieldsInProse(line));

  const described = new Set(all.filter(({ fields }) => fields.length > 0).map(({ name }) => anchorKey(name)));
  const kept = topics.flatMap((topic): Topic[] => {
    if (topic.name === "") return [];
    if (topic.routes.length + topic.parts.length > 0 || isWorthDeclaring(topic, mentions, described)) return [topic];
    return mayBeLinked(topic) ? [Object.assign(topic, { onDemand: true })] : [];
  });
  keepNamesakesApart(kept);
  return [...kept.flatMap(familyOf), ...indexed];
}

/** What such a section shows may be gone. "Changelog" alone may be one of the API's resources. */
function isHistory(section: Section): boolean {
  const isBelow = (pattern: RegExp): boolean => ancestryOf(section).some(({ title }) => pattern.test(title));
  return (isBelow(CHANGELOG_ENTRY) && isBelow(CHANGELOG)) || (isBelow(MIGRATION) && !hasFields(section));
}

/** An empty list that has no place for types is more likely some tool's index than a type without fields. */
function describesData({ fields, values, routes }: Topic): boolean {
  const asksType = (label: string): boolean => /\btype\b/.test(normalLabel(label));
  return (
    values.length + routes.length > 0 ||
    fields.some(({ list }) => list.records.length > 0 || list.labels.some(asksType))
  );
}

/** The rows of a table of routes, of which the page says no more. */
function indexedEndpoints(section: Section): Topic[] {
  return indexedRoutes(section).map((route) => ({
    ...topicOf(identityOf(typeNameOfRoute(route.method, route.path), ""), route.line),
    routes: [route],
  }));
}
