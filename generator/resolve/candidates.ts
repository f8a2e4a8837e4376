import type { Rules } from "../config/settings.js";
import type { FlatType } from "./flatten.js";
import type { Linker } from "./link.js";
import { fileNameOf, typeNamesOf } from "./names.js";
import { type DecidedProperty, decideProperties } from "./properties.js";
import { type Role, roleOf } from "./roles.js";

/** A page, with what it would be called and hold if it were generated. */
export interface Candidate {
  source: string;
  name: string;
  file: string;
  role: Role;
  properties: DecidedProperty[];
  flat: FlatType;
}

export function candidatesOf(types: FlatType[], link: Linker, rules: Rules): Candidate[] {
  const names = typeNamesOf(types.map(({ page }) => page));
  const files = new Map<string, string>();
  return types.map((flat) => {
    const { source, namespace } = flat.page;
    const role = roleOf(flat, link);
    const file = files.get(namespace) ?? fileNameOf(namespace, rules.stripPrefix);
    files.set(namespace, file);
    const properties = role.kind === "object" ? decideProperties(flat, rules) : [];
    return { source, name: names.get(source) ?? source, file, role, properties, flat };
  });
}
