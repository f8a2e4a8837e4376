// What a column holds, told by its header.

/** Each role's spellings, in lower case without punctuation. Of two columns with one role, the earlier spelling wins. */
const SPELLINGS = {
  name:
    "json name, json key, json field, json property, field, field name, property, property name, attribute, " +
    "attribute name, parameter, parameter name, param, prop, option, option name, setting, argument, arg, member, " +
    "element, element name, member name, param name, argument name, setting name, name, key, key name, variable, column, column name, field path, field type, name type, field and type, " +
    "name and type, property type",
  type:
    "data type, datatype, json type, type, field type, property type, attribute type, value type, parameter type, " +
    "type format, type value, python type, go type, java type, typescript type, ts type, js type, yaml type, wire type, " +
    "type name, scheme, schema, kind, format",
  description:
    "description, desc, details, detail, meaning, summary, explanation, definition, purpose, doc, documentation, " +
    "what it is, what it does, about, usage, info, type description, type and description, field description",
  required:
    "required, is required, mandatory, req, reqd, required optional, optional required, mandatory optional, " +
    "requirement, presence, necessity, need, needed, optionality, m o, r o, use, required field, always present, compulsory, " +
    "obligatory, must be set",
  optional: "optional, is optional, opt",
  nullable: "nullable, null, can be null, allow null",
  readonly: "read only, readonly",
  deprecated: "deprecated",
  label: "label, cardinality, card, multiplicity, occur, rule",
  default: "default, default value, defaults to, required default, default required",
  validation: "validation, constraint, restriction, validation rule, limit",
  values: "allowed value, possible value, valid value, accepted value, supported value, enum value, enum, choice",
  notes: "note, remark, comment, additional information",
  value: "value, constant, literal, wire value",
  number: "number, id, code",
} as const;

export type Role = keyof typeof SPELLINGS;

/** The index of the column that has each role. */
export type Columns = Partial<Record<Role, number>>;

const ROLES = Object.entries(SPELLINGS).map(([role, spellings]): [Role, string[]] => [
  role as Role,
  spellings.split(", ").map(normalHeader),
]);

/** "Field Name(s):" and "field_names" are both "field name". */
export function normalHeader(header: string): string {
  const words = header.slice(0, 80).replace(/\([^()]*\)/g, "");
  return words
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .replace(/ies$/, "y")
    .replace(/(?<=[^su])s$/, "");
}

export function columnsOf(headers: string[]): Columns {
  const free: (string | undefined)[] = headers.map(normalHeader);
  const columns: Columns = {};
  for (const [role, spellings] of ROLES) {
    const index = spellings.map((spelling) => free.indexOf(spelling)).find((found) => found >= 0);
    if (index === undefined) continue;
    columns[role] = index;
    free[index] = undefined;
  }
  // "Query parameter", "Body field", "Config key".
  const qualified = free.findIndex((header) =>
    / (?:field|property|attribute|param|parameter|key|option|setting)$/.test(header ?? ""),
  );
  if (columns.name === undefined && qualified >= 0) columns.name = qualified;
  return columns;
}

/** A column and those that ask the same of another use: "Required (create)", "Required (update)", "Required on read". */
export function columnsLike(headers: string[], column: number | undefined): number[] {
  if (column === undefined) return [];
  const questions = headers.map((header) => normalHeader(header).replace(/ (?:on|for|in|to|when) .*/, ""));
  return [...questions.keys()].filter((index) => questions[index] === questions[column]);
}

/** Whether a name column's header says that its rows are fields. "Name" and "Key" may head anything. */
export function speaksOfFields(header: string): boolean {
  return /\b(?:field|property|attribute|param|parameter)\b/.test(normalHeader(header));
}
