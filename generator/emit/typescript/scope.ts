// What the types that a file refers to are called in it, and so what it imports.

import { toTypeName } from "../../model/identifiers.js";
import { type Module, type Referent, shapesIn } from "../../model/module.js";
import { groupedBy, sortedBy } from "../../model/order.js";
import { withoutArity } from "../../model/source-name.js";
import type { Intrinsic } from "../../model/type-doc.js";
import { withGlobalsQualified } from "./globals.js";
import { PULUMI } from "./wrappers.js";

/** What a name stands for in TypeScript. An import's `name` may be dotted where it has a `namespace`. */
type Binding =
  | Exclude<Referent, { kind: "intrinsic" | "imported" }>
  | { kind: "imported"; name: string; from: string; namespace?: string };

export interface Import {
  /** It is of a generated file. */
  isOwn: boolean;
  from: string;
  namespace?: string;
  names: { name: string; alias?: string }[];
}

export interface Scope {
  /** What the interface of the endpoints is called, if the file has one. */
  endpointsName?: string;
  imports: Import[];
  /** The unexported aliases of `unknown`, and the source names that each stands for. */
  opaque: { name: string; sources: string[] }[];
  nameOf: (referent: Referent | Binding) => string;
  /** What a generated type can be called in a comment; undefined where its name means another type here. */
  linkName: (module: string, name: string) => string | undefined;
  isTaken: (name: string) => boolean;
}

const ofPulumi = (name: string): Binding => ({ kind: "imported", from: PULUMI, namespace: "pulumi", name });

export const PULUMI_INPUT: Binding = ofPulumi("Input");

const INTRINSICS: Record<Intrinsic["name"], Binding> = {
  promise: { kind: "custom", text: "Promise", reserved: [{ name: "Promise", start: 0 }] },
  output: ofPulumi("Output"),
  asset: ofPulumi("asset.Asset"),
  archive: ofPulumi("asset.Archive"),
};

const bindingOf = (referent: Referent | Binding): Binding =>
  referent.kind === "intrinsic" ? INTRINSICS[referent.name] : referent;

/** A name that the file needs. `key` tells needs apart, and `fallback` is its name if another wants `name` too. */
interface Need {
  key: string;
  name: string;
  fallback: () => string;
  binding: Binding;
}

function needOf(binding: Binding, module: string): Need | undefined {
  switch (binding.kind) {
    case "declared": {
      const fallback = (): string => toTypeName(`${withoutArity(binding.source).replace(/[^.]*$/, "")}${binding.name}`);
      return binding.module === module
        ? undefined
        : { key: `${binding.module}.ts#${binding.name}`, name: binding.name, fallback, binding };
    }
    case "imported": {
      const name = binding.namespace ?? binding.name.replace(/\..*/, "");
      const key = `${binding.from}#${binding.namespace ? "*" : name}`;
      return {
        key,
        name,
        fallback: () => toTypeName(`${binding.from.replace(/^[@./]+|\.js$/g, "")}_${name}`),
        binding,
      };
    }
    case "opaque":
      return { key: `?${binding.name}`, name: binding.name, fallback: () => `Unknown_${binding.name}`, binding };
    case "custom":
      return undefined;
  }
}

export function scopeOf({ name: module, declarations, endpoints }: Module): Scope {
  const bindings = new Map<string, Binding>();
  for (const shape of shapesIn(declarations, endpoints)) {
    const binding = shape.kind === "input" ? PULUMI_INPUT : shape.kind === "named" ? bindingOf(shape.leaf) : undefined;
    if (binding && binding.kind !== "custom")
      bindings.set(binding.kind === "imported" ? `${binding.from} ${binding.name}` : binding.source, binding);
  }
  const needs = groupedBy(
    [...bindings.values()].flatMap((binding) => needOf(binding, module) ?? []),
    ({ key }) => key,
  );
  const distinct = sortedBy(
    [...needs.values()].map(([need]) => need),
    ({ key }) => key,
  );
  const rivals = groupedBy(distinct, ({ name }) => name);
  const own = new Set(declarations.map(({ name }) => name));
  let endpointsName = endpoints && "Endpoints";
  // A type keeps its name, as its users may be older than the endpoints.
  while (endpointsName && own.has(endpointsName)) endpointsName += "_";
  if (endpointsName) own.add(endpointsName);
  const taken = new Set(own);
  const names = new Map<string, string>();
  for (const { key, name, fallback } of distinct) {
    let local = own.has(name) || (rivals.get(name)?.length ?? 0) > 1 ? fallback() : name;
    while (taken.has(local)) local += "_";
    taken.add(local);
    names.set(key, local);
  }
  const localName = ({ key }: Need): string => names.get(key) as string;
  const isTaken = (name: string): boolean => taken.has(name);

  const nameOf: Scope["nameOf"] = (referent) => {
    const binding = bindingOf(referent);
    if (binding.kind === "custom") return withGlobalsQualified(binding, isTaken);
    const need = needOf(binding, module);
    if (!need) return binding.name;
    if (binding.kind !== "imported") return localName(need);
    return binding.namespace
      ? `${localName(need)}.${binding.name}`
      : localName(need) + binding.name.slice(need.name.length);
  };
  const sourcesOf = ({ key }: Need): string[] =>
    (needs.get(key) ?? []).flatMap(({ binding }) => ("source" in binding ? [binding.source] : [])).sort();
  return {
    endpointsName,
    imports: importsOf(distinct, localName),
    opaque: distinct
      .filter(({ binding }) => binding.kind === "opaque")
      .map((need) => ({ name: localName(need), sources: sourcesOf(need) })),
    nameOf,
    linkName: (home, name) =>
      home === module ? name : (names.get(`${home}.ts#${name}`) ?? (taken.has(name) ? undefined : name)),
    isTaken,
  };
}

/** Packages first, then generated files. */
function importsOf(needs: Need[], localName: (need: Need) => string): Import[] {
  const imports = new Map<string, Import>();
  for (const need of needs) {
    const { binding, name } = need;
    if (binding.kind !== "declared" && binding.kind !== "imported") continue;
    const from = binding.kind === "imported" ? binding.from : `./${binding.module}.js`;
    const local = localName(need);
    const isNamespace = binding.kind === "imported" && binding.namespace !== undefined;
    const key = `${binding.kind === "imported" ? 0 : 1} ${from} ${isNamespace}`;
    const entry = imports.get(key) ?? {
      isOwn: binding.kind === "declared",
      from,
      namespace: isNamespace ? local : undefined,
      names: [],
    };
    if (!isNamespace) entry.names.push({ name, alias: local === name ? undefined : local });
    imports.set(key, entry);
  }
  return sortedBy(imports, ([key]) => key).map(([, entry]) => entry);
}
