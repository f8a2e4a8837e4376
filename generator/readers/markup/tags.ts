// The tags of MDX's components, Liquid's and Markdoc's blocks, and Hugo's shortcodes. None of them is ever run.
import { markdown } from "./markdown.js";

export interface Tag {
  syntax: "jsx" | "liquid" | "hugo";
  /** As written. */
  name: string;
  role: "open" | "close" | "whole";
  /** One without a value has "true", and a value without a name has its position for one. */
  attributes: Map<string, string>;
  start: number;
  end: number;
  /** The tag that closes or opens it. */
  partner?: Tag;
}

const START =
  /<(\/?)([A-Z][a-z][\w.]{0,40}|[A-Z]{2,5}[a-z]\w{0,40})(?=[\s/>])|\{(%|\{[<%])-? *(\/|end(?!point))?([a-z][\w/-]{0,60})/g;
/** MDX may spell these with a capital, and they are still HTML. */
const HTML = /^(?:table|thead|tbody|tr|td|th|div|ul|ol|li|pre|br|details|summary|html|head|body|span|code|img)$/i;
const ATTRIBUTE =
  /(?:([\w:-]+)\s*=\s*)?(?:"([^"]*)"|'([^']*)'|\{\s*["'`]([^"'`]*)["'`]\s*\}|\{([^{}]*)\}|([^\s"'{}=]+))/g;
/** Far longer than any tag. It keeps a page of tags that never end from costing the square of its length. */
const REACH = 4000;

/** `mask` is the text without its code. */
export function tagsIn(text: string, mask: string): Tag[] {
  const tags: Tag[] = [];
  const open = new Map<string, Tag[]>();
  const start = new RegExp(START);
  for (let found = start.exec(mask); found; found = start.exec(mask)) {
    const [, slash, element, opener, ending, block] = found;
    const reach = text.slice(start.lastIndex, start.lastIndex + REACH);
    const closer = element ? ">" : opener === "%" ? "%}" : opener === "{<" ? ">}}" : "%}}";
    const length = element ? endOfElement(reach) : reach.indexOf(closer);
    if (length < 0 || HTML.test(element ?? "")) continue;
    const inner = reach
      .slice(0, length)
      .replace(/(?<=\s)-$/, "")
      .trimEnd();
    const tag: Tag = {
      syntax: element ? "jsx" : opener === "%" ? "liquid" : "hugo",
      name: element ?? block ?? "",
      role: slash || ending ? "close" : inner.endsWith("/") ? "whole" : "open",
      attributes: attributesIn(inner.replace(/\/$/, "")),
      start: found.index,
      end: start.lastIndex + length + closer.length,
    };
    start.lastIndex = tag.end;
    tags.push(tag);
    const alike = open.get(tag.name) ?? [];
    open.set(tag.name, alike);
    if (tag.role === "open") alike.push(tag);
    const partner = tag.role === "close" ? alike.pop() : undefined;
    if (partner) [tag.partner, partner.partner] = [partner, tag];
  }
  return tags;
}

/** Where the `>` stands that is in no attribute. */
function endOfElement(text: string): number {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === "{") depth++;
    else if (character === "}") depth--;
    else if (depth > 0) continue;
    else if (character === ">") return at;
    else if (character === "<") return -1;
    else if (/["']/.test(character) && text.charAt(at - 1) === "=") at = Math.max(at, text.indexOf(character, at + 1));
  }
  return -1;
}

function attributesIn(text: string): Map<string, string> {
  const attributes = new Map<string, string>();
  for (const [, name, ...forms] of text.matchAll(ATTRIBUTE)) {
    const value = markdown.utils.unescapeAll(forms.find((form) => form !== undefined) ?? "");
    const isFlag = name === undefined && forms.at(-1) !== undefined && /^[A-Za-z][\w-]*$/.test(value);
    attributes.set((name ?? (isFlag ? value : String(attributes.size))).toLowerCase(), isFlag ? "true" : value);
  }
  return attributes;
}
