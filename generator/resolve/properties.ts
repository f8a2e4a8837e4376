// Decides each property's name and whether it is required, before overrides.

import type { Rules } from "../config/settings.js";
import { type Decision, inferred, stated } from "../model/decision.js";
import type { Encoding } from "../model/serializing.js";
import { isNullable, NULL, unionOf, withoutNull } from "../model/shape.js";
import type { Description, Initializer } from "../model/type-doc.js";
import type { FlatProperty, FlatType } from "./flatten.js";
import type { Linked } from "./link.js";
import { propertyNameOf } from "./names.js";
import { type Doubt, outcomeOf, type Writers } from "./serializers.js";

export interface DecidedProperty {
  name: Decision<string>;
  /** Whether the name rests on a convention that nothing confirms. */
  nameIsAssumed: boolean;
  /** Undefined where nothing says. */
  required: Decision<boolean> | undefined;
  type: Linked;
  typeIsOverridden: boolean;
  readonly: boolean;
  encoding: Encoding | undefined;
  /** It is not generated. It is still listed, so that an override can name it, and bring it back. */
  omitted: boolean;
  /** Those that no override has settled. */
  doubts: Doubt[];
  description: Description;
  origin: FlatProperty;
}

export function decideProperties(
  { page, properties, heirs }: FlatType,
  writers: Writers,
  rules: Rules,
): DecidedProperty[] {
  const parameters = page.initializers?.length === 1 ? (page.initializers[0]?.parameters ?? []) : [];
  const byName = new Map(parameters.map((parameter) => [parameter.name.toLowerCase(), parameter]));
  return properties.map((property) => {
    const { name, description, readonly } = property.stated;
    const plainName = nameOf(property, rules);
    const outcome = outcomeOf(property, writers, plainName.value);
    const type = withNullability(property.type, outcome.nullable);
    const parameter = byName.get(name.toLowerCase());
    const fallback = description.default === undefined ? parameter?.default : undefined;
    return {
      name: outcome.wireName ?? plainName,
      nameIsAssumed:
        !outcome.wireName && !heirs && property.owner.naming === "camel-assumed" && rules.naming === "auto",
      required: outcome.required ?? requiredness(property, parameter, rules),
      type,
      typeIsOverridden: false,
      readonly: readonly ?? outcome.readonly ?? false,
      encoding: outcome.encoding,
      omitted: outcome.absent,
      doubts: outcome.doubts,
      description: fallback === undefined ? description : { ...description, default: fallback },
      origin: property,
    };
  });
}

function withNullability(type: Linked, nullable: boolean | undefined): Linked {
  if (nullable === undefined || nullable === isNullable(type)) return type;
  return nullable ? unionOf([type, NULL]) : withoutNull(type);
}

function nameOf({ stated: { name, camelName }, owner }: FlatProperty, { naming }: Rules): Decision<string> {
  const value = (naming === "camel" && camelName) || propertyNameOf(name, owner.naming, naming);
  if (naming !== "auto") return stated(value, `"${name}", with naming: ${naming}`);
  if (owner.naming !== "as-shown") return inferred(value, `"${name}", in camel case`);
  return (camelName ?? name) === name
    ? stated(value, "as the page shows it")
    : inferred(value, `as the page shows it, although its format may write "${camelName}"`);
}

type Parameter = Initializer["parameters"][number];

function requiredness(
  property: FlatProperty,
  parameter: Parameter | undefined,
  rules: Rules,
): Decision<boolean> | undefined {
  if (parameter?.required) return inferred(true, "a parameter of the only public constructor");
  if (isNullable(property.type)) return inferred(false, "it is nullable");
  return rules.required === "non-nullable" ? inferred(true, "not nullable, with required: non-nullable") : undefined;
}
