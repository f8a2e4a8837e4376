// What the types that a file refers to are called in it, and so what it imports.
import { toTypeName } from "../../model/identifiers.js";
import { type Module, PULUMI, shapesIn, type Target } from "../../model/module.js";
import { groupedBy, sortedBy } from "../../model/order.js";
import { withoutArity } from "../../model/source-name.js";

export interface Import {
  from: string;
  namespace?: string;
  names: { name: string; alias?: string }[];
}

export interface Scope {
  imports: Import[];
  /** The unexported aliases of `unknown`, and the source names that each stands for. */
  opaque: { name: string; sources: string[] }[];
  nameOf: (target: Target) => string;
  /** What a generated type can be called in a comment; undefined where its name means another type here. */
  linkName: (file: string, name: string) => string | undefined;
  isTaken: (name: string) => boolean;
}

export const PULUMI_INPUT: Target = { kind: "package", from: PULUMI, namespace: "pulumi", name: "Input" };

/** JavaScript's own types, which a config may name, and a generated type may hide. */
const GLOBALS =
  /^(Array|ArrayBuffer|Blob|Date|Error|File|Function|Map|Object|Promise|Record|RegExp|Set|Uint8Array|URL)\b/;

/** A name that the file needs. `key` tells needs apart, and `fallback` is its name if another wants `name` too. */
interface Need {
  key: string;
  name: string;
  fallback: () => string;
  target: Target;
}

function needOf(target: Target, file: string): Need | undefined {
  switch (target.kind) {
    case "declared": {
      const fallback = (): string => toTypeName(`${withoutArity(target.source).replace(/[^.]*$/, "")}${target.name}`);
      return target.file === file
        ? undefined
        : { key: `${target.file}#${target.name}`, name: target.name, fallback, target };
    }
    case "package": {
      const name = target.namespace ?? target.name.replace(/\..*/, "");
      const key = `${target.from}#${target.namespace ? "*" : name}`;
      return { key, name, fallback: () => toTypeName(`${target.from.replace(/^[@./]+|\.js$/g, "")}_${name}`), target };
    }
    case "opaque":
      return { key: `?${target.name}`, name: target.name, fallback: () => `Unknown_${target.name}`, target };
    case "global":
    case "code":
      return undefined;
  }
}

export function scopeOf({ file, declarations }: Module): Scope {
  const targets = new Map<string, Target>();
  for (const shape of shapesIn(declarations)) {
    const target = shape.kind === "input" ? PULUMI_INPUT : shape.kind === "named" ? shape.leaf : undefined;
    if (target && target.kind !== "global" && target.kind !== "code")
      targets.set(
        target === PULUMI_INPUT ? "" : target.kind === "package" ? `${target.from} ${target.name}` : target.source,
        target,
      );
  }
  const needs = groupedBy(
    [...targets.values()].flatMap((target) => needOf(target, file) ?? []),
    ({ key }) => key,
  );
  const distinct = sortedBy(
    [...needs.values()].map(([need]) => need),
    ({ key }) => key,
  );
  const rivals = groupedBy(distinct, ({ name }) => name);
  const own = new Set(declarations.map(({ name }) => name));
  const taken = new Set(own);
  const names = new Map<string, string>();
  for (const { key, name, fallback } of distinct) {
    let local = own.has(name) || (rivals.get(name)?.length ?? 0) > 1 ? fallback() : name;
    while (taken.has(local)) local += "_";
    taken.add(local);
    names.set(key, local);
  }
  const localName = ({ key }: Need): string => names.get(key) as string;

  const nameOf = (target: Target): string => {
    if (target.kind === "global") return taken.has(target.name) ? `globalThis.${target.name}` : target.name;
    if (target.kind === "code")
      return taken.has(GLOBALS.exec(target.text)?.[0] ?? "") ? `globalThis.${target.text}` : target.text;
    const need = needOf(target, file);
    if (!need) return target.name;
    if (target.kind !== "package") return localName(need);
    return target.namespace
      ? `${localName(need)}.${target.name}`
      : localName(need) + target.name.slice(need.name.length);
  };
  const sourcesOf = ({ key }: Need): string[] =>
    (needs.get(key) ?? []).flatMap(({ target }) => ("source" in target ? [target.source] : [])).sort();
  return {
    imports: importsOf(distinct, localName),
    opaque: distinct
      .filter(({ target }) => target.kind === "opaque")
      .map((need) => ({ name: localName(need), sources: sourcesOf(need) })),
    nameOf,
    linkName: (home, name) =>
      home === file ? name : (names.get(`${home}#${name}`) ?? (taken.has(name) ? undefined : name)),
    isTaken: (name) => taken.has(name),
  };
}

/** Packages first, then generated files. */
function importsOf(needs: Need[], localName: (need: Need) => string): Import[] {
  const imports = new Map<string, Import>();
  for (const need of needs) {
    const { target, name } = need;
    if (target.kind !== "declared" && target.kind !== "package") continue;
    const from = target.kind === "package" ? target.from : `./${target.file.replace(/\.ts$/, ".js")}`;
    const local = localName(need);
    const isNamespace = target.kind === "package" && target.namespace !== undefined;
    const key = `${target.kind === "package" ? 0 : 1} ${from} ${isNamespace}`;
    const entry = imports.get(key) ?? { from, namespace: isNamespace ? local : undefined, names: [] };
    if (!isNamespace) entry.names.push({ name, alias: local === name ? undefined : local });
    imports.set(key, entry);
  }
  return sortedBy(imports, ([key]) => key).map(([, entry]) => entry);
}
