// The types that need no import.
import type { Custom } from "../../model/module.js";
import type { Name } from "../../model/type-text.js";

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

/** The language's own types. In the config they mean those, even where a generated type has such a name. */
const GLOBALS = words(
  `Array ArrayBuffer Blob Date Error File Function Map Object Promise Record RegExp Set Uint8Array URL`,
);

/** Types that platforms commonly declare. A generated type of such a name comes first. */
const AMBIENT = words(`globalThis Intl Temporal NodeJS Buffer BigInt Boolean Number String Symbol Iterable AsyncIterable
  ArrayLike PromiseLike PropertyKey WeakMap WeakSet DataView Int8Array Int16Array Int32Array Uint16Array Uint32Array
  Float32Array Float64Array Lowercase Uppercase Capitalize Uncapitalize Parameters ReturnType InstanceType AbortSignal
  FormData Headers ReadableStream WritableStream Request Response URLSearchParams
  Awaited Exclude Extract NonNullable Omit Partial Pick Readonly ReadonlyArray ReadonlyMap ReadonlySet Required`);

export const rootOf = (name: string): string => name.replace(/\..*/, "");

export function withBuiltin(name: string): Name {
  const reserved = GLOBALS.has(name);
  return reserved || AMBIENT.has(rootOf(name)) ? { name, builtin: { of: "JavaScript", reserved } } : { name };
}

/** The text with `globalThis.` before each of the language's types that `isHidden` by another of its name. */
export function withGlobalsQualified({ text, reserved = [] }: Custom, isHidden: (name: string) => boolean): string {
  return reserved
    .filter(({ name }) => isHidden(name))
    .reduceRight((written, { start }) => `${written.slice(0, start)}globalThis.${written.slice(start)}`, text);
}
