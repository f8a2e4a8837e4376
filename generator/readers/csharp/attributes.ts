// What serializers' attributes say. Adding a serializer is adding rows.
import type { Encoding, Stated } from "../../model.js";
import { type Prose, textProse } from "../../prose.js";
import { type Attribute, argumentOf } from "./attribute-syntax.js";

/** Rules by attribute name, in order of precedence. A rule gives undefined where its attribute doesn't say. */
type Rules<Value> = [name: string, rule: (attribute: Attribute) => Value | undefined][];

const isTrue = (attribute: Attribute, label: string, position?: number): boolean =>
  argumentOf(attribute, [label], position)?.text === "true";

/** An enum argument shows as `Required.Always`, or in old versions as its number. */
const isAlways = (text: string | undefined, number: number): boolean =>
  text !== undefined && new RegExp(`(^|[.)])(Always|${number})$`).test(text);

const WIRE_NAMES: Rules<string> = [
  ["Input", (attribute) => argumentOf(attribute, ["name"], 0)?.string],
  ["JsonPropertyName", (attribute) => argumentOf(attribute, ["name"], 0)?.string],
  ["JsonProperty", (attribute) => argumentOf(attribute, ["propertyname"], 0)?.string],
  ["DataMember", (attribute) => argumentOf(attribute, ["name"])?.string],
];

const REQUIRED: Rules<boolean> = [
  ["Input", (attribute) => isTrue(attribute, "required", 1)],
  ["Required", () => true],
  ["JsonRequired", () => true],
  ["DataMember", (attribute) => isTrue(attribute, "isrequired") || undefined],
  ["JsonProperty", (attribute) => isAlways(argumentOf(attribute, ["required"])?.text, 2) || undefined],
];

const IGNORED: Rules<true> = [
  ["JsonIgnore", ({ args }) => args.length === 0 || isAlways(args[0]?.text, 1) || undefined],
  ["IgnoreDataMember", () => true],
  ["JsonExtensionData", () => true],
];

const ENUM_TEXTS: Rules<string> = [
  ["JsonStringEnumMemberName", (attribute) => argumentOf(attribute, ["name"], 0)?.string],
  ["EnumMember", (attribute) => argumentOf(attribute, ["value"])?.string],
];

const DEPRECATIONS: Rules<Prose> = [
  ["Obsolete", (attribute) => textProse(argumentOf(attribute, ["message"], 0)?.string ?? "")],
];

/** `[DefaultValue(typeof(T), "text")]` has its value last. */
const DEFAULTS: Rules<string> = [["DefaultValue", ({ args }) => args.at(-1)?.text]];

/** Converters that write an enum member's name, unless an argument changes how. */
const NAME_CONVERTERS = new Set(["JsonStringEnumConverter", "StringEnumConverter", "JsonStringEnumMemberConverter"]);

const ENCODINGS: Rules<Encoding> = [
  [
    "JsonConverter",
    ({ args, text }) => {
      const type = /^typeof\s*\(([^<)]*)/.exec(args[0]?.text ?? "")?.[1] ?? /<([^<>]*)/.exec(text)?.[1] ?? text;
      const converter = type.slice(type.lastIndexOf(".") + 1).trim();
      const isPlain = args.slice(1).every((argument) => /^new object\[(\]\s*\{\s*\}|0\])$/.test(argument.text));
      return NAME_CONVERTERS.has(converter) && isPlain ? { kind: "names" } : { kind: "custom", converter };
    },
  ],
];

function first<Value>(rules: Rules<Value>, attributes: Attribute[]): Stated<Value> | undefined {
  if (attributes.length === 0) return undefined;
  for (const [name, rule] of rules) {
    const attribute = attributes.find((candidate) => candidate.name === name);
    const value = attribute && rule(attribute);
    if (attribute && value !== undefined) return { value, evidence: `[${attribute.text}]` };
  }
  return undefined;
}

export const wireNameIn = (attributes: Attribute[]): Stated<string> | undefined => first(WIRE_NAMES, attributes);
export const requiredIn = (attributes: Attribute[]): Stated<boolean> | undefined => first(REQUIRED, attributes);
export const ignoredIn = (attributes: Attribute[]): true | undefined => first(IGNORED, attributes)?.value;
export const enumTextIn = (attributes: Attribute[]): string | undefined => first(ENUM_TEXTS, attributes)?.value;
export const deprecationIn = (attributes: Attribute[]): Prose | undefined => first(DEPRECATIONS, attributes)?.value;
export const defaultIn = (attributes: Attribute[]): string | undefined => first(DEFAULTS, attributes)?.value;
export const encodingIn = (attributes: Attribute[]): Encoding | undefined => first(ENCODINGS, attributes)?.value;
