// "Response", "Options" and "Note" label a part of a type on one page, and are types' names on another.
import { groupedBy } from "../../../../model/order.js";
import { hasFields, type Section } from "../../section.js";
import { NEVER_A_NAME, OF_AN_OBJECT, OVER_TYPES } from "../../vocabulary/headings.js";
import { type Label, labelIn, nameKey } from "../headings.js";
import { saysItIsType } from "./mentions.js";

/** Gives a heading's label, or undefined where it is a name. `mentions` has the keys of what fields give as types. */
export function labelsOn(
  sections: Section[],
  mentions: Set<string>,
): (section: Section, hasOwner: boolean) => Label | undefined {
  const titles = groupedBy(sections, ({ title }) => nameKey(title));
  const parentsOfTypes = new Set(
    sections.filter((one) => hasFields(one) && !labelIn(one.title)).map(({ parent }) => parent),
  );
  const parentsOfObjects = new Set(
    sections.filter(({ title }) => OF_AN_OBJECT.test(title) && !labelIn(title)).map(({ parent }) => parent),
  );
  return (section, hasOwner) => {
    const { title, parent } = section;
    const label = labelIn(title);
    // A label recurs under each type, where a name is given once.
    if (!label || label.kind === "values" || titles.get(nameKey(title))?.length !== 1) return label;
    if (mentions.has(nameKey(title)) && (label.kind !== "aside" || hasFields(section))) return undefined;
    if (OF_AN_OBJECT.test(title) && parentsOfObjects.has(parent)) return undefined;
    if (label.kind === "code" || NEVER_A_NAME.test(title)) return label;
    const isAmongTypes = OVER_TYPES.test(parent?.title ?? "") || (parentsOfTypes.has(parent) && !title.includes(" "));
    if (isAmongTypes && (hasFields(section) || saysItIsType(section))) return undefined;
    return !hasOwner && (label.kind === "input" || label.kind === "part") ? undefined : label;
  };
}
