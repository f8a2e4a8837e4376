// What a record says by itself, before anything is known of the other fields or types.
import type { AnyNode } from "domhandler";
import type { Finding } from "../../../diagnostics/diagnostic.js";
import { flatText, linesOf, runsOf, textIn } from "../../markup/runs.js";
import { notationOf } from "../notation/flags.js";
import type { Token } from "../notation/tokens.js";
import { contentOf, type FieldRecord, markerText } from "../record.js";
import type { Flag } from "../vocabulary/markers.js";
import type { Dialect } from "./context.js";
import { unreadableRow } from "./findings.js";
import type { OwnList } from "./outline/topic.js";
import { answersOf, type Presence, presenceOf } from "./requiredness.js";

export interface Field {
  record: FieldRecord;
  name: string;
  /** Its name under `naming: "camel"`, where the dialect has a camel case of its own. */
  camelName?: string;
  notation: Token[];
  written: string;
  flags: Set<Flag | "repeated">;
  presence?: Presence;
  /** Whether the prose says that its list's unmarked fields are required. */
  convention?: boolean;
  description: AnyNode[];
  /** The description's text. */
  text: string;
  /** Each line of its validation and notes. */
  notes: string[];
  default?: string;
  children: Field[];
  line: number;
}

const FLAG_ROLES = ["nullable", "readonly", "deprecated"] as const;
const NO_DEFAULT = /^(?:[-–—]*|n\/a|none|no default|undefined|\(?(?:required|optional)\)?)$/i;

export function fieldsOf({ list, required, convention }: OwnList, dialect: Dialect, findings: Finding[]): Field[] {
  const answers = answersOf(list.records);
  return list.records.flatMap((record) => {
    const { name, type, beside, description, line } = record;
    const linesIn = (role: "validation" | "notes" | "flags"): string[] => linesOf(runsOf(contentOf(record, role)));
    const notes = [...linesIn("validation"), ...linesIn("notes")];
    const notation = notationOf(type);
    const flags: Field["flags"] = new Set([
      ...notationOf(beside).flags,
      ...notation.flags,
      ...flagsIn([...notes, ...linesIn("flags")]),
    ]);
    for (const flag of FLAG_ROLES) if (answers(record, flag)) flags.add(flag);
    if (record.struck) flags.add("deprecated");
    if (/^repeated$|^\d\.\.[*n]$/i.test(markerText(record, "cardinality"))) flags.add("repeated");
    const stated = markerText(record, "default");
    const field = dialect.field({
      record,
      name,
      notation: notation.tokens,
      written: flatText(type),
      flags,
      convention,
      description,
      text: textIn(description),
      notes,
      default: NO_DEFAULT.test(stated) ? defaultIn(description, /^Default: (.+)$/) : stated,
      children: fieldsOf({ list: { ...list, records: record.children } }, dialect, findings),
      line,
    });
    if (field?.name === "") findings.push(unreadableRow(line));
    if (!field?.name) return [];
    return { ...field, presence: presenceOf(field, answers(record, "required"), required, dialect) };
  });
}

/** `[optional] [readonly]`, `Required: {}`, and "Required, at most 80 characters". */
function flagsIn(notes: string[]): Flag[] {
  const items = notes.flatMap((line) => line.replace(/\[default to .*/, "").split(/[[\],;.]/));
  return items.flatMap((item) => {
    const word = /^(required|optional|read-?only|nullable|deprecated)(?:: ?(?:\{ ?\}|true))?$/i.exec(item.trim())?.[1];
    return word ? [word.toLowerCase().replace("-", "") as Flag] : [];
  });
}

/** The value in the last line of a description that fits the pattern. */
export function defaultIn(description: AnyNode[], pattern: RegExp): string | undefined {
  return linesOf(runsOf(description))
    .map((line) => pattern.exec(line)?.[1])
    .findLast(Boolean);
}
