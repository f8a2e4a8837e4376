// Decides each property's name and whether it is required, before overrides.

import type { Rules } from "../config/settings.js";
import { type Decision, inferred, stated } from "../model/decision.js";
import { isNullable } from "../model/shape.js";
import type { Description, Initializer } from "../model/type-doc.js";
import type { FlatProperty, FlatType } from "./flatten.js";
import type { Linked } from "./link.js";
import { propertyNameOf } from "./names.js";

export interface DecidedProperty {
  name: Decision<string>;
  /** Whether the name rests on a convention that nothing confirms. */
  nameIsAssumed: boolean;
  /** Undefined where nothing says. */
  required: Decision<boolean> | undefined;
  type: Linked;
  typeIsOverridden: boolean;
  description: Description;
  origin: FlatProperty;
}

export function decideProperties({ page, properties, heirs }: FlatType, rules: Rules): DecidedProperty[] {
  const parameters = page.initializers?.length === 1 ? (page.initializers[0]?.parameters ?? []) : [];
  const byName = new Map(parameters.map((parameter) => [parameter.name.toLowerCase(), parameter]));
  return properties
    .filter((property) => !property.stated.ignored)
    .map((property) => {
      const { owner, type } = property;
      const { name, wireName, description } = property.stated;
      const parameter = byName.get(name.toLowerCase());
      const fallback = description.default === undefined ? parameter?.default : undefined;
      return {
        name: wireName ?? nameOf(property, rules),
        nameIsAssumed: !wireName && !heirs && owner.naming === "camel-assumed" && rules.naming === "auto",
        required: requiredness(property, parameter, rules),
        type,
        typeIsOverridden: false,
        description: fallback === undefined ? description : { ...description, default: fallback },
        origin: property,
      };
    });
}

function nameOf({ stated: { name, camelName }, owner }: FlatProperty, { naming }: Rules): Decision<string> {
  const value = (naming === "camel" && camelName) || propertyNameOf(name, owner.naming, naming);
  if (naming !== "auto") return stated(value, `"${name}", with naming: ${naming}`);
  return owner.naming === "as-shown"
    ? stated(value, "as the page shows it")
    : inferred(value, `"${name}", in camel case`);
}

type Parameter = Initializer["parameters"][number];

function requiredness(
  property: FlatProperty,
  parameter: Parameter | undefined,
  rules: Rules,
): Decision<boolean> | undefined {
  if (property.stated.required) return property.stated.required;
  if (parameter?.required) return inferred(true, "a parameter of the only public constructor");
  if (isNullable(property.type)) return inferred(false, "it is nullable");
  return rules.required === "non-nullable" ? inferred(true, "not nullable, with required: non-nullable") : undefined;
}
