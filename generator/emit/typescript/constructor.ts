// The body of an args class's constructor. `check` uses it too, to tell whether a body on disk was edited.
import { propertyAccess, stringLiteral } from "./literals.js";

/** The members of `Object.prototype` that TypeScript knows of. */
export const OBJECT_MEMBERS = new Set([
  "constructor",
  "hasOwnProperty",
  "isPrototypeOf",
  "propertyIsEnumerable",
  "toLocaleString",
  "toString",
  "valueOf",
]);

const INHERITED = new Set([
  ...OBJECT_MEMBERS,
  ...["__proto__", "__defineGetter__", "__defineSetter__", "__lookupGetter__", "__lookupSetter__"],
]);

/** Copies a property if it is set. A generated type may be named `Object`, hence `globalThis`. */
export function copyStatement(name: string): string {
  const [from, to] = [propertyAccess("args", name), propertyAccess("this", name)];
  if (!INHERITED.has(name)) return `if (${from} !== undefined) ${to} = ${from};`;
  // Every object seems to have these, and assigning to `__proto__` would set the prototype.
  const key = stringLiteral(name);
  const descriptor = `{ value: ${from}, enumerable: true, writable: true, configurable: true }`;
  return [
    `if (globalThis.Object.getOwnPropertyDescriptor(args, ${key}) && ${from} !== undefined) {`,
    `  globalThis.Object.defineProperty(this, ${key}, ${descriptor});`,
    "}",
  ].join("\n");
}
