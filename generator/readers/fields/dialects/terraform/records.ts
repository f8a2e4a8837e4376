// The entries of one list, as arguments that have their own below them.
import type { Finding } from "../../../../diagnostics/diagnostic.js";
import { excerpt } from "../../../../diagnostics/wording.js";
import { flatText, textIn } from "../../../markup/runs.js";
import { holdsOnlyScalars } from "../../notation/scalars.js";
import type { FieldRecord } from "../../record.js";
import type { OwnList } from "../../rules/outline/topic.js";
import * as words from "../../vocabulary/terraform.js";
import { withFieldsOnly } from "../restored.js";
import { codedText } from "./described.js";
import { holderShown, type Shown } from "./samples.js";

export const isMarked = ({ beside }: FieldRecord): boolean => /required|optional|conditional/i.test(flatText(beside));

export const isArgument = (record: FieldRecord): boolean => /^[a-z_]/.test(record.name) || isMarked(record);

export const recordsOf = ({ lists }: { lists: OwnList[] }): FieldRecord[] => lists.flatMap(({ list }) => list.records);

export function blankRecord(name: string, line: number): FieldRecord {
  return { name, beside: [], type: [], markers: [], description: [], children: [], depth: 0, line };
}

export function argumentsIn(records: FieldRecord[], shown: Shown, findings: Finding[]): FieldRecord[] {
  let mayBeNested = false;
  return nestedAsShown(gathered(withoutStrayValues(records)), shown).flatMap((written) => {
    const record = withoutContradiction(written, shown, findings);
    const text = codedText(record.description);
    const areMarked = record.children.some(isMarked);
    const areFields = areMarked || shown.blocks.has(record.name) || showsFields(record, text);
    const own = withFieldsOnly(mayBeNested ? ofOneCase(record) : record, (child) => areFields && isArgument(child));
    // The fields that it announces may follow without an indent, and nothing shows where they end.
    mayBeNested ||= record.children.length === 0 && text.endsWith(":") && words.DESCRIBES_BLOCK.test(text);
    const children = argumentsIn(own.children, shown, findings);
    // A scalar has no fields, so the arguments below it are those that go with some of its values.
    return areMarked && shown.scalars.has(record.name)
      ? [{ ...own, depth: 0, children: [] }, ...children.map(ofOneCase)]
      : { ...own, depth: 0, children };
  });
}

/** Below an argument, bullets without its kind of marker are its values, unless its words or theirs say otherwise. */
function showsFields(record: FieldRecord, text: string): boolean {
  const { children } = record;
  if (children.some(({ depth }) => depth > 0) || words.ANNOUNCES_PARTS.test(text)) return true;
  if (words.OF_VALUES.test(text)) return false;
  if (!isMarked(record)) return true;
  if (words.ENDS_IN_VALUES.test(text) || text.includes(`\`${children[0]?.name}\``)) return false;
  const areLikeFields = children.map(
    ({ name, description }) => words.NAMES_FIELD.test(name) || words.DESCRIBES_FIELD.test(textIn(description)),
  );
  return words.HAS_PARTS.test(text) || areLikeFields.filter(Boolean).length * 2 >= children.length;
}

/** Where a scalar has arguments below it, only an example shows which of the two is the slip. */
function withoutContradiction(record: FieldRecord, { blocks, scalars }: Shown, findings: Finding[]): FieldRecord {
  const isContradicted = holdsOnlyScalars(flatText(record.type)) && record.children.some(isMarked);
  if (!isContradicted || scalars.has(record.name)) return record;
  if (blocks.has(record.name)) return { ...record, type: [] };
  findings.push(fieldsBelowScalar(record));
  return withFieldsOnly(record, () => false);
}

function fieldsBelowScalar({ name, type, line }: FieldRecord): Finding {
  return {
    id: "unreadable-table",
    message: `${name} is given as "${excerpt(flatText(type))}" but has arguments below it, so they stay in its description.`,
    hint: 'Give it a "type" under "overrides" in the config, or list "unreadable-table" under "allow".',
    line,
  };
}

/** Among names in code, bare ones in bold are the values of the argument above, indented too little to nest. */
function withoutStrayValues(records: FieldRecord[]): FieldRecord[] {
  const kept: FieldRecord[] = [];
  for (const record of records) {
    const above = kept.at(-1);
    const isValue = record.strong && !isMarked(record) && record.type.length === 0;
    if (!above || above.strong || !isValue) kept.push(record);
    else
      kept[kept.length - 1] = withFieldsOnly(
        { ...above, children: [...above.children, record] },
        (child) => child !== record,
      );
  }
  return kept;
}

/** A list may have a block's fields after it without an indent, so that only an example shows whose they are. */
function nestedAsShown(records: FieldRecord[], shown: Shown): FieldRecord[] {
  const names = new Set(records.map(({ name }) => name));
  // A block with fields that this list lacks is described somewhere else.
  const elsewhere = new Set([...shown.holders].flatMap(([name, holders]) => (names.has(name) ? [] : holders)));
  const outer: FieldRecord[] = [];
  let open: FieldRecord[] = [];
  let isWithin = false;
  for (const record of records) {
    const holder = holderShown(shown, record.name);
    const at = open.findLastIndex(({ name }) => name === holder);
    isWithin = at >= 0 || (isWithin && !shown.holders.has(record.name));
    const own = at < 0 && isWithin ? ofOneCase(record) : { ...record, children: [...record.children] };
    (open[at]?.children ?? outer).push(own);
    open = open.slice(0, at + 1);
    if (own.children.length === 0 && holder !== undefined && !elsewhere.has(own.name)) open.push(own);
  }
  return outer;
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
