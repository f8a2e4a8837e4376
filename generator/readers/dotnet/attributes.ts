// What attributes say. Which serializer listens to which is in serializers.ts.

import { type Decision, stated } from "../../model/decision.js";
import { type Prose, textProse } from "../../model/prose.js";
import type { Absence, Encoding, TypeTreatment } from "../../model/serializing.js";
import { type Argument, type Attribute, argumentOf } from "./csharp/attribute-syntax.js";
import { CONVERTERS, converterIn } from "./serializers.js";

/** Rules by attribute name, in order of precedence. A rule gives undefined where its attribute doesn't say. */
type Rules<Value> = [name: string, rule: (attribute: Attribute) => Value | undefined][];

const isTrue = (attribute: Attribute, label: string, position?: number): boolean =>
  argumentOf(attribute, [label], position)?.text === "true";

/** The members of enums that arguments name, by their numbers. */
const REQUIREMENTS = ["Default", "AllowNull", "Always", "DisallowNull"] as const;
const CONDITIONS = ["Never", "Always", "WhenWritingDefault", "WhenWritingNull", "WhenWriting", "WhenReading"] as const;
const SELECTIONS = ["OptOut", "OptIn", "Fields"] as const;

/** An enum argument shows as `Required.Always`, or in old versions as its number. */
function memberIn<Name extends string>(names: readonly Name[], argument: Argument | undefined): Name | undefined {
  const last = argument && /\w+$/.exec(argument.text)?.[0];
  return names.find((name, number) => last === name || last === String(number));
}

const requirementOf = (attribute: Attribute): (typeof REQUIREMENTS)[number] | undefined =>
  memberIn(REQUIREMENTS, argumentOf(attribute, ["required", "itemrequired"]));

const conditionOf = ({ args }: Attribute): (typeof CONDITIONS)[number] | undefined =>
  args.length === 0 ? "Always" : memberIn(CONDITIONS, args[0]);

const selectionOf = (attribute: Attribute): (typeof SELECTIONS)[number] =>
  memberIn(SELECTIONS, argumentOf(attribute, ["memberserialization"], 0)) ?? "OptOut";

function demandsKey(attribute: Attribute): boolean | undefined {
  const requirement = requirementOf(attribute);
  return requirement === "Always" || requirement === "AllowNull" || undefined;
}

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
  ["JsonProperty", demandsKey],
  ["JsonObject", demandsKey],
];

function admitsNull(attribute: Attribute): boolean | undefined {
  const requirement = requirementOf(attribute) ?? "Default";
  return requirement === "Default" ? undefined : requirement === "AllowNull";
}

const NULLABLE: Rules<boolean> = [
  ["JsonProperty", admitsNull],
  ["JsonObject", admitsNull],
];

const OWN_REQUIREMENT: Rules<true> = [["JsonProperty", (attribute) => requirementOf(attribute) && true]];

const CONTAINERS: Rules<TypeTreatment["container"]> = [
  ["JsonObject", () => "object"],
  ["JsonArray", () => "list"],
  ["JsonDictionary", () => "map"],
];

type Marks = Rules<Omit<Absence, "cause">>;

/** They make a member no data at all. */
const IGNORED: Marks = [
  ["JsonIgnore", (attribute) => (conditionOf(attribute) === "Always" ? {} : undefined)],
  ["JsonExtensionData", () => ({})],
  ["IgnoreDataMember", () => ({ unlessOptIn: true })],
];

const ABSENCES: Marks = [
  ["NonSerialized", () => ({})],
  ...IGNORED,
  ["JsonIgnore", (attribute) => (conditionOf(attribute) === "WhenWriting" ? { read: true } : undefined)],
];

const NEVER_READ: Rules<true> = [["JsonIgnore", (attribute) => conditionOf(attribute) === "WhenReading" || undefined]];

const OPT_IN: Rules<boolean> = [["JsonObject", (attribute) => selectionOf(attribute) === "OptIn"]];

const ENUM_TEXTS: Rules<string> = [
  ["JsonStringEnumMemberName", (attribute) => argumentOf(attribute, ["name"], 0)?.string],
  ["EnumMember", (attribute) => argumentOf(attribute, ["value"])?.string],
  ["JsonPropertyName", (attribute) => argumentOf(attribute, ["name"], 0)?.string],
];

const DEPRECATIONS: Rules<Prose> = [
  ["Obsolete", (attribute) => textProse(argumentOf(attribute, ["message"], 0)?.string ?? "")],
];

/** `[DefaultValue(typeof(T), "text")]` has its value last. */
const DEFAULTS: Rules<string> = [["DefaultValue", ({ args }) => args.at(-1)?.text]];

/** `options` are the arguments that the converter is given, which may change what it writes. */
function encodingBy(converter: string | undefined, options: Argument[]): Encoding | undefined {
  if (converter === undefined) return undefined;
  const given = options.map(({ text }) => text).filter((text) => !/^new object\[(\]\s*\{\s*\}|0\])$/.test(text));
  if (given.length > 0) return { kind: "custom", converter: `${converter}(${given.join(", ")})` };
  const known = CONVERTERS.get(converter);
  return known ? { kind: known.writes, serializer: known.serializer } : { kind: "custom", converter };
}

