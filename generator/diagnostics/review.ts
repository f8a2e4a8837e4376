// Which findings the user hears of, and which stop a run.
import { type Diagnostic, Docs2tsError, type Finding, fold, isError } from "./diagnostic.js";
import { type DiagnosticId, SEVERITIES } from "./ids.js";

export interface Policy {
  /** Warnings and notes that stay quiet. */
  allow: DiagnosticId[];
  /** Warnings count as errors. */
  strict?: boolean;
  /** The config's file as messages name it, if there is one. */
  configFile?: string;
}

/** The diagnostics to report. Throws them if one is an error. */
export function review(findings: Finding[], { allow, strict, configFile }: Policy): Diagnostic[] {
  const placed = findings.map((finding) =>
    finding.id.startsWith("unused-") ? { ...finding, file: configFile } : finding,
  );
  const diagnostics = fold(placed)
    .filter((diagnostic) => isError(diagnostic) || !allow.includes(diagnostic.id))
    .map(
      (diagnostic): Diagnostic =>
        strict && diagnostic.severity === "warning" ? { ...diagnostic, severity: "error" } : diagnostic,
    );
  if (diagnostics.some(isError)) throw new Docs2tsError(diagnostics);
  return diagnostics;
}

/** Throws the errors alone: without the pages that failed, warnings of missing types would mislead. */
export function stopAtErrors(findings: Finding[]): void {
  const errors = findings.filter(({ id }) => SEVERITIES[id] === "error");
  if (errors.length > 0) throw new Docs2tsError(fold(errors));
}
