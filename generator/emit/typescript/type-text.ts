import { toTypeName } from "../../model/identifiers.js";
import type { Referent, Type } from "../../model/module.js";
import { isPrimitive, type Named } from "../../model/shape.js";
import { propertyKey, valueLiteral } from "./literals.js";
import { PULUMI_INPUT, type Scope } from "./scope.js";

/** A type parameter must not hide a type that the file refers to. */
export function parameterName(name: string, scope: Scope): string {
  let free = toTypeName(name);
  while (scope.isTaken(free)) free += "_";
  return free;
}

/** Maps are index signatures and lists are `T[]`, so a generated `Record` or `Array` breaks nothing. */
export function typeText(type: Type, scope: Scope): string {
  const text = (inner: Type): string => typeText(inner, scope);
  switch (type.kind) {
    case "primitive":
      return type.name;
    case "literal":
      return valueLiteral(type.value);
    case "parameter":
      return parameterName(type.name, scope);
    case "list":
      return `${operand(type.element, scope)}[]`;
    case "map":
      return mapText(type.key, text(type.value), scope);
    case "tuple":
      return `[${type.elements.map(text).join(", ")}]`;
    case "record":
      return `{ ${type.fields.map((field) => `${propertyKey(field.name)}${field.optional ? "?" : ""}: ${text(field.type)}`).join("; ")} }`;
    case "function": {
      const parameters = type.parameters.map((parameter) => `${toTypeName(parameter.name)}: ${text(parameter.type)}`);
      return `(${parameters.join(", ")}) => ${text(type.result)}`;
    }
    case "union":
      return membersOf(type.members, scope).join(" | ");
    case "input":
      return `${scope.nameOf(PULUMI_INPUT)}<${text(type.of)}>`;
    case "named":
      return namedText(type, scope);
  }
}

function membersOf(members: Type[], scope: Scope): string[] {
  const isUnknown = (member: Type): boolean => isPrimitive(member, "unknown");
  const isPlain = (member: Type): boolean => member.kind === "primitive" || member.kind === "literal";
  // Named members stay beside `unknown`, because the file imports them.
  if (members.some(isUnknown) && members.every(isPlain)) return ["unknown"];
  return [...new Set(members.map((member) => operand(member, scope)))];
}

/** A type's text where it must bind tightly: in a union, or before `[]`. */
export function operand(type: Type, scope: Scope): string {
  if (type.kind === "union") {
    const members = membersOf(type.members, scope);
    return members.length > 1 ? `(${members.join(" | ")})` : members.join("");
  }
  const text = typeText(type, scope);
  const isLoose = type.kind === "named" && type.leaf.kind === "custom" && /[\s|&]|=>/.test(text);
  return type.kind === "function" || isLoose ? `(${text})` : text;
}

function mapText(key: Type, value: string, scope: Scope): string {
  if (key.kind === "primitive") return `{ [key: ${key.name === "number" ? "number" : "string"}]: ${value} }`;
  const keys = typeText(key, scope);
  let variable = "K";
  while (`${keys} ${value}`.split(/\W+/).includes(variable)) variable += "_";
  return `{ [${variable} in ${keys}]?: ${value} }`;
}

function namedText({ leaf, args }: Named<Referent>, scope: Scope): string {
  const name = scope.nameOf(leaf);
  if (leaf.kind === "custom" && /\$\d/.test(name)) {
    return name.replace(/\$(\d+)/g, (_all, position: string) => {
      const argument = args[Number(position) - 1];
      return argument ? operand(argument, scope) : "unknown";
    });
  }
  return args.length === 0 ? name : `${name}<${args.map((argument) => typeText(argument, scope)).join(", ")}>`;
}
