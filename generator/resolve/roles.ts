// What each page becomes.
import { NUMBER, STRING } from "../model/shape.js";
import type { Property } from "../model/type-doc.js";
import type { FlatType } from "./flatten.js";
import type { Linked, Linker } from "./link.js";

export type Role =
  | { kind: "object" | "enum" }
  | { kind: "alias"; type: Linked }
  /** Written out where it is used. */
  | { kind: "inline"; type: Linked; hidesValues?: true }
  /** Declared where it is referred to, as the union of the types that implement it. */
  | { kind: "implementers" }
  | { kind: "skipped"; reason: string };

export function roleOf(
  { page, properties, heirs, collection, missingBases, treatments }: FlatType,
  link: Linker,
): Role {
  const { body, instances = [] } = page;
  if (body.kind === "skipped" || body.kind === "enum") return body;
  if (body.kind === "alias") return { kind: body.inline ? "inline" : "alias", type: link(body.type, page) };
  if (heirs && "skipped" in heirs) return { kind: "skipped", reason: heirs.skipped };
  const hasProperties = properties.some(({ stated }) => isData(stated) && !(collection && stated.incidental));
  // A collection is written as its items, unless a mark says otherwise or a converter may.
  const keepsProperties =
    !collection || body.encoding?.kind === "custom" || treatments.some(({ container }) => container === "object");
  if (heirs || body.keepEmpty || (hasProperties && keepsProperties)) return { kind: "object" };
  if (collection) return { kind: "alias", type: collection.type };
  if (body.contract) return { kind: "implementers" };
  if (instances.length > 1 || instances.some(({ singleton }) => !singleton)) {
    return { kind: "inline", type: page.instanceType === "number" ? NUMBER : STRING, hidesValues: true };
  }
  const isIncomplete = missingBases.size + (page.listed?.length ?? 0) > 0;
  return {
    kind: "skipped",
    reason: isIncomplete ? "a type whose properties are on missing pages" : "a type without public properties",
  };
}

/** False for a property whose marks keep every serializer from writing it. */
export function isData({ ignored, treatments }: Property): boolean {
  return !ignored || (treatments?.some(({ absent, sign }) => !absent && sign === "sure") ?? false);
}

/** Whether a type is declared in its own right, and not only where something refers to it. */
export function standsAlone({ role }: { role: Role }): boolean {
  return role.kind === "object" || role.kind === "enum" || role.kind === "alias";
}
