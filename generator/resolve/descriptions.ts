// Finishes descriptions, once it is known which types are generated.

import type { Declaration } from "../model/module.js";
import { codeSpan, type Prose, replaceTypeLinks, typeLink } from "../model/prose.js";
import { looseName, withoutArity } from "../model/source-name.js";
import type { Description } from "../model/type-doc.js";
import type { Candidate } from "./candidates.js";

const OPENS_DEPRECATED = /^[*_>\s\\]*(Deprecated|DEPRECATED)(?![\p{L}\p{N}])/u;

/** The function that it gives changes a declaration in place. */
export function describerOf(generated: Candidate[]): (declaration: Declaration) => Declaration {
  const bySource = new Map(generated.flatMap((type) => [[looseName(type.source), type] as const]));
  for (const type of generated) bySource.set(type.source, type);

  const linked = (prose: Prose): Prose =>
    replaceTypeLinks(prose, (target, text) => {
      const type = bySource.get(target) ?? bySource.get(looseName(target));
      if (!type) return codeSpan(text);
      const isItsName = `.${withoutArity(type.source)}`.endsWith(`.${text.replace(/<[^<>]*>/g, "")}`);
      return typeLink([type.module, type.name, type.source].join("#"), isItsName ? "" : text);
    });

  const finished = (description: Description): Description => {
    const { summary, remarks, examples, deprecated } = description;
    return {
      summary: summary && linked(summary),
      remarks: remarks && linked(remarks),
      examples: examples?.map(linked),
      deprecated:
        deprecated === undefined ? (OPENS_DEPRECATED.test(summary ?? "") ? "" : undefined) : linked(deprecated),
      default: description.default,
      inferred: description.inferred,
    };
  };

  return (declaration) => {
    const members =
      declaration.kind === "enum" ? declaration.members : declaration.kind === "alias" ? [] : declaration.fields;
    for (const item of [declaration, ...members]) item.description = finished(item.description);
    return declaration;
  };
}
