// The whole flow: sources → readers → resolve → emit → output. `generate` and `check` share all of it up to the plan.

import type { Settings } from "./config/settings.js";
import { type Diagnostic, type Finding, SEVERITIES } from "./diagnostics/diagnostic.js";
import { judge, noTypes } from "./diagnostics/review.js";
import { type Plan, planOutput } from "./output/plan.js";
import type { Resolution } from "./resolve/index.js";
import { type Summary, summaryOf } from "./resolve/summary.js";
import { recallRun, rememberRun } from "./runtime/cache/last-run.js";
import type { Means } from "./runtime/means.js";
import { digestsOf, type Emitted, emitModules, type Readings, readPages } from "./runtime/stages.js";
import { findFiles, type SourceFile } from "./sources/find.js";

/** What pages and rules give, whatever is in the output folder. */
export interface Build {
  emitted: Emitted[];
  summary: Summary;
  findings: Finding[];
}

export async function prepare(
  settings: Settings,
  means: Means,
): Promise<{ plan: Plan; summary: Summary; diagnostics: Diagnostic[] }> {
  const findings: Finding[] = [];
  const files = await findFiles(settings, findings);
  const digests = means.cache && digestsOf(files);
  const built =
    recallRun(means.cache, files, digests, settings.rules) ?? (await build(files, digests, settings, means, findings));
  const plan = planOutput(new Map(built.emitted.map(({ file, text }) => [file, text])), settings, findings);
  return { plan, summary: built.summary, diagnostics: judge([...findings, ...built.findings], settings, means.strict) };
}

async function build(
  files: SourceFile[],
  digests: string[] | undefined,
  settings: Settings,
  means: Means,
  earlier: Finding[],
): Promise<Build> {
  const readings = await readPages(files, digests, means);
  const resolution = await understand(readings, settings, earlier);
  const { modules, findings } = resolution;
  if (modules.length === 0) judge(noTypes(files.length, resolution, settings), settings);
  const built = { emitted: await emitModules(modules, means), summary: summaryOf(readings, resolution), findings };
  rememberRun(
    means.cache,
    files,
    readings.map(({ reading }) => reading.digest ?? ""),
    settings.rules,
    built,
  );
  return built;
}

/** The flow as far as the decisions, with their evidence. */
export async function inspect(
  settings: Settings,
  means: Means,
): Promise<{ readings: Readings; resolution: Resolution; diagnostics: Diagnostic[] }> {
  const findings: Finding[] = [];
  const files = await findFiles(settings, findings);
  const readings = await readPages(files, means.cache && digestsOf(files), means);
  const resolution = await understand(readings, settings, findings);
  if (resolution.candidates.length === 0) judge(noTypes(files.length, resolution, settings), settings);
  return { readings, resolution, diagnostics: judge(resolution.findings, settings, means.strict) };
}

/** Resolves what was read, or throws every error so far. The result's findings include the readers'. */
async function understand(readings: Readings, settings: Settings, earlier: Finding[]): Promise<Resolution> {
  const { resolve } = await import("./resolve/index.js");
  const read = readings.flatMap(({ file, reading }) => reading.findings.map((finding) => ({ ...finding, file })));
  const resolution = resolve(readings, settings.rules);
  const findings = [...read, ...resolution.findings];
  // Only errors: without the pages that failed, warnings of missing types would mislead.
  judge(
    [...earlier, ...findings].filter(({ id }) => SEVERITIES[id] === "error"),
    settings,
  );
  return { ...resolution, findings };
}
