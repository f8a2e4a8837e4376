// The whole flow: sources → readers → resolve → emit → output or drift.
import type { Settings } from "./config/settings.js";
import type { Diagnostic, Finding } from "./diagnostics/diagnostic.js";
import { review, stopAtErrors } from "./diagnostics/review.js";
import { applyPlan } from "./output/apply.js";
import { differs, type Plan, planOutput } from "./output/plan.js";
import type { FileResult } from "./readers/reader.js";
import type { Resolution } from "./resolve/index.js";
import { noTypes } from "./resolve/no-types.js";
import { lossesIn, skippedPages } from "./resolve/skipped.js";
import { summaryOf } from "./resolve/summary.js";
import type { CheckResult, GenerateResult, Outcome } from "./results.js";
import type { Runtime } from "./runtime/runtime.js";
import { findFiles, type SourceFile } from "./sources/find.js";
import { missingPackages } from "./sources/packages.js";

export async function generate(settings: Settings, runtime: Runtime): Promise<GenerateResult> {
  const { plan, summary, diagnostics } = await prepare(settings, runtime);
  const files = applyPlan(plan, settings);
  return { files, summary, missingPackages: missingPackages(summary.imports, settings.out), diagnostics };
}

export async function check(settings: Settings, runtime: Runtime): Promise<CheckResult> {
  const { plan, summary, diagnostics } = await prepare(settings, runtime);
  const changes = await runtime.explain(plan);
  const files = plan.filter(differs).map(({ path, status }) => ({ path, status }));
  return { drift: files.length > 0, changes, files, summary, diagnostics };
}

/** The flow as far as the decisions, with their evidence. */
export async function inspect(
  settings: Settings,
  runtime: Runtime,
): Promise<Understanding & { diagnostics: Diagnostic[] }> {
  const findings: Finding[] = [];
  const understood = await understand(await findFiles(settings, findings), findings, settings, runtime);
  const { pages, candidates, endpoints } = understood;
  findings.push(...understood.findings);
  const all = candidates.length + endpoints.length > 0 ? findings : noTypes(pages, candidates, findings, settings);
  return { ...understood, diagnostics: review(all, settings) };
}

/** All that `generate` and `check` share: what the output folder should hold, beside what it does. */
async function prepare(settings: Settings, runtime: Runtime): Promise<Outcome & { plan: Plan }> {
  const findings: Finding[] = [];
  const files = await findFiles(settings, findings);
  const built = await runtime.unlessUnchanged(files, async () => {
    const {
      pages,
      modules,
      candidates,
      declared,
      endpoints,
      findings: own,
    } = await understand(files, findings, settings, runtime);
    if (modules.length === 0) review(noTypes(pages, candidates, own, settings), { ...settings, strict: false });
    const printed = await runtime.print(modules);
    const imports = printed.flatMap((file) => file.imports);
    return { printed, findings: own, summary: summaryOf(pages, declared, endpoints, imports) };
  });
  const plan = planOutput(built.printed, settings, findings);
  return { plan, summary: built.summary, diagnostics: review([...findings, ...built.findings], settings) };
}

export interface Understanding extends Resolution {
  pages: FileResult[];
}

async function understand(
  files: SourceFile[],
  earlier: Finding[],
  settings: Settings,
  runtime: Runtime,
): Promise<Understanding> {
  const pages = await runtime.read(files);
  const { resolve } = await import("./resolve/index.js");
  const known = pages.flatMap(({ file, findings }) => findings.map((finding) => ({ ...finding, file })));
  const resolution = resolve(pages, known, settings.rules);
  stopAtErrors([...earlier, ...resolution.findings]);
  return { ...resolution, pages, findings: [...resolution.findings, ...lossesIn(pages).map(skippedPages)] };
}
