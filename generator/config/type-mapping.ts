// What an entry of "types", or an override's "type", stands for.
import { isTypeName, toTypeName } from "../model/identifiers.js";
import type { Mapped } from "../model/module.js";
import { shortName, withoutArity } from "../model/source-name.js";
import type { TypeMapping } from "./config.js";

export function mappedType(mapping: TypeMapping, source: string): Mapped {
  const { type = toTypeName(withoutArity(shortName(source))), from } =
    typeof mapping === "string" ? { type: mapping, from: undefined } : mapping;
  return from === undefined ? { kind: "custom", text: type } : { kind: "imported", name: type, from };
}

/** Which of a generic type's arguments a mapping takes: those that it numbers, each time; all, if it is a type's name; else none. */
export function argumentsTaken(mapped: Mapped): "all" | "none" | number[] {
  if (mapped.kind === "imported") return "all";
  const numbered = mapped.text.match(/(?<=\$)\d+/g);
  if (numbered) return numbered.map((position) => Number(position) - 1);
  return mapped.text.split(".").every(isTypeName) ? "all" : "none";
}
