// Pulumi's conventions for args, as its Node.js SDKs have them.
import type { Type } from "../../model/module.js";
import { isPrimitive, mapChildren, withoutNull } from "../../model/shape.js";

/** Within an input, each element of a list or map is an input too. */
export function withWrappers(type: Type, inInput = false): Type {
  const element = (shape: Type): Type => withWrappers(shape.kind === "input" ? shape : { kind: "input", of: shape });
  if (type.kind === "input")
    return isPrimitive(type.of, "unknown") ? type.of : { kind: "input", of: withWrappers(type.of, true) };
  if (inInput && type.kind === "list") return { ...type, element: element(type.element) };
  if (inInput && type.kind === "map") return { ...type, value: element(type.value) };
  return mapChildren(type, (child) => withWrappers(child, inInput && type.kind === "union"));
}

export function withoutWrappers(type: Type): Type {
  const isOutput =
    type.kind === "named" &&
    type.leaf.kind === "package" &&
    type.leaf.namespace === "pulumi" &&
    type.leaf.name === "Output";
  const inner = type.kind === "input" ? type.of : isOutput ? type.args[0] : undefined;
  return inner ? withoutWrappers(inner) : mapChildren(type, withoutWrappers);
}

/** In args, a value that may be null is one that may be left out. */
export function withoutNulls(type: Type): Type {
  return mapChildren(withoutNull(type), withoutNulls);
}
