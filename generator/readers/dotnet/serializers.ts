// The serializers that .NET types go through, and the attributes that each listens to. Adding one is adding a row.

import type { Sign } from "../../model/serializing.js";
import { shortName } from "../../model/source-name.js";
import { type Attribute, argumentOf } from "./csharp/attribute-syntax.js";

export const STJ = "System.Text.Json";
export const NEWTONSOFT = "Newtonsoft.Json";

export interface Serializer {
  /** Also the namespace of its attributes. */
  name: string;
  /** Attributes that only it listens to. Both have a `JsonIgnore`, `JsonRequired` and `JsonConverter`. */
  own: string[];
  /** Attributes of the framework that it listens to, as do serializers that we don't know. */
  borrowed: string[];
  /** Attributes that make it write a member that it would pass over. */
  optsIn: string[];
  /** Whether those work on static members too. */
  writesStatics?: true;
  /** Whether a member's attributes hold for one that overrides it. */
  inheritsAttributes?: true;
  /** Attributes that make it refuse `null`, whatever their arguments. */
  refusesNull: string[];
  /** The option without which it skips fields. */
  fieldsOption?: string;
}

export const SERIALIZERS: Serializer[] = [
  {
    name: STJ,
    own: `JsonPropertyName JsonPropertyOrder JsonInclude JsonNumberHandling JsonStringEnumMemberName JsonPolymorphic
      JsonDerivedType JsonUnmappedMemberHandling JsonObjectCreationHandling`.split(/\s+/),
    borrowed: [],
    optsIn: ["JsonInclude"],
    refusesNull: [],
    fieldsOption: "IncludeFields",
  },
  {
    name: NEWTONSOFT,
    own: ["JsonProperty", "JsonObject", "JsonArray", "JsonDictionary", "DataContract"],
    borrowed: ["DataMember", "IgnoreDataMember", "EnumMember", "NonSerialized"],
    optsIn: ["JsonProperty", "JsonRequired"],
    writesStatics: true,
    inheritsAttributes: true,
    refusesNull: ["JsonRequired"],
  },
];

/** Converters for enums. One that `readsAll` takes a member's string from the attributes of either serializer. */
export const CONVERTERS = new Map<string, { serializer: string; writes: "names" | "numbers"; readsAll?: true }>([
  ["JsonStringEnumConverter", { serializer: STJ, writes: "names" }],
  ["JsonNumberEnumConverter", { serializer: STJ, writes: "numbers" }],
  ["JsonStringEnumMemberConverter", { serializer: STJ, writes: "names", readsAll: true }],
  ["StringEnumConverter", { serializer: NEWTONSOFT, writes: "names" }],
]);

/** The short name of the converter that an attribute names. */
export function converterIn(attribute: Attribute): string | undefined {
  const type =
    attribute.name === "JsonConverter"
      ? (attribute.args[0]?.text ?? attribute.text)
      : argumentOf(attribute, ["itemconvertertype"])?.text;
  return type && shortName(/(?:typeof\s*\(|<)([^<>)]*)/.exec(type)?.[1] ?? type).trim();
}

/** Undefined for an attribute that may be any serializer's, or none's. */
function listenerOf(attribute: Attribute): string | undefined {
  const { name, text, args } = attribute;
  const listener = SERIALIZERS.find(
    (serializer) =>
      serializer.own.includes(name) ||
      serializer.borrowed.includes(name) ||
      text.replace("global::", "").startsWith(`${serializer.name}.`),
  );
  if (listener) return listener.name;
  // Only one of the two takes a condition.
  if (name === "JsonIgnore" && args.length > 0) return STJ;
  return CONVERTERS.get(converterIn(attribute) ?? "")?.serializer;
}

export function heardBy({ name }: Serializer, attributes: Attribute[]): Attribute[] {
  return attributes.filter((attribute) => (listenerOf(attribute) ?? name) === name);
}

export function signOf({ name, borrowed }: Serializer, attributes: Attribute[]): Sign | undefined {
  const signs = attributes.filter((attribute) => listenerOf(attribute) === name);
  if (signs.length === 0) return undefined;
  return signs.every((attribute) => borrowed.includes(attribute.name)) ? "weak" : "sure";
}
