// Bullets: "- `id` (string, required) - The key."
import { isTag } from "domhandler";
import { isNamed } from "../../markup/blocks.js";
import { lineOf } from "../../markup/tree.js";
import { entryOf, fieldListOf } from "./entry/index.js";
import type { Layout } from "./layout.js";

export const bullets: Layout = (nodes, at, setting) => {
  const list = nodes[at];
  if (!isNamed(list, /^[uo]l$/)) return undefined;
  const items = list.children.filter(isTag);
  const entries = items.map((item) => entryOf([], item.children, lineOf(item), setting));
  const listing = fieldListOf(entries, items.map(lineOf), setting);
  return listing && { listing, end: at + 1 };
};
