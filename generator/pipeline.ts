// The whole flow: sources → readers → resolve → emit → output. `generate` and `check` share all of it up to the plan.
import { openCache } from "./cache/cache.js";
import { digest } from "./cache/digest.js";
import type { Settings } from "./config/settings.js";
import { type Diagnostic, type Finding, SEVERITIES } from "./diagnostics.js";
import { type Plan, planOutput } from "./output/plan.js";
import type { Resolution } from "./resolve/index.js";
import { findFiles, type SourceFile } from "./sources/find.js";
import { digestsOf, emitModules, type Means, type Progress, type Readings, readPages } from "./stages.js";
import { type Summary, summaryOf } from "./summary.js";
import { judge, noTypes } from "./verdict.js";

export interface RunOptions {
  /** Whether to use the cache in `node_modules/.cache/docs2ts`. Default: true. */
  cache?: boolean;
  /** Whether large inputs are shared with worker threads. Default: true. */
  threads?: boolean;
  /** Whether warnings count as errors. */
  strict?: boolean;
  onProgress?: (progress: Progress) => void;
}

/** What pages and rules give, whatever is in the output folder. */
interface Build {
  texts: [file: string, text: string][];
  summary: Summary;
  findings: Finding[];
}

export async function prepare(
  settings: Settings,
  options: RunOptions,
): Promise<{ plan: Plan; summary: Summary; diagnostics: Diagnostic[] }> {
  const findings: Finding[] = [];
  const files = await findFiles(settings, findings);
  const built = await build(files, settings, meansOf(settings, options), findings);
  const plan = planOutput(new Map(built.texts), settings, findings);
  return {
    plan,
    summary: built.summary,
    diagnostics: judge([...findings, ...built.findings], settings, options.strict),
  };
}

async function build(files: SourceFile[], settings: Settings, means: Means, earlier: Finding[]): Promise<Build> {
  const { cache } = means;
  const keyOf = (digests: string[]): string =>
    digest(JSON.stringify([files.map(({ shown }) => shown), digests, settings.rules]));
  const before = cache && digestsOf(files);
  const cached = before && cache.load("run").get(keyOf(before));
  if (cached) return JSON.parse(cached);

  const readings = await readPages(files, before, means);
  const resolution = await understand(readings, settings, earlier);
  const { modules, findings } = resolution;
  if (modules.length === 0) judge([...findings, noTypes(files.length, resolution, settings)], settings);
  const built: Build = {
    texts: await emitModules(modules, means),
    summary: summaryOf(readings, resolution),
    findings,
  };
  cache?.save("run", new Map([[keyOf(readings.map(({ reading }) => reading.digest ?? "")), JSON.stringify(built)]]));
  return built;
}

/** The flow as far as the decisions, with their evidence. */
export async function inspect(
  settings: Settings,
  options: RunOptions,
): Promise<{ readings: Readings; resolution: Resolution; diagnostics: Diagnostic[] }> {
  const findings: Finding[] = [];
  const files = await findFiles(settings, findings);
  const means = meansOf(settings, options);
  const readings = await readPages(files, means.cache && digestsOf(files), means);
  const resolution = await understand(readings, settings, findings);
  const nothing = resolution.candidates.length === 0 ? [noTypes(files.length, resolution, settings)] : [];
  return { readings, resolution, diagnostics: judge([...resolution.findings, ...nothing], settings, options.strict) };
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

function meansOf(settings: Settings, { cache = true, threads = true, onProgress }: RunOptions): Means {
  return { cache: cache ? openCache(settings) : undefined, useThreads: threads, onProgress };
}
