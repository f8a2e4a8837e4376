// Which blocks describe each field: those below it, those that it links to, or those of its name.

import { anchorKey } from "../../../../model/address.js";
import { groupedBy } from "../../../../model/order.js";
import { flatText, runsOf } from "../../../markup/runs.js";
import { holdsOnlyScalars } from "../../notation/scalars.js";
import type { FieldRecord } from "../../record.js";
import { fragmentOf } from "../../rules/references.js";
import {
  AROUND_NAME,
  HAS_BLOCK,
  IS_A_BLOCK,
  NAMES_ANOTHER,
  POINTS_TO_BLOCK,
  REFERS_TO_TITLE,
} from "../../vocabulary/terraform.js";
import type { Block, BlockList, Blocks } from "./blocks.js";
import { codedText } from "./described.js";

interface Entry {
  record: FieldRecord;
  owner: Block;
  isExported: boolean;
  text: string;
}

export interface Links {
  blocksOf: Map<FieldRecord, Block[]>;
  /** Those that no field has. */
  loose: Block[];
}

export function linksOn({ root, others, known }: Blocks): Links {
  const blocksOf: Links["blocksOf"] = new Map();
  const listed = others.filter(({ lists }) => lists.length > 0);
  const entries = [root, ...listed].flatMap((block) => entriesOf(block, blocksOf));
  const nameOf = (word: string): string => known(word) ?? word;
  const pathsOf = ({ paths }: Block): string[][] => paths.map((path) => path.map(nameOf));
  const index = indexed(listed, (block) => [
    ...block.anchors.map((anchor) => `#${anchor}`),
    ...pathsOf(block).flatMap((path) => [path.join("."), `*.${path.slice(-2).join(".")}`, `*.${path.at(-1)}`]),
  ]);
  const pointing = new Set(entries.filter(pointsToBlock).map(({ record }) => record.name));
  const nextLines = new Map<FieldRecord, number | undefined>();
  for (const namesakes of groupedBy(entries, ({ record }) => record.name).values())
    for (const [at, { record }] of namesakes.entries()) nextLines.set(record, namesakes[at + 1]?.record.line);

  const blockFor = (entry: Entry): Block | undefined => {
    const { record, owner, text } = entry;
    const { name } = record;
    const find = (keys: string[]): Block | undefined => keys.map((key) => nearest(index, key, entry)).find(Boolean);
    const hrefs = [record, ...record.type].flatMap(({ href }) => (href?.startsWith("#") ? fragmentOf(href) : []));
    const direct = find([...hrefs, ...(REFERS_TO_TITLE.exec(text)?.slice(1) ?? [])].map((key) => `#${anchorKey(key)}`));
    if (direct && direct !== owner && !NAMES_ANOTHER.test(text)) return direct;
    const links = runsOf(record.description).filter(({ href }) => href?.startsWith("#"));
    const linked = links.flatMap(({ href }) => find([`#${anchorKey(fragmentOf(href))}`]) ?? []);
    const own = linked.find((block) => pathsOf(block).some((path) => path.at(-1) === name));
    if (own && (own !== owner || pointsToBlock(entry))) return own;
    if (!pointsToBlock(entry) && record.children.length > 0) return undefined;
    const paths = pathsOf(owner).map((path) => [...path, name]);
    const named = find([
      ...paths.map((path) => path.join(".")),
      ...paths.map((path) => `*.${path.slice(-2).join(".")}`),
      name,
    ]);
    // A plain field may have the name of a block that belongs to a namesake further down.
    const isLastBefore = named && record.line < named.line && (nextLines.get(record) ?? Infinity) > named.line;
    if (!pointsToBlock(entry) && pointing.has(name) && !isLastBefore) return undefined;
    if (named && (named !== owner || IS_A_BLOCK.test(text))) return named;
    const mentioned = HAS_BLOCK.exec(text)?.slice(1).find(Boolean);
    const other = linked.findLast((block) => block !== owner && mayBeOf(block, entry));
    const last = other ?? find([...(mentioned ? [nameOf(mentioned)] : []), `*.${name}`]);
    return last === owner ? undefined : last;
  };

  const open = entries.filter(({ record }) => !holdsOnlyScalars(flatText(record.type)));
  const used = new Set<Block>();
  const link = ({ record }: Entry, block: Block): void => {
    used.add(block);
    if (!blocksOf.get(record)?.push(block)) blocksOf.set(record, [block]);
  };
  for (const entry of open) {
    const block = blockFor(entry);
    if (block) link(entry, block);
  }
  // Attributes may add to a block without naming its field again.
  const byName = groupedBy(open, ({ record }) => record.name);
  const holders = groupedBy(
    open.filter(({ record }) => blocksOf.has(record)),
    ({ record }) => record.name,
  );
  for (const block of listed.filter((one) => !used.has(one))) {
    for (const name of new Set(pathsOf(block).map((path) => path.at(-1) ?? ""))) {
      const [entry] = holders.get(name) ?? byName.get(name) ?? [];
      if (entry && entry.owner !== block) link(entry, block);
    }
  }
  return { blocksOf, loose: listed.filter((block) => !used.has(block)) };
}

