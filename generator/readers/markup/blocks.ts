// A stretch of a page as paragraphs and lines, however loosely it is marked up. The page's own nodes are never changed.
import { type AnyNode, Element, isTag, isText, Text } from "domhandler";
import { runsOf, textIn } from "./runs.js";

const BLOCK =
  /^(?:p|div|section|article|main|body|html|header|aside|details|summary|figure|blockquote|[uod]l|li|d[td]|table|t(?:head|body|[rdh])|pre|hr|h[1-6]|nav|footer|head|script|style|template|noscript|form)$/;

export function isNamed(node: AnyNode | undefined, names: RegExp): node is Element {
  return node !== undefined && isTag(node) && names.test(node.name);
}

/** An element of the same kind with other content. */
export function refilled({ name, attribs }: Element, children: AnyNode[]): Element {
  return new Element(name, attribs, children);
}

const isBlock = (node: AnyNode): boolean => isTag(node) && (BLOCK.test(node.name) || node.children.some(isBlock));

/** Inline content between blocks becomes a paragraph, and white space goes. */
export function blocksOf(nodes: AnyNode[]): Element[] {
  const blocks: Element[] = [];
  let inline: AnyNode[] = [];
  const flush = (): void => {
    if (inline.some((node) => isTag(node) || textIn([node]) !== "")) blocks.push(new Element("p", {}, inline));
    inline = [];
  };
  for (const node of nodes) {
    if (isTag(node) && isBlock(node)) {
      flush();
      blocks.push(node);
    } else inline.push(node);
  }
  flush();
  return blocks;
}

/** The same, where wrappers that only lay a page out give way to what they hold. */
export function unwrapped(nodes: AnyNode[]): Element[] {
  return blocksOf(nodes).flatMap((block) =>
    /^(?:div|span|header)$/.test(block.name) ? unwrapped(block.children) : block,
  );
}

/** A paragraph's content, cut after each line break of the page or its source. Each line keeps its break. */
export function sourceLines(nodes: AnyNode[]): AnyNode[][] {
  const lines: AnyNode[][] = [[]];
  for (const node of nodes) {
    for (const part of isText(node) ? node.data.split(/(?<=\n)/).map((text) => new Text(text)) : [node]) {
      lines.at(-1)?.push(part);
      if (isText(part) ? part.data.endsWith("\n") : isNamed(part, /^br$/)) lines.push([]);
    }
  }
  return lines;
}

/** How many characters show in a text, white space aside. */
export function inkOf(text: string): number {
  return text.replace(/\s+/g, "").length;
}

/** The nodes without the first `count` such characters. */
export function withoutLead(nodes: AnyNode[], count: number): AnyNode[] {
  let left = count;
  return nodes.flatMap((node): AnyNode[] => {
    if (left <= 0) return [node];
    const [wanted, own] = [left, runsOf([node]).reduce((sum, { text }) => sum + inkOf(text), 0)];
    left -= own;
    if (own <= wanted) return [];
    if (isTag(node)) return [refilled(node, withoutLead(node.children, wanted))];
    const text = runsOf([node])[0]?.text ?? "";
    let at = 0;
    for (let passed = 0; passed < wanted; at++) passed += inkOf(text.charAt(at));
    return [new Text(text.slice(at))];
  });
}
