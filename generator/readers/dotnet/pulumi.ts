// How Pulumi's pages are told from others, and what they imply.
import { isNullable, withoutNull } from "../../model/shape.js";
import type { Property, TypeExpression } from "../../model/type-doc.js";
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

const MARKED: Property["contrast"] = { side: "marked" };
const BARE: Property["contrast"] = {
  side: "unmarked",
  evidence: "a bare Input<T>, on a page that marks others as nullable",
};

/** An optional input is `Input<T>?`, on pages that show nullability at all. Lists and maps are never marked. */
export function contrastOf(type: TypeExpression): Property["contrast"] {
  const [isWrapped, inner] = withoutNullable(type);
  const meaning = inner.kind === "named" ? inner.leaf.builtin?.type : undefined;
  if (meaning?.kind !== "input" || meaning.of.kind === "list" || meaning.of.kind === "map") return undefined;
  return isWrapped ? MARKED : BARE;
}

function withoutNullable(type: TypeExpression): [wasNullable: boolean, inner: TypeExpression] {
  const argument = type.kind === "named" && type.leaf.builtin?.source === "System.Nullable`1" && type.args[0];
  return argument ? [true, argument] : [isNullable(type), withoutNull(type)];
}
