// Loads DocFX's YAML, and takes values out of it without trusting its shape.
import { FAILSAFE_SCHEMA, load, YAMLException } from "js-yaml";
import { refusal } from "../../../diagnostics/diagnostic.js";
import { checkLineCount, checkMarkCount, LIMITS, limitExceeded } from "../../../diagnostics/limits.js";

export type Mapping = Record<string, unknown>;

export function loadYaml(text: string): Mapping {
  checkLineCount(text);
  checkMarkCount([text], /[,[{]|- /g);
  // A title or a code fence around the page is no YAML. Blank lines in their place keep the line numbers right.
  const start = Math.max(0, text.slice(0, 4096).search(/^[ \t]*#+ ?YamlMime:/m));
  const source =
    text.slice(0, start).replace(/[^\n]/g, "") +
    (text.trimStart().startsWith("```") ? text.slice(start, text.lastIndexOf("```")) : text.slice(start));
  try {
    return mapping(
      load(source, { schema: FAILSAFE_SCHEMA, maxAliases: LIMITS.yamlAliases, maxDepth: LIMITS.markupDepth }),
    );
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const line = error.mark && error.mark.line + 1;
    if (/maxAliases/.test(error.reason))
      throw limitExceeded(`the YAML has more than ${LIMITS.yamlAliases} aliases`, line);
    if (/maxDepth/.test(error.reason))
      throw limitExceeded(`the YAML is nested more than ${LIMITS.markupDepth} levels deep`, line);
    const message = `the YAML is damaged or cut off: ${error.reason}.`;
    throw refusal({ id: "bad-page", message, hint: "Save or build the page again.", line });
  }
}

export function mapping(value: unknown): Mapping {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Mapping) : {};
}

export function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];
}

/** Scalars are read as text: a member may be called `True`, and its summary may be `1.0`. */
export function scalar(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}
