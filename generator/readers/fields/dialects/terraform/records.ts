// The entries of one list, as arguments that have their own below them.
import { flatText, textIn } from "../../../markup/runs.js";
import type { FieldRecord } from "../../record.js";
import { HAS_PARTS, OF_VALUES } from "../../vocabulary/terraform.js";
import { withFieldsOnly } from "../restored.js";

export const isMarked = ({ beside }: FieldRecord): boolean => /required|optional|conditional/i.test(flatText(beside));

export const isArgument = (record: FieldRecord): boolean => /^[a-z_]/.test(record.name) || isMarked(record);

export function blankRecord(name: string, line: number): FieldRecord {
  return { name, beside: [], type: [], markers: [], description: [], children: [], depth: 0, line };
}

export function argumentsIn(records: FieldRecord[]): FieldRecord[] {
  return gathered(records).map((record) => {
    const text = textIn(record.description);
    // Below an argument, bullets without its kind of marker are its values, unless it says otherwise.
    const mayNest = !OF_VALUES.test(text) && (!isMarked(record) || HAS_PARTS.test(text));
    const areFields = record.children.some((child) => isMarked(child) || child.depth > 0);
    const own = withFieldsOnly(record, (child) => (areFields || mayNest) && isArgument(child));
    return { ...own, depth: 0, children: argumentsIn(own.children) };
  });
}

/** Attributes may be listed as the state has them: `disk.0.size`, `disk.#`, `disk/size`. */
function gathered(records: FieldRecord[]): FieldRecord[] {
  const all: FieldRecord[] = [];
  const byName = new Map<string, FieldRecord>();
  for (const record of records) {
    const [name = "", ...rest] = record.name.split(/[./]|\[.?\]/).filter((part) => !/^(?:\d*|[#*%N])$/.test(part));
    const known = rest.length > 0 ? byName.get(name) : undefined;
    const own =
      known ?? (rest.length > 0 ? blankRecord(name, record.line) : { ...record, name, children: [...record.children] });
    if (rest.length > 0) own.children.push({ ...record, name: rest.join("."), depth: 1 });
    if (!known) all.push(own);
    byName.set(name, own);
  }
  return all;
}
