import type { Settings } from "./config/settings.js";
import type { Diagnostic } from "./diagnostics/diagnostic.js";
import { applyPlan } from "./output/apply.js";
import { prepare } from "./pipeline.js";
import type { Summary } from "./resolve/summary.js";
import { type RunOptions, withMeans } from "./runtime/means.js";
import { missingPackages } from "./sources/packages.js";

export interface GenerateResult {
  /** Paths are relative to `out`. */
  files: { path: string; status: "written" | "unchanged" | "deleted" }[];
  summary: Summary;
  /** Packages that the output imports, and that can't be found from `out`. */
  missingPackages: string[];
  diagnostics: Diagnostic[];
}

export async function runGenerate(settings: Settings, options: RunOptions): Promise<GenerateResult> {
  const { plan, summary, diagnostics } = await withMeans(settings, options, (means) => prepare(settings, means));
  applyPlan(plan, settings);
  const outcome = { missing: "written", changed: "written", current: "unchanged", stale: "deleted" } as const;
  return {
    files: plan.map(({ path, status }) => ({ path, status: outcome[status] })),
    summary,
    missingPackages: missingPackages(summary.imports, settings.out),
    diagnostics,
  };
}
