// How hand-written pages refer to each other. A link spells a page and a heading as the published site does, not as its files do.

/** Where a type is described. */
export interface Address {
  /** The page's path below its input, as it is. */
  path: string;
  /** The keys of the anchors that lead to it. */
  anchors: string[];
  /** The source name of the type or endpoint whose heading it stands under. */
  root: string;
  /** A table with types describes it, which gives it the first claim to its name. */
  isTabled?: true;
}

export interface Link {
  /** The key of a page, or "" where a name has no link. */
  page: string;
  /** The key of an anchor, or "". */
  anchor: string;
  /** It has a host, which may be another site's. */
  mayBeOutside?: true;
  /** It counts only if it leads to an object, or to an enum of this kind. */
  kind?: "object" | "string" | "number";
}

/** A path without case, endings, `index`, or the marks by which sites order and hide files. */
export function pageKey(path: string): string {
  const segments = path.replace(/(?:\.(?:mdx?|markdown|html?|txt))+$/i, "").split("/");
  const keys = segments.map((segment) => anchorKey(segment.replace(/^\d+[-_.](?=\D)/, ""))).filter(Boolean);
  return (/^(?:index|readme)$/.test(keys.at(-1) ?? "") ? keys.slice(0, -1) : keys).join("/");
}

/** A name or an anchor without case or punctuation, since each site makes a heading's anchor in its own way. */
export function anchorKey(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");
}
