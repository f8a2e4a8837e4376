// Which headings of a hand-written page name types or endpoints, and where each other section belongs.

import { anchorKey } from "../../../../model/address.js";
import { groupedBy } from "../../../../model/order.js";
import { isTypedTable } from "../../record.js";
import { ancestryOf, fieldListsIn, hasFields, type Section } from "../../section.js";
import { OF_AN_OBJECT, PART_OF_A_TYPE } from "../../vocabulary/headings.js";
import { NO_REFERENCE } from "../../vocabulary/lists.js";
import { typeNameOfRoute } from "../endpoints/paths.js";
import { hasRoute, routesOf } from "../endpoints/routes.js";
import { nameIn, pageName, pascalCase, versionIn } from "../headings.js";
import { type Label, looseLabelIn, within } from "../labels.js";
import { labelsOn } from "./labels.js";
import { identityOf, type Passage, type Topic, topicOf } from "./topic.js";

/** Where a section stands: in which API version, in which type, and below which of that type's labels. */
export interface Place {
  namespace: string;
  owner?: Topic;
  label?: Label;
  /** The place above, where its heading may only group some of the fields there: "Paging" below "Parameters". */
  group?: Place;
}

/** A topic whose heading gives no name has "" for one. `path` is the page's. */
export function placesOf(
  sections: Section[],
  mentions: Set<string>,
  path: string,
): { places: Map<Section, Place>; topics: Topic[] } {
  const places = new Map<Section, Place>();
  const topics: Topic[] = [];
  const labelOf = labelsOn(sections, mentions);
  const subtitles = routeSubtitles(sections);
  const withRoutes = new Set(sections.filter(hasRoute).flatMap((section) => upToTheEndpoint(section, subtitles)));
  const endpoints = new Set<Topic | undefined>();
  let last: Topic | undefined;

  const added = (name: string, section: Section, { namespace, owner }: Place): Place => {
    last = { ...topicOf(identityOf(name, namespace), section.line), above: owner };
    topics.push(last);
    return { namespace, owner: last };
  };

  const placeOf = (section: Section): Place => {
    const { title, titleRuns, level, parent, routes } = section;
    const outer = (parent && places.get(parent)) ?? { namespace: "" };
    const version = versionIn(title);
    if (version !== undefined) return { namespace: version };
    if (subtitles.has(section)) return outer;
    // "Fields" may follow its type's heading on the same level.
    const peer = last?.sections[0]?.level === level || (endpoints.has(last) && isOnlyFrame(last)) ? last : undefined;
    const endpoint = [peer, outer.owner].find((topic) => endpoints.has(topic));
    const isRoute = routes.some(({ inTitle }) => inTitle);
    const label = isRoute
      ? undefined
      : labelOf(section, {
          owner: peer ?? outer.owner,
          inEndpoint: endpoint !== undefined,
          hasRoutes: withRoutes.has(section),
        });
    if (label) {
      // Within an endpoint, "Limitations" may stand between its heading and its labels.
      const isPeers =
        peer &&
        !label.part &&
        !withRoutes.has(section) &&
        label.required === undefined &&
        (mentions.has(anchorKey(peer.name)) || OF_AN_OBJECT.test(peer.sections[0]?.title ?? ""));
      const owner = (!isPeers && endpoint) || (peer ?? outer.owner);
      const place = { ...outer, owner, label: within(owner === outer.owner ? outer.label : undefined, label) };
      if (owner || !(label.part || label.kind === "fields")) return place;
      // A page that has only labels is named by its file.
      const [top] = ancestryOf(section).slice(-1) as [Section];
      places.set(top, added(pageName(path), top, outer));
      return { ...place, owner: last };
    }
    const name = (level === 0 ? undefined : typeNameIn(section, mentions)) ?? "";
    if (
      name !== "" &&
      outer.owner?.name === name &&
      outer.owner.fields.length === 0 &&
      !endpoints.has(outer.owner) &&
      outer.owner.sections.every(({ listings }) => listings.length === 0)
    )
      return { ...outer, label: undefined };
    if (level === 0 && !withRoutes.has(section))
      return hasFields(section) ? added(pageName(path), section, outer) : outer;
    const isGroup =
      outer.label &&
      outer.label.kind !== "aside" &&
      !mentions.has(anchorKey(name)) &&
      !OF_AN_OBJECT.test(title) &&
      !titleRuns.some(({ code }) => code) &&
      !withRoutes.has(section);
    return { ...added(name, section, outer), group: isGroup ? outer : undefined };
  };

  for (const section of sections) {
    const place = placeOf(section);
    places.set(section, place);
    if (place.label?.kind !== "part") place.owner?.sections.push(section);
    place.owner?.passages.push({ section, label: place.label });
    if (withRoutes.has(section) && place.owner) endpoints.add(place.owner);
  }
  const found = topics.filter((topic) => endpoints.has(topic));
  for (const topic of found) topic.routes = routesOf(topic.passages, false);
  // Some pages show their routes only in examples. A type's page may show one in passing.
  if (found.every(({ routes }) => routes.length === 0)) {
    for (const topic of found.filter(
      ({ passages }) => !passages.some(({ label }) => label?.kind === "fields" && !label.part) && !isGuide(passages),
    ))
      topic.routes = routesOf(topic.passages, true);
  }
  found.forEach(nameEndpoint);
  return { places, topics };
}

