// Sorts declarations and endpoints into modules.
import type { Finding } from "../diagnostics/diagnostic.js";
import { type Declaration, ENDPOINTS_MODULE, type Module } from "../model/module.js";
import { groupedBy, sortedBy } from "../model/order.js";
import { childrenOf, UNKNOWN } from "../model/shape.js";
import { onCycles } from "./cycles.js";
import type { Declared } from "./declare.js";
import { withDemands } from "./demands.js";
import { describerOf } from "./descriptions.js";
import type { SettledEndpoint } from "./endpoints.js";

export function modulesOf(declared: Declared[], settled: SettledEndpoint[], findings: Finding[]): Module[] {
  const describe = describerOf(declared.map(({ candidate }) => candidate));
  const circular = circularAliases(declared, findings);
  const finished = ({ declaration }: Declared): Declaration =>
    describe(circular.has(declaration.source) ? { ...declaration, kind: "alias", type: UNKNOWN } : declaration);
  const groups = groupedBy(
    sortedBy(declared, ({ candidate }) => `${candidate.name} ${candidate.source}`),
    ({ candidate }) => candidate.module,
  );
  const modules = [...groups].map(([module, types]): Module => {
    for (const [name, namesakes] of groupedBy(types, ({ candidate }) => candidate.name)) {
      if (namesakes.length > 1) findings.push(nameClash(module, name, namesakes));
    }
    return { name: module, declarations: types.map(finished) };
  });
  if (settled.length > 0) {
    const bySource = new Map(modules.flatMap(({ declarations }) => declarations.map((one) => [one.source, one])));
    const endpoints = settled.map(({ endpoint }) => describe(withDemands(endpoint, bySource)));
    const shared = modules.find(({ name }) => name === ENDPOINTS_MODULE);
    if (shared) shared.endpoints = endpoints;
    else modules.push({ name: ENDPOINTS_MODULE, declarations: [], endpoints });
  }
  return sortedBy(modules, ({ name }) => name);
}

function nameClash(module: string, name: string, namesakes: Declared[]): Finding {
  const sources = namesakes.map(({ candidate }) => candidate.source);
  const page = namesakes.at(-1)?.candidate.flat.page;
  return {
    id: "name-clash",
    message: `${sources.join(" and ")} would both be ${name} in the module ${module}.`,
    hint: `Rename one in the config: "overrides": { ${JSON.stringify(sources.at(-1))}: { "name": "Other${name}" } }.`,
    file: page?.file,
    line: page?.line,
  };
}

/** Aliases that lead back to themselves with no list or object between, and so describe no value. */
function circularAliases(declared: Declared[], findings: Finding[]): Set<string> {
  const next = new Map<string, string[]>();
  for (const { declaration } of declared) {
    if (declaration.kind !== "alias") continue;
    const members = declaration.type.kind === "union" ? childrenOf(declaration.type) : [declaration.type];
    next.set(
      declaration.source,
      members.flatMap((type) => (type.kind === "named" && type.leaf.kind === "declared" ? [type.leaf.source] : [])),
    );
  }
  const circular = onCycles(next);
  for (const { source, flat } of declared.map(({ candidate }) => candidate)) {
    if (!circular.has(source)) continue;
    const message = `${source} is defined as itself, so it is \`unknown\`.`;
    findings.push({
      id: "missing-type",
      message,
      hint: 'Map it under "types" in the config.',
      file: flat.page.file,
      line: flat.page.line,
    });
  }
  return circular;
}
