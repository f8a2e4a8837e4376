// Definition lists: a term for each field, and its description below.
import { type AnyNode, type Element, isTag } from "domhandler";
import { isNamed } from "../../markup/blocks.js";
import { runsOf } from "../../markup/runs.js";
import { lineOf } from "../../markup/tree.js";
import { entryOf, fieldListOf } from "./entry/index.js";
import type { Layout } from "./layout.js";
import { withoutPermalink } from "./titles.js";

export const definitions: Layout = (nodes, at, setting) => {
  const list = nodes[at];
  if (!isNamed(list, /^dl$/)) return undefined;
  // HTML lets a <div> hold each pair.
  const parts = list.children
    .filter(isTag)
    .flatMap((part) => (part.name === "div" ? part.children.filter(isTag) : part));
  const pairs: { term: Element; body: AnyNode[] }[] = [];
  for (const part of parts) {
    if (part.name === "dt") pairs.push({ term: part, body: [] });
    else pairs.at(-1)?.body.push(...part.children);
  }
  const entries = pairs.map(({ term, body }) =>
    entryOf(withoutPermalink(runsOf(term.children)), body, lineOf(term), setting),
  );
  const listing = fieldListOf(
    entries,
    pairs.map(({ term }) => lineOf(term)),
    setting,
  );
  return listing && { listing, end: at + 1 };
};
