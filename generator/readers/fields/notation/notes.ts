// What follows a type in parentheses: a format or a remark, unless it changes what the type holds.
import { isNullable, isPrimitive, listOf, mapOf, NULL, unionOf } from "../../../model/shape.js";
import type { TypeExpression } from "../../../model/type-doc.js";
import { NOTES_LIST, NOTES_NULL, NOTES_SEVERAL } from "../vocabulary/values.js";
import { Cursor, splitAt } from "./cursor.js";
import { encodedAs } from "./encodings.js";
import type { Names } from "./names.js";
import { BARE_LIST, isScalarName, kindOf, MAP_NAMES, meaningOf } from "./scalars.js";
import { spelling, type Token } from "./tokens.js";
import { literalsIn } from "./values.js";

export interface NoteReader {
  names: Names;
  /** Reads a whole notation. */
  parse: (tokens: Token[] | undefined) => TypeExpression | undefined;
  /** Called where the note has two readings. */
  guessed: () => void;
}

export function nullable(type: TypeExpression): TypeExpression {
  return isPrimitive(type, "unknown") || isNullable(type) ? type : unionOf([type, NULL]);
}

export function annotated(
  type: TypeExpression,
  note: Token[] | undefined,
  reader: NoteReader,
): TypeExpression | undefined {
  if (!note) return undefined;
  const words = note.map(spelling).join(" ");
  const refined = refinedBy(note, words, type, reader);
  return refined && NOTES_NULL.test(words) ? nullable(refined) : refined;
}

function refinedBy(note: Token[], words: string, type: TypeExpression, reader: NoteReader): TypeExpression | undefined {
  const { names, parse, guessed } = reader;
  const cursor = new Cursor(note);
  const kind = kindOf(type);
  const isList = meaningOf(type)?.kind === "list";
  if (cursor.take("keys", ":")) {
    const values = parse(splitAt(note, [","])[1]?.slice(2));
    return values && mapOf(values);
  }
  if (cursor.take("or", "null") || (note.length === 1 && cursor.take("null"))) return type;
  if (cursor.take("or")) return withAlternative(type, cursor.takeRest(), reader);
  if (NOTES_LIST.test(words)) return isList ? type : listOf(type);
  if (kind === "array") {
    // `array (string)`, where `array (max 10)` says nothing of what it holds.
    cursor.take("of");
    const element = parse(cursor.takeRest());
    return element && element.kind !== "literal" ? listOf(element) : BARE_LIST;
  }
  if (kind === "object" && MAP_NAMES.has(cursor.look())) return parse(note) ?? type;
  const [only] = note;
  const described = only && note.length === 1 && !isScalarName(only.text) && names.find(only.text, only.href);
  if (described && (kind === "object" || (kind === "string" && only.href))) return described;
  const encoded = encodedAs(type, words);
  if (encoded) return encoded;
  // `string(s)` is one or several, and `integer (s)` counts seconds.
  if (words === "s" && !isList && kind !== "number") return unionOf([type, listOf(type)]);
  const values = kind === "string" ? valuesNoted(cursor) : undefined;
  if (!values && !isList && NOTES_SEVERAL.test(words)) guessed();
  return values ?? type;
}

function valuesNoted(cursor: Cursor): TypeExpression | undefined {
  const announced = cursor.take("enum") || cursor.take("one", "of");
  cursor.take(":");
  const values = cursor.takeRest();
  const isListed = values.some((token) => token.kind === "quoted" || spelling(token) === "|");
  // `string (uuid | email)` lists formats, and `string ("auto" | string)` is open.
  const namesKinds = values.some(({ kind, text }) => kind === "word" && text !== "null" && isScalarName(text));
  const isClosed = announced || (isListed && !namesKinds);
  return isClosed && splitAt(values, ["|", "or", ",", "/"]).length > 1 ? literalsIn(values, "string") : undefined;
}

/** `integer (or string)`, where `string (or empty)` names no second type. */
function withAlternative(
  type: TypeExpression,
  note: Token[],
  { names, parse }: NoteReader,
): TypeExpression | undefined {
  const isType = ({ kind, text, href }: Token): boolean =>
    kind === "quoted" || isScalarName(text) || names.find(text, href) !== undefined;
  if (!note.some(isType)) return type;
  const other = parse(note);
  return other && unionOf([type, other]);
}
