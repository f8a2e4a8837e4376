import type { Settings } from "./config/settings.js";
import type { Diagnostic } from "./diagnostics.js";
import type { LocatedChange } from "./output/change.js";
import { prepare, type RunOptions } from "./pipeline.js";
import type { Summary } from "./summary.js";

export interface CheckResult {
  /** Whether `out` differs from what `generate` would write. */
  drift: boolean;
  /** Breaking changes first. */
  changes: LocatedChange[];
  /** Paths are relative to `out`. */
  files: { path: string; status: "missing" | "stale" | "changed" }[];
  summary: Summary;
  diagnostics: Diagnostic[];
}

export async function runCheck(settings: Settings, options: RunOptions): Promise<CheckResult> {
  const { plan, summary, diagnostics } = await prepare(settings, options);
  const files = plan.flatMap(({ path, status }) => (status === "current" ? [] : [{ path, status }]));
  // Explaining takes the TypeScript parser, which a clean check never loads.
  const changes = files.length === 0 ? [] : (await import("./output/explain.js")).explain(plan);
  return { drift: files.length > 0, changes, files, summary, diagnostics };
}
