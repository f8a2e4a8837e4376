// The type of a field that has none of its own: by the fields below it, by its description, or by an example.
import type { Grounds } from "../../../model/decision.js";
import type { Json } from "../../../model/endpoint.js";
import type { TypeDoc } from "../../../model/type-doc.js";
import { kindOf } from "../notation/scalars.js";
import { tokensOf } from "../notation/tokens.js";
import { DESCRIBES_LIST, HINTS_AT_TYPE, IS_JOINED, OPENS_WITH_TYPE } from "../vocabulary/type-words.js";
import type { Context, Typed } from "./context.js";
import { BY_EXAMPLE, typeShownBy } from "./examples/infer.js";
import type { Field } from "./field.js";
import { type Identity, nestedIn } from "./outline/topic.js";
import { topicNested } from "./references.js";

const BY_DESCRIPTION: Grounds = { basis: "inferred", evidence: "the words of its description" };

/** `values` are those that examples show for the field. The types of their objects go to `declared`. */
export function ownType(field: Field, values: Json[], owner: Identity, context: Context, declared: TypeDoc[]): Typed {
  const typeOf = (one: Field): Typed => context.dialect.typeOf(one, owner, context);
  if (field.notation.length > 0) return typeOf(field);
  if (field.children.length > 0 || topicNested(context.index, owner, field.name)?.fields.length) {
    const isList = values.length > 0 ? values.some(Array.isArray) : DESCRIBES_LIST.test(field.text);
    return typeOf({ ...field, notation: [{ kind: "word", text: isList ? "array" : "object" }] });
  }
  const isShown = values.some((value) => value !== null);
  const described = withDescribedType(field, !isShown);
  const typed = described && typeOf(described);
  // An example says more than "an object" or "an array" does.
  if (typed && !(isShown && /^(?:object|array)$/.test(kindOf(typed.type) ?? "")))
    return { ...typed, grounds: BY_DESCRIPTION };
  if (!isShown) return typeOf(field);
  return {
    type: typeShownBy(values, nestedIn(owner, field.name), { line: field.line, declared }),
    grounds: BY_EXAMPLE,
  };
}

/** The field with the type that its description opens with. With `takesHints`, also where the description doesn't name it. */
function withDescribedType(field: Field, takesHints: boolean): Field | undefined {
  const text = field.text.slice(0, 300).replace(/^\W*(?:required|optional)\W+/i, "");
  const named = OPENS_WITH_TYPE.exec(text)?.slice(1).find(Boolean);
  const written = named ?? (takesHints ? HINTS_AT_TYPE.find(([pattern]) => pattern.test(text))?.[1] : undefined);
  // A list may be sent as one string, and in a query mostly is.
  const isJoined =
    /^(?:list|array)/i.test(written ?? "") &&
    (IS_JOINED.test(field.text) || (field.part === "query" && !/^array/i.test(named ?? "")));
  return written === undefined || isJoined ? undefined : { ...field, notation: tokensOf([{ text: written }]) };
}
