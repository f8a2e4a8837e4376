// What a record says by itself, before anything is known of the other fields or types.
import type { AnyNode } from "domhandler";
import { type Decision, stated } from "../../../model/decision.js";
import { corrected, currentText, flatText, linesOf, runsOf } from "../../markup/runs.js";
import { notationOf } from "../notation/flags.js";
import { stackedAsUnion } from "../notation/stacked.js";
import type { Token } from "../notation/tokens.js";
import { contentOf, type FieldRecord, markerText } from "../record.js";
import type { Part } from "../vocabulary/endpoints.js";
import {
  CONDITION,
  CONDITION_FOLLOWS,
  ESCAPED_NAME,
  FLAGS,
  type Flag,
  NO,
  NO_DEFAULT,
  NOTED_FLAG,
} from "../vocabulary/markers.js";
import type { Dialect } from "./context.js";
import { occurrencesOf } from "./occurrences.js";
import type { OwnList } from "./outline/topic.js";
import { type Answers, isAffirmed } from "./presence/answers.js";
import { type Convention, conventionsOf } from "./presence/conventions.js";
import { presenceOf } from "./presence/marked.js";
import type { Presence } from "./presence/presence.js";

export interface Field {
  record: FieldRecord;
  /** "" where it can't be made out. */
  name: string;
  /** Where the page shows the name as some language has to write it. */
  wireName?: Decision<string>;
  /** Its name under `naming: "camel"`, where the dialect has a camel case of its own. */
  camelName?: string;
  notation: Token[];
  written: string;
  flags: Set<Flag | "repeated" | "keyed">;
  /** What its list is of an endpoint. */
  part?: Part;
  /** Its list has no bearing on others, so the page's custom holds for it only if the list shows that custom too. */
  showsNoCustom?: boolean;
  /** Its path leads through a map. */
  isKeyed?: true;
  presence?: Presence;
  convention?: Convention;
  description: AnyNode[];
  /** The description's text. */
  text: string;
  /** Each line of its validation and notes. */
  notes: string[];
  default?: string;
  children: Field[];
  line: number;
}

const FLAG_ROLES = ["nullable", "readonly", "deprecated", "repeated"] as const;

export function fieldsOf(own: OwnList, answers: Answers, dialect: Dialect): Field[] {
  const { list, statement } = own;
  const conventionOf = statement && conventionsOf(statement, list);
  const fields = list.records.flatMap((record): Field[] => {
    const { name, type, beside, description, children, line } = record;
    const linesIn = (role: "validation" | "notes" | "flags"): string[] => linesOf(runsOf(contentOf(record, role)));
    const notes = [...linesIn("validation"), ...linesIn("notes")];
    const notation = notationOf(stackedAsUnion(corrected(type)));
    const convention = conventionOf?.(name);
    const flags: Field["flags"] = new Set([
      ...notationOf(beside).flags,
      ...notation.flags,
      ...[...notes, ...linesIn("flags")].flatMap(flagsIn),
      ...FLAG_ROLES.filter((role) => isAffirmed(record, role, answers)),
    ]);
    if (record.struck) flags.add("deprecated");
    if (convention?.nullable) flags.add("nullable");
    if ((occurrencesOf(record)?.most ?? 1) > 1) flags.add("repeated");
    const unescaped = ESCAPED_NAME.exec(name)?.slice(1).find(Boolean);
    const fallback = markerText(record, "default");
    const field = dialect.field({
      record,
      name,
      wireName: unescaped === undefined ? undefined : stated(unescaped, `"${name}", without its language's escape`),
      notation: notation.tokens,
      written: flatText(type),
      flags,
      convention,
      description,
      text: currentText(description),
      notes,
      default: NO_DEFAULT.test(fallback) ? defaultIn(description, /^Default: (.+)$/) : fallback,
      children:
        children.length === 0
          ? []
          : fieldsOf({ list: { ...list, records: children }, part: own.part }, answers, dialect),
      part: own.part,
      line,
    });
    return field ? [{ ...field, presence: presenceOf(field, own, answers, dialect) }] : [];
  });
  // Few pages mark every optional parameter of a query, or every list of a long reference.
  const isMarked = ({ presence }: Field): boolean =>
    presence?.kind === "sign" || (presence?.kind === "word" && !presence.value && own.part !== "query");
  const standsApart = own.part !== undefined || list.labels.length === 0;
  return standsApart && !fields.some(isMarked) ? fields.map((field) => ({ ...field, showsNoCustom: true })) : fields;
}

/** `[optional] [readonly]`, `Required: {}`, and "Required, at most 80 characters". */
function flagsIn(note: string): Flag[] {
  const items = note.replace(/\[default to .*/, "").split(/[[\],;.]/);
  return items.flatMap((item, index): Flag[] => {
    const [, word = "", answer = ""] = NOTED_FLAG.exec(item.trim()) ?? [];
    const flag = FLAGS.get(word.toLowerCase());
    if (NO.test(answer.toLowerCase())) return flag === "required" ? ["optional"] : [];
    if (flag !== "required") return flag ? [flag] : [];
    const isHedged =
      [items[index - 1], items[index + 1]].some((near) => CONDITION.test(near ?? "")) ||
      CONDITION_FOLLOWS.test(items[index + 1] ?? "");
    return [isHedged ? "conditional" : flag];
  });
}

/** The value in the last line of a description that fits the pattern. */
export function defaultIn(description: AnyNode[], pattern: RegExp): string | undefined {
  return linesOf(runsOf(description))
    .map((line) => pattern.exec(line)?.[1])
    .findLast(Boolean);
}
