// crd-ref-docs, with its Markdown renderer.
import type { Dialect } from "../rules/context.js";
import { isGroupVersion } from "../rules/headings.js";
import { fieldListsIn, type Section, says } from "../section.js";
import { normalLabel, SPELLINGS } from "../vocabulary/labels.js";
import { generated } from "./generated.js";

export const crdRefDocs: Dialect = { ...generated, claims };

const TYPE_LABELS = new Set(SPELLINGS.type.split(", "));

/** It puts a field's type beside its name. */
function claims(sections: Section[]): boolean {
  if (sections.some((section) => says(section, /^(?:Appears in|Underlying type):/))) return true;
  const lacksTypeLabel = sections
    .flatMap(fieldListsIn)
    .some(({ labels }) => !labels.some((label) => TYPE_LABELS.has(normalLabel(label))));
  return lacksTypeLabel && sections.some(({ title }) => isGroupVersion(title));
}
