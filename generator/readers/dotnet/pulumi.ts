// How Pulumi's pages are told from others.
import type { Page } from "./page.js";

const SIGNS = /\[OutputType\b|\b(Resource|Invoke)Args\b/;

const descendsFrom = ({ ancestors }: Page, name: RegExp): boolean => ancestors.some(({ text }) => name.test(text));

export function isPulumiPage(page: Page, source: string): boolean {
  if (source.includes("Pulumi") || SIGNS.test(page.head.declaration ?? "") || descendsFrom(page, SIGNS)) return true;
  return isResourcePage(page) && descendsFrom(page, /^(Pulumi\.)?Resource$/);
}

/** Resolving would find this too, but resources have the longest pages, which needn't be read. */
export function isResourcePage(page: Page): boolean {
  return descendsFrom(page, /^(Pulumi\.)?(Custom|Component)Resource$/);
}