function pointsToBlock({ text, record }: Entry): boolean {
  return POINTS_TO_BLOCK.test(text) || /block|object|attributes/i.test(flatText(record.type));
}

/** For a link to a block that doesn't have the field's name. "Virtual disk options" is about `disk`. */
function mayBeOf({ title, paths, groupOf }: Block, entry: Entry): boolean {
  if (/nested schema/i.test(entry.text)) return true;
  if (paths.length > 0 && NAMES_ANOTHER.test(entry.text)) return false;
  const noun = title.split(/\W+/).findLast((word) => word !== "" && !AROUND_NAME.test(word));
  if (!pointsToBlock(entry))
    return (
      noun !== undefined && entry.record.name.replace(/s$/, "").endsWith(`_${noun.toLowerCase().replace(/s$/, "")}`)
    );
  const isInTitle = (word: string): boolean => word.length > 2 && anchorKey(title).includes(word.replace(/s$/, ""));
  return !groupOf || entry.record.name.split("_").some(isInTitle);
}

/** The bullets below a field become a block of their own. */
function entriesOf(owner: Block, blocksOf: Links["blocksOf"]): Entry[] {
  return owner.lists.flatMap(({ list, isExported }) =>
    list.records.flatMap((record): Entry[] => {
      const entry = { record, owner, isExported, text: codedText(record.description) };
      if (record.children.length === 0) return [entry];
      const lists: BlockList[] = [{ list: { ...list, records: record.children }, isExported }];
      const paths = [[...(owner.paths[0] ?? []), record.name]];
      const below: Block = { paths, anchors: [], lists, title: "", line: record.line };
      blocksOf.set(record, [below]);
      return [entry, ...entriesOf(below, blocksOf)];
    }),
  );
}

type Index = Map<string, Block[]>;

function indexed(blocks: Block[], keysOf: (block: Block) => string[]): Index {
  const pairs = blocks.flatMap((block) =>
    [...new Set(keysOf(block))]
      .flatMap((key) => [key, `${block.lists[0]?.isExported} ${key}`])
      .map((key) => ({ key, block })),
  );
  return new Map([...groupedBy(pairs, ({ key }) => key)].map(([key, group]) => [key, group.map(({ block }) => block)]));
}

/** Of several, arguments go with arguments, and the first after the field comes before those above it. */
function nearest(index: Index, key: string, { record, isExported }: Entry): Block | undefined {
  const blocks = (key.startsWith("#") ? undefined : index.get(`${isExported} ${key}`)) ?? index.get(key) ?? [];
  let [low, high] = [0, blocks.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((blocks[middle] as Block).line > record.line) high = middle;
    else low = middle + 1;
  }
  return blocks[low];
}
