import { byText } from "../model/order.js";

export type Severity = "error" | "warning" | "note";

/** Every diagnostic's id and severity. Ids are stable; docs/diagnostics.md explains each. */
export const SEVERITIES = {
  // Invocation
  "bad-usage": "error",
  "bad-config": "error",
  "internal-error": "error",
  "unused-config": "warning",
  // Files
  "missing-path": "error",
  unreadable: "error",
  "symlink-loop": "error",
  unwritable: "error",
  "file-in-the-way": "error",
  // Pages
  "no-types": "error",
  "cut-off": "error",
  "bad-page": "error",
  limit: "error",
  "unreadable-page": "warning",
  "bad-declaration": "warning",
  "no-declaration": "warning",
  "unknown-notation": "warning",
  "ambiguous-notation": "warning",
  "unreadable-table": "warning",
  // Types
  "inheritance-cycle": "error",
  "name-clash": "error",
  "copies-disagree": "warning",
  "missing-type": "warning",
  "missing-base": "warning",
  "missing-member": "warning",
  "missing-owner": "warning",
  "property-clash": "warning",
  "assumed-names": "warning",
  "enum-without-values": "warning",
  "unknown-converter": "warning",
  "unapplied-attribute": "warning",
  "collection-with-properties": "warning",
  "values-not-shown": "note",
  // Fetching
  "fetch-failed": "error",
  "bad-snapshot": "error",
  "dead-link": "warning",
} as const satisfies Record<string, Severity>;

export type DiagnosticId = keyof typeof SEVERITIES;

/** Something to tell the user. Readers leave `file` out, because they don't know it. */
export interface Finding {
  id: DiagnosticId;
  /** The cause, as a sentence. */
  message: string;
  /** What to do about it. */
  hint?: string;
  file?: string;
  line?: number;
}

export interface Diagnostic extends Finding {
  severity: Severity;
  /** How many places have it. `file` and `line` are the first. */
  count: number;
}

/** The one error that docs2ts throws. Its diagnostics hold all errors of the run, and its warnings. */
export class Docs2tsError extends Error {
  override readonly name = "Docs2tsError";
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[]) {
    const errors = diagnostics.filter(isError);
    super(errors.map((error) => `${placeOf(error)} ${error.id}: ${error.message}`.trimStart()).join("\n"));
    this.diagnostics = diagnostics;
  }
}

/** The error to throw for findings that stop the work at once. */
export function refusal(...findings: Finding[]): Docs2tsError {
  return new Docs2tsError(fold(findings));
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === "error";
}

export function placeOf({ file, line }: { file?: string; line?: number }): string {
  return file === undefined ? "" : line === undefined ? file : `${file}:${line}`;
}

const RANK: Record<Severity, number> = { error: 0, warning: 1, note: 2 };

/** Folds repeats into counts and sorts, the gravest first. Errors fold only within a file, as each needs mending. */
export function fold(findings: Finding[]): Diagnostic[] {
  const folded = new Map<string, Diagnostic>();
  for (const { id, message, hint, file, line } of findings.toSorted(byPlace)) {
    const severity = SEVERITIES[id];
    const key = JSON.stringify([id, message, severity === "error" ? file : ""]);
    const first = folded.get(key);
    if (first) first.count += 1;
    else folded.set(key, { id, severity, message, hint, file, line, count: 1 });
  }
  return [...folded.values()].sort((a, b) => RANK[a.severity] - RANK[b.severity] || byText(a.id, b.id));
}

function byPlace(a: Finding, b: Finding): number {
  return byText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0) || byText(a.message, b.message);
}

/** The cause in a system error, without the call and path that Node adds to it. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^E[A-Z]+: ([^,]+),/.exec(message)?.[1] ?? message;
}
