// What one page says of the fields on all others.
import { sortedBy } from "../model/order.js";
import type { FileContents } from "./assemble.js";

export function withSiteRules(pages: FileContents[]): FileContents[] {
  const rules = sortedBy(
    pages.flatMap(({ siteRules = [] }) => siteRules),
    ({ required }) => required.evidence,
  );
  if (rules.length === 0) return pages;
  return pages.map((page) => ({
    ...page,
    types: page.types.map((type) => ({
      ...type,
      properties: type.properties.map((property) => {
        const rule = rules.find(({ of }) => of === property.unmarked);
        return rule ? { ...property, required: rule.required } : property;
      }),
    })),
  }));
}
