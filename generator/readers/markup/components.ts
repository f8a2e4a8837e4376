// Cuts Markdown at its components. Each becomes a `<section data-component>`, and what it holds stays Markdown.
import { type AnyNode, type Element, isTag } from "domhandler";
import { lineCounter, newlinesOf } from "./lines.js";
import { markdown } from "./markdown.js";
import { type Tag, tagsIn } from "./tags.js";
import { masked } from "./verbatim.js";

export interface Piece {
  kind: "markdown" | "component";
  text: string;
  line: number;
}

export interface Component {
  /** In lower case, without hyphens: `paramfield`, `apimethod`. */
  name: string;
  attribute: (name: string) => string | undefined;
}

export function componentOf(node: AnyNode): Component | undefined {
  const name = isTag(node) ? node.attribs["data-component"] : undefined;
  return name === undefined ? undefined : { name, attribute: (key) => (node as Element).attribs[`data-of-${key}`] };
}

/** `cut` tells that the page ends within a component. */
export function piecesOf(text: string): { pieces: Piece[]; cut?: string } {
  if (!/<[A-Z]|\{%|\{\{[<%]/.test(text)) return { pieces: [{ kind: "markdown", text, line: 1 }] };
  const mask = masked(text);
  const tags = tagsIn(text, mask);
  const lineAt = lineCounter(text);
  const pieces: Piece[] = [];
  const blocks = new Set<Tag | undefined>();
  let [from, start, prose, depth] = [0, 0, "", 0];
  const flush = (end: number): void => {
    const whole = prose + text.slice(from, end);
    if (whole.trim() !== "")
      pieces.push({ kind: "markdown", text: depth > 0 ? dedented(whole) : whole, line: lineAt(start) });
  };
  for (const [index, tag] of tags.entries()) {
    const isBlock = tag.role === "close" ? blocks.has(tag.partner) : standsAlone(tag, mask, start, tags[index + 1]);
    if (!isBlock) {
      prose += text.slice(from, tag.start) + inlineText(tag, text.slice(tag.start, tag.end));
      from = tag.end;
      continue;
    }
    flush(tag.start);
    blocks.add(tag);
    depth += tag.role === "close" ? -1 : Number(tag.partner !== undefined);
    const line = lineAt(tag.start);
    pieces.push({ kind: "component", text: htmlOf(tag, line), line });
    [from, start, prose] = [tag.end, tag.end, ""];
  }
  flush(text.length);
  return { pieces, cut: signOfCut(tags, mask) };
}

const REACH = 2000;

/** Whether a tag opens a block of its own. `since` is where the last such tag ended. */
function standsAlone(tag: Tag, mask: string, since: number, next: Tag | undefined): boolean {
  if (tag.syntax === "jsx" && tag.role === "open" && !tag.partner) return false;
  const above = mask.slice(Math.max(since, tag.start - REACH), tag.start).split("\n");
  const indent = above.pop() ?? "";
  const end = (tag.partner ?? tag).end;
  const after = mask.slice(end, end + REACH).split("\n", 1)[0] ?? "";
  const isLast = after.trim() === "" || /^\s*(?:<\/?[A-Z]|\{%)/.test(after) || next?.start === end;
  // Within an item it would cut the list in two.
  const holder = above.findLast((line) => line.trim() !== "" && line.search(/\S/) < indent.length) ?? "";
  const isInItem = /^\s*(?:[-*+:]|\d+\.) /.test(holder) && !tag.attributes.has("type");
  return indent.trim() === "" && isLast && !isInItem;
}

function htmlOf({ name, role, attributes, partner }: Tag, line: number): string {
  if (role === "close") return "</section>";
  const { escapeHtml } = markdown.utils;
  const anchor = attributes.get("id") ?? (partner || attributes.has("type") ? undefined : attributes.get("name"));
  const all = [
    ["data-component", name.toLowerCase().replace(/[^a-z\d]/g, "")],
    ["data-line", String(line)],
    ...(anchor === undefined ? [] : [["id", anchor]]),
    ...[...attributes].map(([key, value]) => [`data-of-${key.replace(/[^a-z\d]/g, "")}`, value]),
  ];
  return `<section ${all.map(([key, value = ""]) => `${key}="${escapeHtml(value)}"`).join(" ")}>${partner ? "" : "</section>"}`;
}

/** What a tag within a line shows: a link's target, or a badge. Any other is left as it is written. */
function inlineText({ syntax, name, role, attributes, partner }: Tag, written: string): string {
  if (syntax === "hugo" && /^(?:rel)?ref$/.test(name))
    return (attributes.get("path") ?? attributes.get("0") ?? "").replace(/[\s<>"()]/g, "");
  if (syntax === "liquid" || (syntax === "jsx" && role !== "whole")) return written;
  if (partner) return newlinesOf(written);
  const shown = attributes.size === 0 ? name : (attributes.get("text") ?? attributes.get("label") ?? "");
  if (!/^(?=.*[\p{L}\p{N}]).*$/u.test(shown)) return written;
  const text = shown.replace(/[[\]<>|*_`&\\]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return (attributes.size === 0 || /badge|label|tag|pill/i.test(name) ? `(${text})` : text) + newlinesOf(written);
}

/** Authors indent what a component holds, and Markdown would take that for code. */
function dedented(text: string): string {
  const [first = "", ...others] = text.split("\n");
  const indent = others.find((line) => line.trim() !== "")?.search(/\S/) ?? 0;
  return [first.trimStart(), ...others.map((line) => line.slice(Math.min(indent, line.search(/\S|$/))))].join("\n");
}

/** The last component of its name is never closed, although earlier ones were, and no heading follows it. */
function signOfCut(tags: Tag[], mask: string): string | undefined {
  const closed = new Set(tags.flatMap(({ name, partner }) => (partner ? name : [])));
  const lastHeading = mask.lastIndexOf("\n#");
  const isCut = ({ syntax, role, name, partner, start }: Tag): boolean =>
    syntax !== "hugo" && role === "open" && !partner && closed.has(name) && start > lastHeading;
  const lasts = new Map(tags.map((tag) => [tag.name, tag]));
  const open = [...lasts.values()].find(isCut);
  return open && `its ${open.name} never ends`;
}
