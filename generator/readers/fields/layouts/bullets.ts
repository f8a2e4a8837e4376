// Bullets: "- `id` (string, required) - The key."
import { type AnyNode, Element, isTag } from "domhandler";
import { blocksOf, isNamed } from "../../markup/blocks.js";
import { textIn } from "../../markup/runs.js";
import { lineOf } from "../../markup/tree.js";
import { entryOf, fieldListOf } from "./entry/index.js";
import type { Layout } from "./layout.js";

export const bullets: Layout = (nodes, at, setting) => {
  const list = nodes[at];
  if (!isNamed(list, /^[uo]l$/)) return undefined;
  // A list that stands for a table opens with the headers.
  const isHeader = (item: Element, index: number): boolean =>
    index === 0 && /^(?:[A-Z]+ ){2,}DESCRIPTION$/.test(textIn([item]));
  const items = list.children.filter(isTag).filter((item, index) => !isHeader(item, index));
  const entries = items.map((item) => entryOf([], contentOf(item), lineOf(item), setting));
  const listing = fieldListOf(entries, items.map(lineOf), setting);
  return listing && { listing, end: at + 1 };
};

/** reStructuredText makes a definition of an item's first line where more is indented below it. */
function contentOf(item: Element): AnyNode[] {
  const [first, ...others] = blocksOf(item.children);
  if (first?.name !== "dl") return item.children;
  const parts = first.children.filter(isTag);
  const [term, ...rest] = parts;
  return term && rest.every(({ name }) => name === "dd")
    ? [new Element("p", term.attribs, term.children), ...rest.flatMap(({ children }) => children), ...others]
    : item.children;
}
