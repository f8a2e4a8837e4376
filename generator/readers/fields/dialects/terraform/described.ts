// The type that a description plainly shows, where a page states none.
import type { AnyNode } from "domhandler";
import { BOOLEAN, listOf, mapOf, NUMBER, STRING, UNKNOWN } from "../../../../model/shape.js";
import type { TypeExpression } from "../../../../model/type-doc.js";
import { currentRuns, flatText } from "../../../markup/runs.js";
import { singulars } from "../../notation/names.js";
import { FREE_FORM } from "../../notation/scalars.js";
import type { Field } from "../../rules/field.js";
import * as words from "../../vocabulary/terraform.js";

/** What tells a type stands at the start, or near it. */
const REACH = 2000;

/** With backticks around its code. */
export function codedText(description: AnyNode[]): string {
  const runs = currentRuns(description).map((run) => (run.code ? { text: `\`${run.text}\`` } : run));
  return flatText(runs).slice(0, REACH);
}

export function firstSentenceOf(text: string): string {
  return text.replace(words.LEAD, "").split(/(?<=[.?]) (?=[A-Z`])/, 1)[0] ?? "";
}

export const isPlural = (name: string): boolean => /(?:[^su]s|list|set)$/.test(name) && !name.endsWith("alias");

export function describedType({ name, description, default: fallback }: Field): TypeExpression | undefined {
  const text = codedText(description);
  const sentence = firstSentenceOf(text);
  const noun = name.split("_").at(-1) ?? "";
  const values = [words.DEFAULTS_TO.exec(text)?.[1] ?? fallback, words.NAMES_VALUES.exec(text)?.[1]].flatMap((value) =>
    value === undefined ? [] : (typeOfValue(value) ?? []),
  );
  const [shown] = new Set(values).size === 1 ? values : [];
  if (words.IS_A_BLOCK.test(text)) return words.REPEATS.test(text) ? listOf(FREE_FORM) : FREE_FORM;
  if (words.IS_ENCODED.test(text)) return words.IS_ENCODED.test(sentence) ? STRING : undefined;
  if (words.SHOWS_MAP.test(sentence))
    return mapOf(
      /^(?:tags|labels|annotations)$/.test(noun) || /_(?:tags|labels)_|^tags_/.test(name) ? STRING : UNKNOWN,
    );
  if (words.SHOWS_LIST.test(sentence)) {
    const holdsText = words.TEXT_ITEMS.test(sentence) || singulars(noun).some((one) => words.TEXT_NOUN.test(one));
    const mayHoldMore = words.POINTS_TO_BLOCK.test(text) || words.NUMERIC.test(sentence);
    return listOf((holdsText || shown === STRING) && !mayHoldMore ? STRING : UNKNOWN);
  }
  if (shown === BOOLEAN) return BOOLEAN;
  // "Whether it is on. Valid values are `ON` and `OFF`."
  if (words.SHOWS_BOOLEAN.test(sentence))
    return shown === STRING
      ? STRING
      : values.length > 0 || words.OTHER_SWITCH.test(text) || /\bor\b(?! not)|`(?!true|false)[A-Z]/.test(sentence)
        ? undefined
        : BOOLEAN;
  if (words.SHOWS_NUMBER.test(sentence)) return shown === STRING ? undefined : NUMBER;
  // "Version 2" and "TLS 1.2" are text.
  if (shown === NUMBER) return /version|duration/.test(name) ? undefined : NUMBER;
  if (isPlural(name) || /\b(?:blocks?|structure|list|map)\b/i.test(text)) return undefined;
  if (shown) return shown;
  const isNamedText = words.TEXT_NOUN.test(noun) && sentence.toLowerCase().includes(noun);
  return (isNamedText || words.SHOWS_TEXT.test(sentence)) && !words.NUMERIC.test(sentence) ? STRING : undefined;
}

function typeOfValue(written: string): TypeExpression | undefined {
  const value = written.replace(/^`|`$/g, "");
  if (/^(?:true|false)$/i.test(value)) return BOOLEAN;
  if (/^-?(?:0|[1-9]\d*)(?:\.\d+)?$/.test(value)) return NUMBER;
  // A name with an underscore may be that of another argument, whose value it takes.
  return /^(?:null|nil|[a-z]+[_.]\w+)$|^[[{]/.test(value) || (value === written && !/^"/.test(value))
    ? undefined
    : STRING;
}
