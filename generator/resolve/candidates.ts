import type { Rules } from "../config/settings.js";
import type { FlatType } from "./flatten.js";
import type { Linker } from "./link.js";
import { moduleNameOf, typeNamesOf } from "./names.js";
import { type DecidedProperty, decideProperties } from "./properties.js";
import { type Role, roleOf } from "./roles.js";
import { type Writers, writersOf } from "./serializers.js";

/** A page, with what it would be called and hold if it were generated. */
export interface Candidate {
  source: string;
  name: string;
  module: string;
  role: Role;
  properties: DecidedProperty[];
  flat: FlatType;
  writers: Writers;
}

export function candidatesOf(types: FlatType[], link: Linker, rules: Rules): Candidate[] {
  const names = typeNamesOf(types.map(({ page }) => page));
  const modules = new Map<string, string>();
  return types.map((flat) => {
    const { source, namespace } = flat.page;
    const role = roleOf(flat, link);
    const module = modules.get(namespace) ?? moduleNameOf(namespace, rules.stripPrefix);
    modules.set(namespace, module);
    const writers = writersOf(flat);
    const properties = role.kind === "object" ? decideProperties(flat, writers, rules) : [];
    return { source, name: names.get(source) ?? source, module, role, properties, flat, writers };
  });
}
