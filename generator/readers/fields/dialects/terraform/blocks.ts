// Sorts a page's lists into blocks, by the headings and sentences that introduce them.
import type { Finding } from "../../../../diagnostics/diagnostic.js";
import { anchorKey } from "../../../../model/address.js";
import { flatText, type Run, textIn } from "../../../markup/runs.js";
import type { FieldRecord } from "../../record.js";
import type { OwnList } from "../../rules/outline/topic.js";
import { fieldListsIn, type Section } from "../../section.js";
import * as words from "../../vocabulary/terraform.js";
import { type Known, knownAmong, type Path, pathsIn } from "./introductions.js";
import { argumentsIn, isArgument, isMarked, withoutCases } from "./records.js";
import type { Shown } from "./samples.js";
import { introductionIn, namesCase } from "./sentences.js";
import { addUnlisted, argumentBefore } from "./unlisted.js";

export interface Block {
  /** One for each field that it is said to describe. */
  paths: Path[];
  /** The keys of those that lead to it. */
  anchors: string[];
  lists: BlockList[];
  /** Where a heading may only group fields, its lists belong to this block, unless a field turns out to have it. */
  groupOf?: Block;
  /** Its argument, where that is the paragraph before it. */
  argument?: FieldRecord;
  title: string;
  line: number;
}

export interface BlockList extends OwnList {
  /** It holds attributes, which are only read. */
  isExported: boolean;
}

export interface Blocks {
  root: Block;
  others: Block[];
  known: Known;
  /** Knows only the fields whose descriptions point to a block. */
  awaited: Known;
  shown: Shown;
  hasAttributesHeading: boolean;
  /** The names of blocks that no list has as a field. */
  unlisted: Set<string>;
}

/** What holds for the lists below a heading or a sentence. */
interface Scope {
  block: Block;
  isExported: boolean;
  required?: boolean;
  condition?: string;
}

const namesIn = (records: FieldRecord[]): string[] =>
  records.flatMap(({ name, children }) => [...name.split(/[./]/), ...namesIn(children)]);

export function blocksOn(sections: Section[], shown: Shown, findings: Finding[]): Blocks {
  const root: Block = { paths: [], anchors: [], lists: [], title: "", line: 1 };
  const records = sections.flatMap(fieldListsIn).flatMap((list) => list.records);
  const pointing = records.filter(({ description }) => words.POINTS_TO_BLOCK.test(textIn(description)));
  const names = namesIn(records).filter((name) => /^[a-z]/.test(name));
  const isListed = knownAmong(names);
  const paragraphs = sections.flatMap((section) =>
    section.listings.flatMap((placed) => argumentBefore(section, placed, shown)?.name ?? []),
  );
  const unlisted = new Set([
    ...[...shown.blocks].filter((name) => !isListed(name)),
    ...paragraphs.filter((name) => !names.includes(name)),
  ]);
  const blocks: Blocks = {
    root,
    others: [],
    known: knownAmong(["timeouts", ...unlisted, ...names]),
    shown,
    hasAttributesHeading: sections.some(({ title }) => words.ATTRIBUTES.test(title)),
    unlisted,
    awaited: knownAmong(pointing.map(({ name }) => name)),
  };
  const scopes = new Map<Section | undefined, Scope | undefined>();
  let last: Scope | undefined;
  for (const section of sections) {
    const scope = scopeOf(section, scopes.get(section.parent), last, blocks);
    scopes.set(section, scope);
    if (scope) addLists(section, scope, blocks, findings);
    if (scope || words.OUTSIDE_SCHEMA.test(section.title)) last = scope;
  }
  addUnlisted(blocks);
  return blocks;
}

function opened({ others }: Blocks, block: Omit<Block, "lists">): Block {
  const own = { ...block, anchors: block.anchors.map(anchorKey), lists: [] };
  others.push(own);
  return own;
}

/** `last` is the scope of the section before, as a block's heading may be on the level of "Argument Reference". */
function scopeOf(
  section: Section,
  outer: Scope | undefined,
  last: Scope | undefined,
  blocks: Blocks,
): Scope | undefined {
  const { title, titleRuns, line, level } = section;
  const heading = { anchors: [...section.anchors, title], title, line };
  const block = outer?.block ?? blocks.root;
  if (words.ATTRIBUTES.test(title)) return { block: level > 2 ? block : blocks.root, isExported: true };
  if (words.ARGUMENTS.test(title) || (outer && words.SORTS_FIELDS.test(title)))
    return { block, isExported: false, required: requiredBy(title) };
  if (words.TIMEOUTS.test(title) && !titleRuns.some(({ code }) => code))
    return { block: opened(blocks, { ...heading, paths: [["timeouts"]] }), isExported: false };
  const around = outer ?? last;
  const hasArguments = fieldListsIn(section).some(
    ({ records }) => records.some(isMarked) || (last && words.OF_MORE_ARGUMENTS.test(title)),
  );
  const isOutside = words.OUTSIDE_SCHEMA.test(title) && !(outer && blocks.known(title));
  if ((!around || isOutside) && !hasArguments) return undefined;
  const paths = pathsIn(titleRuns, blocks.known);
  const isBlock = words.NAMES_A_BLOCK.test(title) || (paths.length > 0 && titleRuns.some(({ code }) => code));
  if (!isBlock && paths.length === 0 && !outer && !hasArguments) return undefined;
  const groupOf = isBlock || (last && !outer) ? undefined : block;
  return { block: opened(blocks, { ...heading, paths, groupOf }), isExported: around?.isExported ?? false };
}

