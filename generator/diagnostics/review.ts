// Which findings the user hears of, and which stop a run.

import { resolve } from "node:path";
import type { Settings } from "../config/settings.js";
import type { Resolution } from "../resolve/index.js";
import { standsAlone } from "../resolve/roles.js";
import { type Diagnostic, Docs2tsError, type Finding, fold, isError } from "./diagnostic.js";
import { shownPath } from "./shown-path.js";
import { counted, listed } from "./wording.js";

/** The diagnostics to report. Throws them if one is an error, as under `strict` every warning is. */
export function judge(
  findings: Finding[],
  { allow, configFile }: Pick<Settings, "allow" | "configFile">,
  strict = false,
): Diagnostic[] {
  const placed = findings.map((finding) =>
    finding.id === "unused-config" ? { ...finding, file: configFile } : finding,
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

/** The error for a run that gives no types, and the warnings that may explain it. */
export function noTypes(files: number, resolution: Resolution, settings: Settings): Finding[] {
  // Without any page, every entry of the config is unused.
  const telling = resolution.findings.filter(({ id }) => id !== "unused-config" || resolution.candidates.length > 0);
  return [whyNoTypes(files, resolution, settings), ...telling];
}

function whyNoTypes(files: number, { candidates }: Resolution, { input, cwd, rules }: Settings): Finding {
  const file = input.paths.map((path) => shownPath(resolve(input.base, path), cwd)).join(", ");
  const finding = (cause: string, hint: string): Finding => ({
    id: "no-types",
    message: `no types found: ${cause}.`,
    hint,
    file,
  });
  if (candidates.some(standsAlone)) {
    const keys = rules.include.length + rules.exclude.length > 0 ? '"include" and "exclude"' : '"types"';
    return finding(
      `the pages describe ${counted(candidates.length, "type")}, but ${keys} leave none`,
      "Patterns go over full source names, which `docs2ts inspect` lists.",
    );
  }
  if (candidates.length > 0) {
    const reasons = candidates.map(
      ({ source, role }) => `${source} is ${role.kind === "skipped" ? role.reason : "generated only where it is used"}`,
    );
    return finding(listed(reasons), "Add the pages of types that hold data.");
  }
  const cause =
    files === 0 ? "there are no files to read" : `no DocFX type page or field table is among ${counted(files, "file")}`;
  return finding(cause, "docs/forms.md and docs/field-tables.md show which pages can be read.");
}
