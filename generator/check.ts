import type { Settings } from "./config/settings.js";
import type { Diagnostic } from "./diagnostics/diagnostic.js";
import type { LocatedChange } from "./drift/change.js";
import { prepare } from "./pipeline.js";
import type { Summary } from "./resolve/summary.js";
import { type RunOptions, withMeans } from "./runtime/means.js";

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

export function runCheck(settings: Settings, options: RunOptions): Promise<CheckResult> {
  return withMeans(settings, options, async (means) => {
    const { plan, summary, diagnostics } = await prepare(settings, means);
    const differing = plan.filter(({ status }) => status !== "current");
    const files = differing.flatMap(({ path, status }) => (status === "current" ? [] : [{ path, status }]));
    const changes = differing.length === 0 ? [] : await means.compiler.run("explain", differing);
    return { drift: differing.length > 0, changes, files, summary, diagnostics };
  });
}
