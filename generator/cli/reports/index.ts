import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import { githubFailure, githubReport } from "./github.js";
import { jsonReport } from "./json.js";
import { markdownFailure, markdownReport } from "./markdown.js";
import type { Drift } from "./report.js";
import { textReport } from "./text.js";

interface Reporter {
  drift: (drift: Drift) => string;
  /** For a check that ended in errors, which standard error shows in any case. */
  failure?: (diagnostics: Diagnostic[]) => string;
}

const REPORTERS = {
  text: { drift: textReport },
  json: { drift: jsonReport, failure: (diagnostics) => jsonReport({ changes: [], files: [], diagnostics }) },
  markdown: { drift: markdownReport, failure: markdownFailure },
  github: { drift: githubReport, failure: githubFailure },
} satisfies Record<string, Reporter>;

export type Format = keyof typeof REPORTERS;

export const FORMATS = Object.keys(REPORTERS) as Format[];

export function driftReport(format: Format, drift: Drift): string {
  return REPORTERS[format].drift(drift);
}

export function failureReport(format: Format, diagnostics: Diagnostic[]): string | undefined {
  const reporter: Reporter = REPORTERS[format];
  return reporter.failure?.(diagnostics);
}
