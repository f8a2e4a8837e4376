// What the label of a value says that it is: a column's header, or the word before a colon.
import { labelInEnglish } from "./languages/index.js";
import { phrase } from "./phrase.js";

/** Each role's spellings, in lower case without punctuation. Of two labels with one role, the earlier spelling wins. */
export const SPELLINGS = {
  name:
    "json name, json key, json field, json property, field, field name, property, property name, attribute, " +
    "attribute name, parameter, parameter name, param, prop, option, option name, setting, argument, arg, member, " +
    "element, element name, member name, param name, argument name, setting name, name, key, key name, variable, column, column name, field path, field type, name type, field and type, " +
    "name and type, property type, relationship, relationship name, navigation",
  type:
    "data type, datatype, json type, type, field type, property type, attribute type, value type, parameter type, " +
    "type format, type value, python type, go type, java type, typescript type, ts type, js type, yaml type, wire type, " +
    "type name, scheme, schema, kind, format",
  description:
    "description, desc, details, detail, meaning, summary, explanation, definition, purpose, doc, documentation, " +
    "what it is, what it does, about, usage, info, type description, type and description, field description, " +
    "parameter description",
  required:
    "required, is required, require, must, mandatory, req, reqd, required optional, optional required, mandatory optional, " +
    "requirement, presence, necessity, need, needed, optionality, m o, r o, use, required field, always present, compulsory, " +
    "obligatory, must be set",
  optional: "optional, is optional, opt",
  nullable: "nullable, is nullable, null, can be null, allow null",
  readonly: "read only, readonly",
  deprecated: "deprecated",
  cardinality: "cardinality, card, multiplicity, occur, occurrence, label, rule",
  repeated: "array, is array, multiple, repeated, repeatable, multi valued, multivalued, is list",
  default: "default, default value, defaults to, required default, default required",
  validation: "validation, constraint, restriction, validation rule, limit",
  values: "allowed value, possible value, valid value, accepted value, supported value, enum value, enum, choice",
  notes: "note, remark, comment, additional information",
  scope:
    "applies to, applicable to, valid for, valid type, used in, used by, used for, only for, available for, condition",
  location: "in, location, located in, placement, where, passed in, sent in",
  value: "value, constant, literal, wire value",
  number: "number, id, code",
} as const;

export type Role = keyof typeof SPELLINGS;

/** "Field Name(s):" and "field_names" are both "field name". */
export function normalLabel(label: string): string {
  return plainWords(label.slice(0, 80).replace(/[(（][^()（）]*[)）]/g, ""))
    .replace(/ies$/, "y")
    .replace(/(?<=[^su])s$/, "");
}

/** In English and lower case, without punctuation. */
export function plainWords(text: string): string {
  return labelInEnglish(
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim(),
  );
}

// The patterns below go over normal labels.

export const QUALIFIED_NAME = phrase(
  / (?:field|property|attribute|param|parameter|key|option|setting)$/,
  "query parameter",
  "config key",
);

/** What a name leads to is its type only under these, and is otherwise a method's result. */
export const OF_RELATIONS = phrase(/^(?:relationship|navigation)/, "navigation property");

/** A further column of names, for the fields that are nested in those to its left. */
export const OF_A_LEVEL = phrase(
  /^(?:(?:sub|child|nested) ?(?:field|param|parameter|property|attribute|key)|child)$/,
  "sub field",
);

export const SHOWS_EXAMPLE = phrase(/\b(?:example|sample)\b/, "example value");

/** One use of a type, of which a label may ask apart from others. */
export const OF_ONE_USE = phrase(/ (?:on|for|in|to|when) .*/, "required on read");

/** "Restart required" and "Must be unique" ask something else. */
export const ASKS_PRESENCE = phrase(
  /^(?:must (?:provide|set|send|supply|specify|include|exist|be (?:set|given|sent|present|provided|specified|supplied))|(?:is it|is this|is \w+|field|parameter|param|property|attribute|value|input|always) (?:required|mandatory))$/,
  "must provide",
  "is it required",
);

/** Things that have names and types, but are no part of the data. */
export const NO_FIELDS = phrase(
  /extension|method|function|event|header|metric|constant|endpoint|flag|signal|hook|operat/,
  "extension",
);

const OF_FIELDS = phrase(/\b(?:field|property|attribute|param|parameter)\b/, "body field");

/** Whether the label over names says that they are fields. "Name" and "Key" may head anything. */
export function speaksOfFields(label: string): boolean {
  return OF_FIELDS.test(normalLabel(label));
}

/** Over labels as written. A field that one use of a type requires, another may leave out. */
export const ASKS_OF_ONE_USE = phrase(
  /\(.*\b(?:creat|updat|insert|edit|post|put|patch|delete|if|when|for|on)/i,
  "Required (create)",
);

/** Over labels as written. These may head counts, or anything else, where "Card." is short for cardinality. */
export const VAGUE_CARDINALITY = phrase(/^(?:label|rule|cards?(?![.i]))/i, "Label");
