// Reads references that list fields.
//
//   layouts/    find the field records on a page, and the headings above them
//   dialects/   tell which generator wrote it, if any, and hold that generator's habits as hooks
//   rules/      say what the records mean, with notation/ for types and vocabulary/ for words

import type { Finding } from "../../diagnostics/diagnostic.js";
import { groupedBy } from "../../model/order.js";
import { cutOff } from "../markup/cut-off.js";
import { treeOf } from "../markup/tree.js";
import { type Reading, type Source, skipped } from "../reader.js";
import { claimFields } from "./claim.js";
import { dialectOf } from "./dialects/index.js";
import { withoutDataTables } from "./layouts/data-tables.js";
import { sectionsOf } from "./layouts/sections.js";
import type { Context } from "./rules/context.js";
import { fieldsOf } from "./rules/field.js";
import { sourceOf, type Topic } from "./rules/outline/topic.js";
import { answersIn } from "./rules/presence/answers.js";
import { requirednessOn } from "./rules/presence/custom.js";
import { indexOf } from "./rules/references.js";
import { adoptApiVersion } from "./rules/resources.js";
import { hasFields } from "./section.js";

export function read(source: Source): Reading {
  const { text } = source;
  const prose = withoutDataTables(text);
  if (prose !== text && !claimFields({ ...source, text: prose })) return skipped({ reason: "a table of data" });
  const { root, cut } = treeOf(prose);
  const sections = sectionsOf(root);
  const dialect = dialectOf(sections);
  const findings: Finding[] = [];
  const topics = dialect.outline(sections, findings);
  if (cut && (topics.length > 0 || sections.some(hasFields))) throw cutOff(cut, text);

  const answers = answersIn(topics.flatMap((topic) => topic.fields.flatMap(({ list }) => list.records)));
  const fields = new Map(
    topics.map((topic) => [topic, topic.fields.flatMap((list) => fieldsOf(list, answers, dialect))]),
  );
  adoptApiVersion(fields);
  keepPathsApart(topics);
  const requiredness = requirednessOn(sections, [...fields.values()].flat(), dialect);
  const context: Context = { dialect, index: indexOf(topics), fields, requiredness, findings };
  return { types: topics.flatMap((topic) => dialect.declare(topic, context)), findings };
}

/** Fields `tls` and `Tls` would give one name to two types, so such paths keep the spelling of their headings. */
function keepPathsApart(topics: Topic[]): void {
  for (const alike of groupedBy(topics, ({ namespace, path }) => [namespace, ...path].join(" ")).values()) {
    if (new Set(alike.map(sourceOf)).size === 1) continue;
    for (const topic of alike) topic.path = topic.name.split(/[.[\]]+/).filter(Boolean);
  }
}
