// What `generate` and `check` give their callers.
import type { Diagnostic } from "./diagnostics/diagnostic.js";
import type { LocatedChange } from "./drift/change.js";
import type { WrittenFile } from "./output/apply.js";
import type { DifferingFile } from "./output/plan.js";
import type { Summary } from "./resolve/summary.js";

export interface Outcome {
  summary: Summary;
  diagnostics: Diagnostic[];
}

export interface GenerateResult extends Outcome {
  files: WrittenFile[];
  /** Packages that the output imports, and that can't be found from `out`. */
  missingPackages: string[];
}

export interface CheckResult extends Outcome {
  /** Whether `out` differs from what `generate` would write. */
  drift: boolean;
  /** Breaking changes first. */
  changes: LocatedChange[];
  files: Pick<DifferingFile, "path" | "status">[];
}
