// What the absence of a marker means is decided for the whole page.
import { type Decision, inferred, stated } from "../../../../model/decision.js";
import { textIn } from "../../../markup/runs.js";
import type { Section } from "../../section.js";
import { labelInEnglish, limitsRequirement } from "../../vocabulary/languages/index.js";
import { MENTIONS_STAR, STAR_IS_REQUIRED } from "../../vocabulary/prose.js";
import type { Context, Dialect } from "../context.js";
import type { Field } from "../field.js";
import type { Presence } from "./presence.js";

/** What a page marks, among the fields for which no column or sentence speaks. */
export interface Tally {
  /** Marked as optional by a word, and by a sign such as `?`. */
  words: number;
  signs: number;
  required: number;
  /** Not marked, although they may be left out. */
  unmarkedOptional: number;
  fields: number;
}

export function requirednessOn(sections: Section[], fields: Field[], dialect: Dialect): Context["requiredness"] {
  const open = fields.filter(
    ({ presence, convention }) => presence?.kind !== "column" && convention?.required !== false,
  );
  const count = (kind: Presence["kind"], value: boolean): number =>
    open.filter(({ presence }) => presence?.kind === kind && "value" in presence && presence.value === value).length;
  const [words, signs] = [count("word", false), count("sign", false)];
  const star = count("star", true) > 0 ? starOn(sections, signs > 0) : undefined;
  const unmarked = dialect.unmarked({
    words,
    signs,
    required: count("word", true) + (star ? count("star", true) : 0),
    unmarkedOptional:
      open.filter((field) => !field.presence && field.default !== undefined).length +
      open.filter(({ presence }) => presence?.kind === "doubt").length,
    fields: open.length,
  });
  return (field) => {
    const { presence, convention } = field;
    if (presence?.kind === "star" && star) return star;
    if (presence && presence.kind !== "doubt" && presence.kind !== "star") {
      return { value: presence.value, basis: presence.basis, evidence: presence.evidence };
    }
    const general =
      convention?.required === undefined
        ? unmarked
        : stated(convention.required, `the sentence "${convention.sentence}"`);
    const isGeneratorsOwn = convention?.required === undefined && unmarked?.basis === "stated";
    const isByCustom = convention?.required === undefined && field.showsNoCustom;
    return general?.value && !isGeneratorsOwn && (isByCustom || mayBeLeftOut(field)) ? undefined : general;
  };
}

/** Whether a rule on another page may decide it. */
export function isUnmarked(field: Field, decided: Decision<boolean> | undefined): boolean {
  return (decided === undefined || (decided.value && decided.basis === "inferred")) && !mayBeLeftOut(field);
}

function mayBeLeftOut({ presence, convention, written, default: fallback }: Field): boolean {
  return (
    presence !== undefined ||
    convention?.isInDoubt === true ||
    fallback !== undefined ||
    /\?$|^Optional[[<]/.test(written)
  );
}

/** Below this share of a page's fields, a marker is a remark on those fields and not the page's custom. */
const CUSTOM = 0.1;

/** Whether a page marks its optional fields throughout. One "Optional." shows no custom, and nor do a few among others that lack it. */
export function marksOptional({ words, signs, unmarkedOptional, fields }: Tally): boolean {
  const marked = words + signs;
  const isShown = signs > 0 || (words > 1 && unmarkedOptional * 2 < words);
  return isShown && marked >= fields * (marked > 2 ? CUSTOM : 2 * CUSTOM);
}

/** The opposite of what the page marks, if it marks only one kind. */
export function byCustom({ words, signs, required }: Tally, isCustom: boolean): Decision<boolean> | undefined {
  if (isCustom && required <= (words + signs) * CUSTOM)
    return inferred(true, "no marker, where the page marks optional fields");
  return required > 0 && words + signs === 0
    ? inferred(false, "no marker, where the page marks required fields")
    : undefined;
}

/** A star is a footnote's sign too. It means "required" where the page says so, or leaves it nothing else to mean. */
function starOn(sections: Section[], hasSigns: boolean): Decision<boolean> | undefined {
  const paragraphs = sections.flatMap(({ prose }) => prose.map((node) => textIn([node]).slice(0, 1000)));
  const legends = paragraphs.filter((text) => MENTIONS_STAR.test(text));
  if (legends.length === 0) return hasSigns ? undefined : inferred(true, '"*" on its name');
  return legends.some((text) => STAR_IS_REQUIRED.test(labelInEnglish(text)) && !limitsRequirement(text))
    ? stated(true, '"*" on its name, as the page explains it')
    : undefined;
}