const ENCODINGS: Rules<Encoding> = [
  ["JsonConverter", (attribute) => encodingBy(converterIn(attribute), attribute.args.slice(1))],
  [
    "JsonProperty",
    (attribute) =>
      encodingBy(
        converterIn(attribute),
        attribute.args.filter(({ label }) => label === "itemconverterparameters"),
      ),
  ],
];

const isComputed = (name: Argument | undefined): boolean =>
  name !== undefined && name.string === undefined && name.text !== "null";

/** `WriteAsString` is the flag 2, and `AllowNamedFloatingPointLiterals`, which writes "NaN", the flag 4. */
const quotesNumbers = ({ args: [flags] }: Attribute): boolean =>
  /WriteAsString|AllowNamedFloatingPointLiterals|(^|\))[2-7]$/.test(flags?.text ?? "");

const convertsItems = ({ text }: Attribute): "type" | undefined =>
  text.includes("ItemConverterType") ? "type" : undefined;

/** Attributes that change the serialised form in ways that the model has no place for, and what they change. */
const UNAPPLIED = new Map<string, (attribute: Attribute) => "name" | "type" | false | undefined>([
  ["JsonPropertyName", ({ args }) => isComputed(args[0]) && "name"],
  [
    "JsonProperty",
    (attribute) =>
      (isComputed(argumentOf(attribute, ["propertyname"], 0)) || attribute.text.includes("NamingStrategyType")) &&
      "name",
  ],
  ["DataMember", (attribute) => isComputed(argumentOf(attribute, ["name"])) && "name"],
  ["EnumMember", (attribute) => isComputed(argumentOf(attribute, ["value"])) && "name"],
  ["JsonStringEnumMemberName", ({ args }) => isComputed(args[0]) && "name"],
  [
    "JsonObject",
    (attribute) =>
      attribute.text.includes("NamingStrategyType") || selectionOf(attribute) === "Fields"
        ? "name"
        : convertsItems(attribute),
  ],
  ["JsonNumberHandling", (attribute) => quotesNumbers(attribute) && "type"],
  ["JsonArray", convertsItems],
  ["JsonDictionary", convertsItems],
  ["JsonPolymorphic", () => "type"],
  ["JsonDerivedType", ({ args }) => args.length > 1 && "type"],
]);

export function unappliedIn(attributes: Attribute[]): { text: string; changes: "name" | "type" }[] {
  return attributes.flatMap((attribute) => {
    const changes = UNAPPLIED.get(attribute.name)?.(attribute);
    return changes ? [{ text: attribute.text, changes }] : [];
  });
}

export const allowsNull = (attributes: Attribute[]): boolean =>
  attributes.some(({ name }) => /^(AllowNull|CanBeNull|MaybeNull)$/.test(name));

function first<Value>(rules: Rules<Value>, attributes: Attribute[]): Decision<Value> | undefined {
  if (attributes.length === 0) return undefined;
  for (const [name, rule] of rules) {
    for (const attribute of attributes) {
      const value = attribute.name === name ? rule(attribute) : undefined;
      if (value !== undefined) return stated(value, `[${attribute.text}]`);
    }
  }
  return undefined;
}

export const wireNameIn = (attributes: Attribute[]): Decision<string> | undefined => first(WIRE_NAMES, attributes);
export const requiredIn = (attributes: Attribute[]): Decision<boolean> | undefined => first(REQUIRED, attributes);
export const ignoredIn = (attributes: Attribute[]): true | undefined => first(IGNORED, attributes) && true;
export const nullableIn = (attributes: Attribute[]): boolean | undefined => first(NULLABLE, attributes)?.value;
export const ownRequirementIn = (attributes: Attribute[]): true | undefined =>
  first(OWN_REQUIREMENT, attributes)?.value;
export const containerIn = (attributes: Attribute[]): TypeTreatment["container"] =>
  first(CONTAINERS, attributes)?.value;
export const neverReadIn = (attributes: Attribute[]): true | undefined => first(NEVER_READ, attributes)?.value;
export const optInIn = (attributes: Attribute[]): boolean | undefined => first(OPT_IN, attributes)?.value;
export const enumTextIn = (attributes: Attribute[]): string | undefined => first(ENUM_TEXTS, attributes)?.value;
export const deprecationIn = (attributes: Attribute[]): Prose | undefined => first(DEPRECATIONS, attributes)?.value;
export const defaultIn = (attributes: Attribute[]): string | undefined => first(DEFAULTS, attributes)?.value;
export const encodingIn = (attributes: Attribute[]): Encoding | undefined => first(ENCODINGS, attributes)?.value;

export function absenceIn(attributes: Attribute[]): Absence | undefined {
  const found = first(ABSENCES, attributes);
  return found && { ...found.value, cause: `it has ${found.evidence}` };
}
