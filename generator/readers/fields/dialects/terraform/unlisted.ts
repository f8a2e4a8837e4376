// Arguments that no list has: those written as paragraphs, and those that only their block shows.
import type { AnyNode } from "domhandler";
import { inkOf, isNamed, withoutLead } from "../../../markup/blocks.js";
import { flatText, isBlank, runsOf, textIn } from "../../../markup/runs.js";
import { lineOf } from "../../../markup/tree.js";
import type { FieldList, FieldRecord } from "../../record.js";
import type { Placed, Section } from "../../section.js";
import { ENDS_IN_VALUES, OF_VALUES, OPENS_ARGUMENT, TIMEOUTS, UNLISTED_ARGUMENT } from "../../vocabulary/terraform.js";
import type { Block, Blocks } from "./blocks.js";
import { blankRecord, recordsOf } from "./records.js";
import { holderShown, type Shown } from "./samples.js";

/** A paragraph that is written like an argument's bullet. */
function argumentIn(node: AnyNode | undefined): FieldRecord | undefined {
  if (!isNamed(node, /^p$/)) return undefined;
  const runs = runsOf([node]);
  const [head = "", name, marker] = OPENS_ARGUMENT.exec(flatText(runs)) ?? [];
  if (name === undefined || runs.find((run) => !isBlank(run))?.code !== true) return undefined;
  const description = withoutLead([node], inkOf(head));
  return { ...blankRecord(name, lineOf(node)), beside: marker ? [{ text: marker }] : [], description };
}

/** The argument whose fields a list has, if the paragraph before it is one and shows that it has fields. */
export function argumentBefore({ prose }: Section, { listing, after }: Placed, shown: Shown): FieldRecord | undefined {
  const record = listing.kind === "fields" ? argumentIn(prose[after - 1]) : undefined;
  if (!record) return undefined;
  const text = flatText(runsOf(record.description));
  const announces = text.endsWith(":") && !OF_VALUES.test(text) && !ENDS_IN_VALUES.test(text);
  return text === "" || announces || shown.blocks.has(record.name) ? record : undefined;
}

/** Whether a paragraph is written like an argument, and was not read as one. */
export function hasArgumentInProse({ prose }: Section, { others }: Blocks): boolean {
  return prose.some((node) => {
    const record = argumentIn(node);
    const isLikeOne = UNLISTED_ARGUMENT.test(textIn([node])) || (record && textIn(record.description) !== "");
    return isLikeOne && !others.some(({ paths }) => paths.some((path) => path.at(-1) === record?.name));
  });
}

/** Gives a block its argument where the page shows whose it is. Any other stays loose, and draws a warning. */
export function addUnlisted({ root, others, shown, unlisted }: Blocks): void {
  const listed = others.filter(({ lists }) => lists.length > 0);
  const nameOf = ({ paths }: Block): string => paths[0]?.join(".") ?? "";
  for (const block of listed) {
    const { argument, title, lists, line } = block;
    const name = nameOf(block);
    const isTimeouts = name === "timeouts" && TIMEOUTS.test(title);
    if (!isTimeouts && !unlisted.has(name)) continue;
    const isExported = lists.every((list) => list.isExported);
    // Before the page's first block, a paragraph can only go on with the subject's own list.
    const isFirst = argument !== undefined && block === listed[0];
    const outer = isTimeouts ? "" : (holderShown(shown, name) ?? (isFirst ? "" : undefined));
    const holder = outer === "" ? root : listed.find((one) => one !== block && nameOf(one) === outer);
    if (!holder || recordsOf(holder).some((record) => record.name === name)) continue;
    const record = argument ?? { ...blankRecord(name, line), type: name === "timeouts" ? [{ text: "Block" }] : [] };
    const list: FieldList = { kind: "fields", labels: [], records: [record], line };
    holder.lists.push({ list, required: name === "timeouts" ? false : undefined, isExported });
  }
}
