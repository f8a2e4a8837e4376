// What one URL stands for in a folder: the pages below a docs folder, or a single page.
import { identityOf, isInside } from "../urls.js";

export interface Source {
  url: URL;
  isAlone: boolean;
}

export function isSame(a: Source, b: Source): boolean {
  return a.isAlone === b.isAlone && identityOf(a.url) === identityOf(b.url);
}

export function holds({ url, isAlone }: Source, page: URL): boolean {
  return isAlone ? identityOf(url) === identityOf(page) : isInside(url, page);
}

/** A page is the narrowest source's that holds it, and only a refresh of that source removes it. */
export function ownerOf(page: URL, sources: Source[]): Source | undefined {
  const narrowness = ({ url, isAlone }: Source): number => (isAlone ? Number.MAX_VALUE : identityOf(url).length);
  return sources.filter((source) => holds(source, page)).sort((a, b) => narrowness(b) - narrowness(a))[0];
}
