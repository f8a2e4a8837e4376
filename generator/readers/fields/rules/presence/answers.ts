// The answers under a label such as "Required" or "Nullable". What a sign means depends on those beside it.
import { inferred, stated } from "../../../../model/decision.js";
import { currentText } from "../../../markup/runs.js";
import type { FieldRecord, Marker } from "../../record.js";
import { ASKS_OF_ONE_USE, normalLabel } from "../../vocabulary/labels.js";
import { answerInEnglish } from "../../vocabulary/languages/index.js";
import {
  BLANK,
  CIRCLE,
  CROSS,
  NO,
  SAYS_NOT_ALWAYS,
  SAYS_OPTIONAL,
  SAYS_REQUIRED,
  YES,
} from "../../vocabulary/markers.js";
import { DOUBT, type Presence, requires } from "./presence.js";

/** All that a page gives as answers, by label. */
export type Answers = Map<string, Set<Kind>>;

const KINDS = [
  ["yes", YES],
  ["no", NO],
  ["blank", BLANK],
  ["cross", CROSS],
  ["circle", CIRCLE],
  ["required", SAYS_REQUIRED],
  ["not always", SAYS_NOT_ALWAYS],
] as const;

type Kind = (typeof KINDS)[number][0] | "other";

function kindOf({ content }: Marker): Kind {
  const text = currentText(content)
    .toLowerCase()
    .replaceAll("\ufe0f", "")
    .replace(/^[✓✔✅❌✗] (?=\w)|(?<=\w)\.$/gu, "");
  const english = answerInEnglish(text);
  return KINDS.find(([, pattern]) => pattern.test(english))?.[0] ?? "other";
}

const ASKING = new Set<Marker["role"]>(["required", "optional", "nullable", "readonly", "deprecated", "repeated"]);

export function answersIn(records: FieldRecord[], answers: Answers = new Map()): Answers {
  for (const { markers, children } of records) {
    for (const marker of markers.filter(({ role }) => ASKING.has(role))) {
      answers.set(marker.label, (answers.get(marker.label) ?? new Set<Kind>()).add(kindOf(marker)));
    }
    answersIn(children, answers);
  }
  return answers;
}

/** Undefined for an answer that says neither, or can be read both ways. */
function meaningOf(marker: Marker, answers: Answers): boolean | undefined {
  const beside = (...kinds: Kind[]): boolean => kinds.some((kind) => answers.get(marker.label)?.has(kind));
  switch (kindOf(marker)) {
    case "yes":
      return true;
    case "no":
      return false;
    case "cross":
      return beside("yes", "required", "circle") ? false : beside("blank", "no", "not always") || undefined;
    case "circle":
      // Under an English label it may stand for "optional".
      return beside("yes", "required")
        ? false
        : beside("cross", "no") || /[\p{Script=Han}\p{Script=Hangul}]/u.test(marker.label) || undefined;
    case "blank":
      return beside("yes", "cross") ? false : undefined;
    default:
      return undefined;
  }
}

export function isAffirmed({ markers }: FieldRecord, role: Marker["role"], answers: Answers): boolean {
  return markers.some((marker) => marker.role === role && meaningOf(marker, answers) === true);
}

/** Where several labels ask, each of one use of the type, all must say yes. */
export function answeredPresence({ markers }: FieldRecord, answers: Answers): Presence | undefined {
  const required = markers.filter(({ role }) => role === "required");
  const asked = required.length > 0 ? required : markers.filter(({ role }) => role === "optional");
  const all = asked.map((marker) => presenceBy(marker, answers));
  if (asked.length === 1 && requires(all[0]) && ASKS_OF_ONE_USE.test(asked[0]?.label ?? "")) return DOUBT;
  return all.find((presence) => !requires(presence)) ?? all[0];
}

function presenceBy(marker: Marker, answers: Answers): Presence {
  const kind = kindOf(marker);
  const text = currentText(marker.content);
  const evidence = `${text === "" ? "nothing" : `"${text}"`} under "${marker.label}"`;
  const column = (value: boolean, decide = stated): Presence => ({ kind: "column", ...decide(value, evidence) });
  if (kind === "required") return column(true);
  if (kind === "not always") return column(false, SAYS_OPTIONAL.test(text) ? stated : inferred);
  if (kind === "blank" && marker.role === "required") return column(false);
  // "Required or default" has the default of each optional field.
  if (kind === "other") return /default/.test(normalLabel(marker.label)) ? column(false) : DOUBT;
  const answer = meaningOf(marker, answers);
  if (answer === undefined) return kind === "blank" ? DOUBT : { kind: "doubt", ambiguous: evidence };
  return column(answer === (marker.role === "required"), kind === "yes" || kind === "no" ? stated : inferred);
}
