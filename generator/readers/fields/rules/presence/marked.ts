// The markers of one field, in the order in which they count.
import { inferred, stated } from "../../../../model/decision.js";
import { markerText } from "../../record.js";
import {
  CONDITION,
  EVERY_CASE,
  NOTHING_AS_DEFAULT,
  OF_ONE_CASE,
  REQUIRED_AS_DEFAULT,
} from "../../vocabulary/markers.js";
import type { Dialect } from "../context.js";
import type { Field } from "../field.js";
import { labelIn } from "../labels.js";
import { occurrencesOf } from "../occurrences.js";
import type { OwnList } from "../outline/topic.js";
import { type Answers, answeredPresence } from "./answers.js";
import { DOUBT, type Presence, requires, word } from "./presence.js";

export function presenceOf(field: Field, list: OwnList, answers: Answers, dialect: Dialect): Presence | undefined {
  const { group } = field.record;
  const presence = markedPresence(field, list, answers, dialect);
  const condition = group !== undefined && isCondition(group) ? group : list.condition;
  if (condition !== undefined) return { kind: "column", ...stated(false, `it stands under "${condition}"`) };
  const isLimited = field.flags.has("conditional") || !EVERY_CASE.test(markerText(field.record, "scope"));
  if (!presence && isLimited) return DOUBT;
  if (!requires(presence) || !(isLimited || dialect.hasException(field))) return presence;
  return { kind: "column", ...inferred(false, "it is marked as required, but only under a condition") };
}

export function isCondition(title: string): boolean {
  return CONDITION.test(title) || OF_ONE_CASE.test(title);
}

function markedPresence(field: Field, list: OwnList, answers: Answers, dialect: Dialect): Presence | undefined {
  const { record, flags } = field;
  const answered = answeredPresence(record, answers);
  if (answered) return answered;
  const least = occurrencesOf(record)?.least;
  if (least !== undefined)
    return { kind: "column", ...stated(least > 0, `the label "${markerText(record, "cardinality")}"`) };
  if (flags.has("conditional")) return DOUBT;
  if (flags.has("optional") || flags.has("required")) return word(!flags.has("optional"), "its row");
  if (record.options?.some((option) => option.startsWith("omit"))) return DOUBT;
  const sorted = (record.group === undefined ? undefined : groupSays(record.group)) ?? list.required;
  if (sorted !== undefined) return { kind: "column", ...stated(sorted, "the title above it") };
  if (record.sign === "?") return { kind: "sign", ...stated(false, '"?" after its name') };
  if (record.sign === "[") return { kind: "sign", ...stated(false, "brackets around its name") };
  const fallback = markerText(record, "default");
  if (REQUIRED_AS_DEFAULT.test(fallback)) return word(true, "place of a default");
  const described = dialect.presenceIn(field) ?? (NOTHING_AS_DEFAULT.test(fallback) ? DOUBT : undefined);
  return record.sign === "*" && described?.kind !== "word"
    ? { kind: "star", ...inferred(true, '"*" on its name') }
    : described;
}

/** "Required", or "Optional fields". */
function groupSays(title: string): boolean | undefined {
  return (labelIn(title) ?? labelIn(`${title} fields`))?.required;
}
