// Pages refer to each other, so small ones can spell output of any size. All that resolving repeats is counted here.
import { refusal } from "../diagnostics/diagnostic.js";
import { GROWTH } from "../diagnostics/limits.js";
import { counted } from "../diagnostics/wording.js";
import { childrenOf, type Shape } from "../model/shape.js";
import type { Description, LocatedType } from "../model/type-doc.js";

const TOTALS = {
  inheritedProperties: `inherit more than ${counted(GROWTH.inheritedProperties, "property")}`,
  repeatedParts: `repeat more than ${counted(GROWTH.repeatedParts, "part")} of types`,
  repeatedCharacters: `repeat more than ${counted(GROWTH.repeatedCharacters, "character")} of names and descriptions`,
};

/** Each throws once a total is over its limit. `page` is the type that asks for more. */
export interface Growth {
  add: (total: keyof typeof TOTALS, amount: number, page: LocatedType) => void;
  /** Counts a type that is written once more. */
  repeat: (type: Shape<unknown>, page: LocatedType) => void;
}

export function growthOf(): Growth {
  const totals = { inheritedProperties: 0, repeatedParts: 0, repeatedCharacters: 0 };
  const add: Growth["add"] = (total, amount, page) => {
    totals[total] += amount;
    if (totals[total] > GROWTH[total])
      throw overLimit(`with ${page.source}, the types together ${TOTALS[total]}`, page);
  };
  const repeat: Growth["repeat"] = (type, page) => {
    add("repeatedParts", 1, page);
    add("repeatedCharacters", ownLength(type), page);
    for (const child of childrenOf(type)) repeat(child, page);
  };
  return { add, repeat };
}

export function overLimit(cause: string, { file, line }: LocatedType): Error {
  const hint = 'Leave pages out under "ignore" in the config, or give parts of the input a run and an "out" each.';
  return refusal({ id: "limit", message: `${cause}, which is over the limit.`, hint, file, line });
}

/** The text that a part has apart from its children's. */
function ownLength(shape: Shape<unknown>): number {
  const ofNames = (items: { name: string }[]): number => items.reduce((sum, { name }) => sum + name.length, 0);
  switch (shape.kind) {
    case "literal":
      return String(shape.value).length;
    case "parameter":
      return shape.name.length;
    case "record":
      return ofNames(shape.fields);
    case "function":
      return ofNames(shape.parameters);
    case "named": {
      const { page, source, text, name } = shape.leaf as Partial<Record<"source" | "text" | "name", string>> & {
        page?: LocatedType;
      };
      return (page?.source ?? source ?? text ?? name ?? "").length;
    }
    default:
      return 0;
  }
}

export function lengthOf({ summary, remarks, examples = [], deprecated, default: fallback }: Description): number {
  return [summary, remarks, deprecated, fallback, ...examples].reduce((sum, text) => sum + (text?.length ?? 0), 0);
}
