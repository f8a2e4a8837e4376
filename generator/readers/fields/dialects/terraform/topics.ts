// A type for the page's subject, and one for each path to a block.
import type { Finding } from "../../../../diagnostics/diagnostic.js";
import { excerpt } from "../../../../diagnostics/wording.js";
import { groupedBy } from "../../../../model/order.js";
import type { FieldRecord } from "../../record.js";
import { type Identity, type OwnList, type Topic, topicOf } from "../../rules/outline/topic.js";
import type { Block, BlockList, Blocks } from "./blocks.js";
import { linksOn } from "./links.js";
import { recordsOf } from "./records.js";
import { holderShown } from "./samples.js";
import { type Subject, typeNameOf } from "./subject.js";

/** Blocks that share blocks multiply their paths, so further ones use the first type. */
const MOST_COPIES = 12;

interface Pending {
  topic: Topic;
  blocks: Block[];
  outer?: Pending;
}

export function topicsOf(subject: Subject, page: Blocks, findings: Finding[]): Topic[] {
  const { blocksOf, loose } = linksOn(page);
  for (const block of loose.filter((one) => holdsOutermost(one, page))) block.groupOf ??= page.root;
  const isLoose = new Set(loose);
  const opened = new Set<BlockList[]>();
  const holderOf = (block: Block): Block =>
    block.groupOf && (isLoose.has(block) || block.lists.length === 0) ? holderOf(block.groupOf) : block;
  for (const group of loose.filter(({ groupOf }) => groupOf)) {
    const { lists } = holderOf(group);
    // After the first, a heading that names no field may still stand for one case, or for a block.
    const condition = (lists[0]?.list.line ?? group.line) < group.line || opened.has(lists) ? group.title : undefined;
    opened.add(lists);
    lists.push(...group.lists.map((own) => ({ ...own, condition: own.condition ?? condition })));
  }
  const top = { ...topicOf(subject, subject.section?.line ?? 1), sections: subject.section ? [subject.section] : [] };
  const pending: Pending[] = page.root.lists.length > 0 ? [{ topic: top, blocks: [page.root] }] : [];
  const copies = new Map<Block, Topic[]>();
  const reached = new Set<Block>();
  const taken = new Set<string>();

  const topicFor = (blocks: [Block, ...Block[]], name: string, outer: Pending | undefined): Topic => {
    const [first] = blocks;
    for (const block of blocks) reached.add(block);
    for (let above = outer; above; above = above.outer) if (above.blocks.includes(first)) return above.topic;
    const earlier = copies.get(first) ?? [];
    if (earlier[0] && earlier.length >= MOST_COPIES) return earlier[0];
    const topic = topicOf(below(outer?.topic ?? top, name), first.line);
    topic.anchors.push(topic.name);
    taken.add(topic.name);
    copies.set(first, [...earlier, topic]);
    pending.push({ topic, blocks, outer });
    return topic;
  };

  const fill = (one: Pending): void => {
    const lists = one.blocks.flatMap((block) => block.lists);
    const targets = new Map<string, Topic>();
    for (const [name, records] of groupedBy(
      lists.flatMap(({ list }) => list.records),
      ({ name }) => name,
    )) {
      const [first, ...more] = new Set(records.flatMap((record) => blocksOf.get(record) ?? []));
      if (first) targets.set(name, topicFor([first, ...more], name, one));
    }
    one.topic.fields = ownLists(lists, targets);
  };

  let done = 0;
  const fillAll = (): void => {
    for (; done < pending.length; done++) fill(pending[done] as Pending);
  };
  fillAll();
  // A block may also be out of reach because only its own fields refer to it.
  const merged = new Set(loose.filter(({ groupOf }) => groupOf));
  for (const block of [...loose, ...page.others]) {
    if (reached.has(block) || merged.has(block) || block.lists.length === 0) continue;
    const name = block.paths[0]?.join("_") ?? "block";
    const topic = topicFor([block], taken.has(`${top.name}.${name}`) ? `${name}_${block.line}` : name, undefined);
    findings.push(looseBlock(block, topic));
    fillAll();
  }
  return pending.map(({ topic }) => topic);
}

/** A heading may stand over more of the subject's arguments: those that an example shows, or one with its fields. */
function holdsOutermost(block: Block, { root, shown }: Blocks): boolean {
  const records = recordsOf(block);
  if (block.paths.some((path) => path.at(-1) !== records[0]?.name)) return false;
  const isListed = (name: string): boolean => recordsOf(root).some((record) => record.name === name);
  return (
    (records.length === 1 && records[0]?.children.length !== 0) ||
    records.some(({ name }) => holderShown(shown, name) === "" && !isListed(name))
  );
}

function below({ name, namespace, path }: Identity, field: string): Identity {
  return { name: `${name}.${field}`, namespace, path: [...path, typeNameOf(field)] };
}

/** Attributes are never required, and one that repeats an argument adds nothing to it. */
function ownLists(lists: BlockList[], targets: Map<string, Topic>): OwnList[] {
  const seen = new Set(
    lists.flatMap(({ list, isExported }) => (isExported ? [] : list.records.map(({ name }) => name))),
  );
  const isNew = ({ name }: FieldRecord): boolean => !seen.has(name) && Boolean(seen.add(name));
  return lists.map(({ list, isExported, required, condition }) => {
    const records = (isExported ? list.records.filter(isNew) : list.records).map((record) => ({
      ...record,
      beside: isExported ? [...record.beside, { text: "(readonly)" }] : record.beside,
      href: targets.has(record.name) ? `#${targets.get(record.name)?.name}` : undefined,
      children: [],
    }));
    return { list: { ...list, records }, required, condition: isExported ? "Attributes" : condition };
  });
}

function looseBlock({ title, line }: Block, { name }: Topic): Finding {
  return {
    id: "unreadable-table",
    message: `no argument is found for the list under "${excerpt(title)}", so it is the type ${name}, which nothing refers to.`,
    hint: 'Give its argument that "type" under "overrides" in the config, or list "unreadable-table" under "allow".',
    line,
  };
}
