// The ways to lay fields out.
import { type AnyNode, type Element, isTag } from "domhandler";
import { blocksOf, refilled } from "../../markup/blocks.js";
import { textIn } from "../../markup/runs.js";
import type { FieldRecord } from "../record.js";
import { labelInEnglish } from "../vocabulary/languages/index.js";
import { ANNOUNCES_FIELDS, ANNOUNCES_VALUES } from "../vocabulary/lists.js";
import { bullets } from "./bullets.js";
import { components } from "./components.js";
import { definitions } from "./definitions.js";
import type { Found, Layout, Setting } from "./layout.js";
import { paragraphs } from "./paragraphs.js";
import { anyTable } from "./table/index.js";

/** The first that finds a listing has it. */
const LAYOUTS: Layout[] = [anyTable, components, bullets, definitions, paragraphs];

export function listingAt(nodes: AnyNode[], at: number, setting: Setting): Found | undefined {
  for (const layout of LAYOUTS) {
    const found = layout(nodes, at, setting);
    if (found) return found;
  }
  return undefined;
}

/** What the words before a list say that it holds. Only their last sentence counts. */
export function subjectOf(words: string): "fields" | "values" | undefined {
  const sentence = labelInEnglish(
    words
      .slice(-300)
      .split(/(?<=[.!?。]) (?=\p{Lu})/u)
      .at(-1) ?? "",
  );
  return ANNOUNCES_VALUES.test(sentence) ? "values" : ANNOUNCES_FIELDS.test(sentence) ? "fields" : undefined;
}

/** A list whose items only introduce the lists within them: "- Each has these fields:". */
function isLabelledList({ name, children }: Element): boolean {
  const [label, ...rest] = blocksOf(children.find(isTag)?.children ?? []);
  return name === "ul" && rest.length > 0 && subjectOf(textIn(label ? [label] : [])) === "fields";
}

export function settingOf(
  announced: Setting["announced"],
  enclosesMore: Setting["enclosesMore"],
  nestsFreely = false,
): Setting {
  const inner: Setting["inner"] = (nodes, isObject) => {
    const children: FieldRecord[] = [];
    const description: AnyNode[] = [];
    const blocks = blocksOf(nodes);
    for (let at = 0, block = blocks[0]; block; block = blocks[at]) {
      const subject = subjectOf(textIn(description.slice(-1)));
      const listsValues = subject === "values" && (!nestsFreely || textIn(description.slice(-1)).endsWith(":"));
      const own = listsValues ? undefined : subject === "fields" || isObject || nestsFreely ? "here" : "above";
      const isProse = block.name === "p" && (at === 0 || nestsFreely);
      const found = isProse ? undefined : listingAt(blocks, at, settingOf(own, enclosesMore, nestsFreely));
      if (found?.listing.kind === "fields") children.push(...found.listing.records);
      else if (/^(?:section|div|details|blockquote|li)$/.test(block.name) || isLabelledList(block)) {
        const within = inner(block.children, isObject);
        children.push(...within.children);
        const kept = within.description.filter((node) => !isTag(node) || node.name !== "summary");
        description.push(within.children.length > 0 ? refilled(block, kept) : block);
      } else description.push(block);
      at = found?.listing.kind === "fields" ? found.end : at + 1;
    }
    return { children, description };
  };
  return { announced, enclosesMore, nestsFreely, inner };
}