/** A component that holds an endpoint and stands below no heading. The labels after it are the endpoint's. */
function isOnlyFrame(topic: Topic | undefined): boolean {
  return topic?.sections[0]?.level === 0.5;
}

function isGuide([own]: Passage[]): boolean {
  return own !== undefined && ancestryOf(own.section).some(({ title }) => NO_REFERENCE.test(title));
}

/** The headings that only show the route of the one above them. The lists are under other, higher headings. */
function routeSubtitles(sections: Section[]): Set<Section> {
  const titled = sections.flatMap((section, index) =>
    section.routes.some(({ inTitle }) => inTitle) ? [{ section, next: sections[index + 1] }] : [],
  );
  const lone = [...groupedBy(titled, ({ section }) => String(section.parent?.index)).values()].flatMap((group) =>
    group.length === 1 ? group : [],
  );
  const isSubtitle = ({ section: { level, parent, listings }, next }: (typeof lone)[number]): boolean =>
    (parent?.level ?? 0) > 0 &&
    listings.length === 0 &&
    next !== undefined &&
    next.level < level &&
    [next, parent].some((one) => looseLabelIn(one?.title ?? ""));
  return new Set(lone.filter(isSubtitle).map(({ section }) => section));
}

/** A section with a route, and the labels that it lies under, and the heading over those. */
function upToTheEndpoint(section: Section, subtitles: Set<Section>): Section[] {
  const isLabel =
    subtitles.has(section) ||
    (section.routes.every(({ inTitle }) => !inTitle) && looseLabelIn(section.title) !== undefined);
  return isLabel && section.parent && section.parent.level > 0
    ? [section, ...upToTheEndpoint(section.parent, subtitles)]
    : [section];
}

/** "Order - Tax line properties" is a part of `Order`. */
function typeNameIn({ title, titleRuns }: Section, mentions: Set<string>): string | undefined {
  const name = nameIn(titleRuns, title, mentions);
  const part = pascalCase(PART_OF_A_TYPE.exec(title)?.[1] ?? "");
  return name && part ? `${name}.${part}` : name;
}

/** Its route names an endpoint whose heading is too long for a name, is only the method, or is not in Latin letters. */
function nameEndpoint(topic: Topic): void {
  const [route] = topic.routes;
  const isName =
    (/^[\p{Script=Latin}\d_$.]+$/u.test(topic.name) || (topic.name !== "" && hasEnglishTable(topic))) &&
    anchorKey(topic.name) !== route?.method.toLowerCase() &&
    (/^[^a-z\d_$]/.test(topic.name) || topic.sections[0]?.title === topic.name);
  if (route && !isName) Object.assign(topic, identityOf(typeNameOfRoute(route.method, route.path), topic.namespace));
}

/** Programs rely on the name that such a table has from its heading, in any script. */
function hasEnglishTable({ sections }: Topic): boolean {
  return sections.flatMap(fieldListsIn).some((list) => isTypedTable(list) && /^[ -~]*$/.test(list.labels.join("")));
}
