// What serializers' attributes say. Adding a serializer is adding rows.

import { type Decision, stated } from "../../model/decision.js";
import { type Prose, textProse } from "../../model/prose.js";
import { shortName } from "../../model/source-name.js";
import type { Encoding } from "../../model/type-doc.js";
import { type Argument, type Attribute, argumentOf } from "./csharp/attribute-syntax.js";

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

/** `type` is the text that names the converter, and `options` are the arguments that it is given. */
function encodingBy(type: string, options: Argument[]): Encoding {
  const converter = shortName(/(?:typeof\s*\(|<)([^<>)]*)/.exec(type)?.[1] ?? type).trim();
  const given = options.map(({ text }) => text).filter((text) => !/^new object\[(\]\s*\{\s*\}|0\])$/.test(text));
  if (given.length > 0) return { kind: "custom", converter: `${converter}(${given.join(", ")})` };
  return NAME_CONVERTERS.has(converter) ? { kind: "names" } : { kind: "custom", converter };
}

const ENCODINGS: Rules<Encoding> = [
  ["JsonConverter", ({ args, text }) => encodingBy(args[0]?.text ?? text, args.slice(1))],
  [
    "JsonProperty",
    (attribute) => {
      const type = argumentOf(attribute, ["itemconvertertype"]);
      return (
        type &&
        encodingBy(
          type.text,
          attribute.args.filter(({ label }) => label === "itemconverterparameters"),
        )
      );
    },
  ],
];

const isComputed = (name: Argument | undefined): boolean =>
  name !== undefined && name.string === undefined && name.text !== "null";

/** Attributes that change the serialised form in ways that the model has no place for. */
const UNAPPLIED = new Map<string, (attribute: Attribute) => boolean>([
  ["JsonPropertyName", ({ args }) => isComputed(args[0])],
  [
    "JsonProperty",
    (attribute) =>
      isComputed(argumentOf(attribute, ["propertyname"], 0)) ||
      /Required\.AllowNull|NamingStrategyType/.test(attribute.text),
  ],
  ["JsonObject", ({ text }) => /OptIn|NamingStrategyType|ItemRequired/.test(text)],
  ["JsonNumberHandling", ({ text }) => text.includes("WriteAsString")],
  ["JsonPolymorphic", () => true],
  ["JsonDerivedType", ({ args }) => args.length > 1],
]);

export const unappliedIn = (attributes: Attribute[]): Attribute[] =>
  attributes.filter((attribute) => UNAPPLIED.get(attribute.name)?.(attribute));

export const allowsNull = (attributes: Attribute[]): boolean =>
  attributes.some(({ name }) => /^(AllowNull|CanBeNull|MaybeNull)$/.test(name));

function first<Value>(rules: Rules<Value>, attributes: Attribute[]): Decision<Value> | undefined {
  if (attributes.length === 0) return undefined;
  for (const [name, rule] of rules) {
    const attribute = attributes.find((candidate) => candidate.name === name);
    const value = attribute && rule(attribute);
    if (attribute && value !== undefined) return stated(value, `[${attribute.text}]`);
  }
  return undefined;
}

export const wireNameIn = (attributes: Attribute[]): Decision<string> | undefined => first(WIRE_NAMES, attributes);
export const requiredIn = (attributes: Attribute[]): Decision<boolean> | undefined => first(REQUIRED, attributes);
export const ignoredIn = (attributes: Attribute[]): true | undefined => first(IGNORED, attributes)?.value;
export const enumTextIn = (attributes: Attribute[]): string | undefined => first(ENUM_TEXTS, attributes)?.value;
export const deprecationIn = (attributes: Attribute[]): Prose | undefined => first(DEPRECATIONS, attributes)?.value;
export const defaultIn = (attributes: Attribute[]): string | undefined => first(DEFAULTS, attributes)?.value;
export const encodingIn = (attributes: Attribute[]): Encoding | undefined => first(ENCODINGS, attributes)?.value;
