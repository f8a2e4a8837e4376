// Decides each property's name and whether it is required, before overrides.
import type { Rules } from "../config/settings.js";
import { isNullable } from "../model/shape.js";
import type { Description, Initializer, Stated } from "../model/type-doc.js";
import type { FlatProperty, FlatType } from "./flatten.js";
import type { Linked } from "./link.js";
import { propertyNameOf } from "./names.js";

export interface DecidedProperty {
  name: Stated<string>;
  /** Whether the name rests on a convention that nothing confirms. */
  nameIsAssumed: boolean;
  /** Undefined where nothing says. */
  required: Stated<boolean> | undefined;
  type: Linked;
  typeIsOverridden: boolean;
  description: Description;
  origin: FlatProperty;
}

export function decideProperties({ page, properties, heirs }: FlatType, rules: Rules): DecidedProperty[] {
  const parameters = page.initializers?.length === 1 ? (page.initializers[0]?.parameters ?? []) : [];
  const byName = new Map(parameters.map((parameter) => [parameter.name.toLowerCase(), parameter]));
  return properties
    .filter(({ stated }) => !stated.ignored)
    .map((property) => {
      const { owner, type, stated } = property;
      const { name, wireName, description } = stated;
      const parameter = byName.get(name.toLowerCase());
      const fallback = description.default === undefined ? parameter?.default : undefined;
      return {
        name: wireName ?? {
          value: propertyNameOf(name, owner.naming, rules.naming),
          evidence: `"${name}", with naming: ${rules.naming}`,
        },
        nameIsAssumed: !wireName && !heirs && owner.naming === "camel-assumed" && rules.naming === "auto",
        required: requiredness(property, parameter, rules),
        type,
        typeIsOverridden: false,
        description: fallback === undefined ? description : { ...description, default: fallback },
        origin: property,
      };
    });
}

type Parameter = Initializer["parameters"][number];

function requiredness(
  property: FlatProperty,
  parameter: Parameter | undefined,
  rules: Rules,
): Stated<boolean> | undefined {
  const { stated, bareAmongNullable, type } = property;
  if (stated.required) return stated.required;
  if (parameter?.required) return { value: true, evidence: "a parameter of the only public constructor" };
  if (bareAmongNullable) return { value: true, evidence: "a bare Input<T>, on a page that marks others as nullable" };
  if (isNullable(type)) return { value: false, evidence: "it is nullable" };
  return rules.required === "non-nullable"
    ? { value: true, evidence: "not nullable, with required: non-nullable" }
    : undefined;
}
