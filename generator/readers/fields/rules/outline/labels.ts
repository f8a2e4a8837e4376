// "Response", "Options" and "Note" label a part of a type on one page, and are types' names on another.

import { anchorKey } from "../../../../model/address.js";
import { groupedBy } from "../../../../model/order.js";
import { hasFields, type Section } from "../../section.js";
import { NAMES_ROUTE } from "../../vocabulary/endpoints.js";
import { NEVER_A_NAME, OF_AN_OBJECT, OVER_TYPES } from "../../vocabulary/headings.js";
import { plainWords } from "../../vocabulary/labels.js";
import { type Label, labelIn, looseLabelIn } from "../labels.js";
import { saysItIsType } from "./mentions.js";
import type { Topic } from "./topic.js";

interface Around {
  /** The type or endpoint that it would belong to. */
  owner?: Topic;
  inEndpoint: boolean;
  /** It has a route, itself or under a label. */
  hasRoutes: boolean;
}

/** Gives a heading's label, or undefined where it is a name. `mentions` has the keys of what fields give as types. */
export function labelsOn(
  sections: Section[],
  mentions: Set<string>,
): (section: Section, around: Around) => Label | undefined {
  const titles = groupedBy(sections, ({ title }) => anchorKey(title));
  const parentsOfTypes = new Set(
    sections.filter((one) => hasFields(one) && !labelIn(one.title)).map(({ parent }) => parent),
  );
  const parentsOfObjects = new Set(
    sections.filter(({ title }) => OF_AN_OBJECT.test(title) && !labelIn(title)).map(({ parent }) => parent),
  );
  return (section, { owner, inEndpoint, hasRoutes }) => {
    const { title, parent } = section;
    const hasOwner = owner !== undefined;
    const loose = looseLabelIn(title, inEndpoint && !hasRoutes ? owner?.sections[0]?.title : "");
    const isMentioned = mentions.has(anchorKey(title)) && hasFields(section);
    // An endpoint may be called "List errors" or "Get status".
    const isEndpoint = hasRoutes && !labelIn(title) && !NAMES_ROUTE.test(plainWords(title));
    if ((inEndpoint || hasRoutes) && loose && !isEndpoint && !isMentioned && (hasOwner || loose.part || hasRoutes))
      return loose;
    const label =
      labelIn(title) ??
      (hasOwner && !isEndpoint && loose?.part && NEVER_A_NAME.test(plainWords(title)) ? loose : undefined);
    // A label recurs under each type, where a name is given once.
    if (!label || label.kind === "values" || titles.get(anchorKey(title))?.length !== 1) return label;
    if (mentions.has(anchorKey(title)) && (label.kind !== "aside" || hasFields(section))) return undefined;
    if (OF_AN_OBJECT.test(title) && parentsOfObjects.has(parent)) return undefined;
    if (label.kind === "code" || NEVER_A_NAME.test(title)) return label;
    const isAmongTypes = OVER_TYPES.test(parent?.title ?? "") || (parentsOfTypes.has(parent) && !title.includes(" "));
    if (isAmongTypes && (hasFields(section) || saysItIsType(section))) return undefined;
    return !hasOwner && (label.kind === "input" || label.kind === "part") ? undefined : label;
  };
}
