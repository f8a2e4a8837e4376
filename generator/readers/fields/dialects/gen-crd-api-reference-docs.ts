// gen-crd-api-reference-docs: "(Optional)" opens the description of each field whose comment has `+optional`.
import { isTag } from "domhandler";
import type { Dialect } from "../rules/context.js";
import { exactName, isGroupVersion } from "../rules/headings.js";
import { generatedTopics, headingsAtTypeLevel } from "../rules/outline/generated.js";
import { byCustom } from "../rules/presence/custom.js";
import { word } from "../rules/presence/presence.js";
import { hasFields, type Section, says } from "../section.js";
import { generated } from "./generated.js";

const OPTIONAL = /^(?:\(Members of [^()]*\) ?)?\(Optional\)/;

export const genCrdApiReferenceDocs: Dialect = {
  ...generated,
  claims: (sections) =>
    sections.some(
      (section) => says(section, /^\( ?Appears on:/) || (versionOf(section) !== undefined && hasFields(section)),
    ),
  outline: (sections) => generatedTopics(sections, { ofTypes: headingsAtTypeLevel(sections), versionOf }),
  // It repeats the whole of a `spec` type in that field's description.
  field: (field) => ({
    ...field,
    description: field.description.filter((node) => !isTag(node) || node.name !== "table"),
  }),
  presenceIn: (field) => (OPTIONAL.test(field.text) ? word(false, "its description") : generated.presenceIn(field)),
  unmarked: (tally) => byCustom(tally, tally.words > 0),
};

/** Each heading has the id `<API version>.<name>`. */
function versionOf({ anchors, title }: Section): string | undefined {
  const suffix = `.${exactName(title)}`;
  const versions = anchors.filter((anchor) => anchor.endsWith(suffix)).map((anchor) => anchor.slice(0, -suffix.length));
  return versions.find(isGroupVersion)?.replace(/^\//, "");
}
