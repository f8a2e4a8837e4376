import { toTypeName } from "../../model/identifiers.js";
import { type Prose, printable, replaceTypeLinks, WHITE_SPACE } from "../../model/prose.js";
import { withoutArity } from "../../model/source-name.js";
import type { Description } from "../../model/type-doc.js";
import type { Scope } from "./scope.js";

/** Text that can neither end a comment nor begin a tag. Markdown shows it as it was. */
function commentText(text: string): string {
  const unended = text.replaceAll("*/", "*\\/");
  return text.includes("@") ? unended.replace(/(?<=^|[\s\u200b{*])@/g, "\\@") : unended;
}

/** For ts-morph's `docs`: one comment, or none where there is nothing to say. */
export function docsOf(description: Description, scope: Scope, source?: string): string[] {
  const body = bodyOf(description, scope, source);
  return body === "" ? [] : [body];
}

/** The same as a whole comment, for what is written without a structure. */
export function commentLines(description: Description, scope: Scope, source?: string): string[] {
  const lines = docsOf(description, scope, source).flatMap((body) => body.split("\n"));
  if (lines.length <= 1) return lines.map((line) => `/** ${line} */`);
  return ["/**", ...lines.map((line) => (line === "" ? " *" : ` * ${line}`)), " */"];
}

function bodyOf(description: Description, scope: Scope, source?: string): string {
  const { summary, remarks, examples = [], deprecated, inferred, default: fallback } = description;
  const prose = (text: Prose): string =>
    replaceTypeLinks(commentText(text), (target, label) => link(target, label, scope));
  const hasTags = remarks || inferred || examples.length > 0 || (fallback ?? deprecated ?? source) !== undefined;
  if (!hasTags) return summary ? prose(summary) : "";
  const line = (text: string): string => commentText(printable(text).replace(WHITE_SPACE, " ").trim());
  const tags = [
    remarks && `@remarks\n${prose(remarks)}`,
    ...examples.map((example) => `@example\n${prose(example)}`),
    fallback !== undefined && `@default ${line(fallback)}`,
    deprecated !== undefined && `@deprecated ${prose(deprecated)}`.trimEnd(),
    inferred && "@inferred",
    source !== undefined && `@source ${line(source)}`,
  ].filter((tag) => typeof tag === "string" && tag !== "");
  const blocks = [summary && prose(summary), tags.join(remarks || examples.length > 0 ? "\n\n" : "\n")].filter(Boolean);
  return blocks.join("\n\n");
}

function link(target: string, label: string, scope: Scope): string {
  const [module = "", name = "", source = ""] = target.split("#");
  // Where its name means another type in this file, its source name at least tells which one is meant.
  const local = scope.linkName(module, name) ?? withoutArity(source).split(".").map(toTypeName).join(".");
  return label === "" ? `{@link ${local}}` : `{@link ${local} | ${commentText(label).replace(/[{}]/g, "")}}`;
}
