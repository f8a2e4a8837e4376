// The entries of one list, as arguments that have their own below them.
import { flatText, textIn } from "../../../markup/runs.js";
import type { FieldRecord } from "../../record.js";
import { DESCRIBES_BLOCK, DESCRIBES_FIELD, ENDS_IN_VALUES, HAS_PARTS, OF_VALUES } from "../../vocabulary/terraform.js";
import { withFieldsOnly } from "../restored.js";
import { codedText } from "./described.js";

export const isMarked = ({ beside }: FieldRecord): boolean => /required|optional|conditional/i.test(flatText(beside));

export const isArgument = (record: FieldRecord): boolean => /^[a-z_]/.test(record.name) || isMarked(record);

export function blankRecord(name: string, line: number): FieldRecord {
  return { name, beside: [], type: [], markers: [], description: [], children: [], depth: 0, line };
}

export function argumentsIn(records: FieldRecord[]): FieldRecord[] {
  let mayBeNested = false;
  return gathered(records).map((record) => {
    const text = codedText(record.description);
    const [first] = record.children;
    // Below an argument, bullets without its kind of marker are its values, unless it says otherwise.
    const hasValues = OF_VALUES.test(text) || ENDS_IN_VALUES.test(text) || text.includes(`\`${first?.name}\``);
    const mayNest = isMarked(record)
      ? !hasValues && (HAS_PARTS.test(text) || DESCRIBES_FIELD.test(textIn(first?.description ?? [])))
      : !OF_VALUES.test(text);
    const areFields = record.children.some((child) => isMarked(child) || child.depth > 0);
    const own = withFieldsOnly(
      mayBeNested ? ofOneCase(record) : record,
      (child) => (areFields || mayNest) && isArgument(child),
    );
    // The fields that it announces may follow without an indent, and nothing shows where they end.
    mayBeNested ||= !first && text.endsWith(":") && DESCRIBES_BLOCK.test(text);
    return { ...own, depth: 0, children: argumentsIn(own.children) };
  });
}

const ofOneCase = (record: FieldRecord): FieldRecord => ({
  ...record,
  beside: [...record.beside, { text: "(conditional)" }],
});

/** A bullet that is only a name stands for one kind of block, and has the arguments of that kind below it. */
export function withoutCases(records: FieldRecord[]): FieldRecord[] {
  const seen = new Set(records.filter(isMarked).map(({ name }) => name));
  return records.flatMap((record) =>
    !isMarked(record) && textIn(record.description) === "" && record.children.some(isMarked)
      ? record.children.filter(({ name }) => !seen.has(name) && seen.add(name)).map(ofOneCase)
      : record,
  );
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