function requiredBy(text: string): boolean | undefined {
  const marker = words.SORTS_FIELDS.exec(text)?.[1];
  return marker === undefined ? undefined : marker.toLowerCase() === "required";
}

function addLists(section: Section, own: Scope, blocks: Blocks, findings: Finding[]): void {
  let scope = own;
  let from = 0;
  for (const placed of section.listings) {
    const { listing, after, anchors } = placed;
    const argument = after > from ? argumentBefore(section, placed, blocks.shown) : undefined;
    const sentence = introductionIn(section.prose.slice(from, after), blocks.known);
    from = after;
    if (listing.kind !== "fields") continue;
    const listed = (own.block === blocks.root ? listing.records : withoutCases(listing.records)).filter(
      (record) => record.name === "" || isArgument(record),
    );
    if (!listed.some(isArgument)) continue;
    const hasMarkers = listed.some(isMarked);
    if (sentence && words.OF_VALUES.test(flatText(sentence)) && !hasMarkers) continue;
    if (argument && blocks.unlisted.has(argument.name) && !own.block.paths.flat().includes(argument.name)) {
      const { name, line } = argument;
      scope = {
        block: opened(blocks, { paths: [[name]], anchors, title: name, line, argument }),
        isExported: own.isExported,
      };
    } else if (sentence) scope = scopeAfter(sentence, { own, current: scope, anchors, line: listing.line }, blocks);
    const { block, required, condition } = scope;
    const records = argumentsIn(listed, blocks.shown, findings).map((record) => ({
      ...record,
      ...sharedBy(sentence ?? []),
    }));
    // Attributes may be followed by the blocks of arguments, so a list's own markers have the last word.
    const isExported = scope.isExported && !(hasMarkers && block !== blocks.root);
    block.lists.push({ list: { ...listing, records }, required, condition, isExported });
  }
}

/** A sentence may give all fields below it one block, by a link. */
function sharedBy(sentence: Run[]): Partial<FieldRecord> {
  const [says, container] = words.ARE_ALIKE.exec(flatText(sentence)) ?? [];
  const href = sentence.find((run) => run.href?.startsWith("#"))?.href;
  return says && href ? { href, ...(container && { type: [{ text: "List" }] }) } : {};
}

interface Place {
  /** That of the heading. */
  own: Scope;
  current: Scope;
  anchors: string[];
  line: number;
}

function scopeAfter(sentence: Run[], { own, current, anchors, line }: Place, blocks: Blocks): Scope {
  const title = flatText(sentence);
  const required = requiredBy(title);
  const isExported = words.SAYS_EXPORTED.test(title) || (own.isExported && required === undefined);
  const condition = words.OF_SOME_CASES.test(title) ? title : undefined;
  const isCase = namesCase(title);
  const paths = isCase || required !== undefined ? [] : pathsIn(sentence, blocks.known);
  const isWhole = words.OF_THE_WHOLE.test(title);
  const isNamed = paths.length > 0 && !(isWhole && !sentence.some((run) => run.code || run.strong));
  if (own.block !== blocks.root && own.block.lists.length === 0 && current.block === own.block) {
    // The first sentence below a heading tells more of that heading's block.
    const last = own.block.paths[0]?.at(-1);
    const repeats = paths.length === 1 && paths[0]?.length === 1 && paths[0][0] === last;
    if (isNamed && !repeats) Object.assign(own.block, { paths: [...own.block.paths, ...paths], groupOf: undefined });
    own.block.anchors.push(...anchors.map(anchorKey));
    return { block: own.block, isExported, required, condition: own.block.groupOf && condition };
  }
  if (!isNamed && !blocks.hasAttributesHeading && words.OPENS_ATTRIBUTES.test(title))
    return { block: blocks.root, isExported };
  const kind = words.OF_EACH_ABOVE.exec(title)?.[1];
  if (!isNamed && kind) {
    const names = current.block.lists.at(-1)?.list.records.map(({ name }) => name) ?? [];
    const served = names.filter((name) => name.endsWith(kind) || blocks.shown.blocks.has(name));
    return { block: opened(blocks, { paths: served.map((name) => [name]), anchors, title, line }), isExported };
  }
  if (!isNamed && words.OF_THIS_BLOCK.test(title)) return { block: current.block, isExported, condition };
  if (isNamed || (words.NAMES_A_BLOCK.test(title) && !isWhole && !isCase))
    return { block: opened(blocks, { paths, anchors, title, line }), isExported };
  const isUnclear = !isWhole && required === undefined && current.block.lists.length > 0;
  const awaited = isUnclear && !isCase ? title.split(/\W+/).map(blocks.awaited).find(Boolean) : undefined;
  if (awaited) return { block: opened(blocks, { paths: [[awaited]], anchors, title, line }), isExported };
  const goesBack = isWhole && !condition && (required === undefined || title.includes(" "));
  // Words that aren't understood may open a block, whose required fields the one above must not require.
  return {
    block: goesBack ? own.block : current.block,
    isExported,
    required,
    condition: isUnclear ? title : condition,
  };
}
