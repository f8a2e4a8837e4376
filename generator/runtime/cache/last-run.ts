// The outcome of the last run, warnings included, for when neither a page nor a rule has changed.
import type { Rules } from "../../config/settings.js";
import type { Build } from "../../pipeline.js";
import type { SourceFile } from "../../sources/find.js";
import type { Cache } from "./cache.js";
import { digest } from "./digest.js";

/** Findings name files, so their names count as well as their content. */
function keyOf(files: SourceFile[], digests: string[] | undefined, rules: Rules): string {
  return digest(JSON.stringify([files.map(({ shown }) => shown), digests, rules]));
}

/** The texts are left out, as the modules' shelf has them. */
export function rememberRun(
  cache: Cache | undefined,
  files: SourceFile[],
  digests: string[],
  rules: Rules,
  build: Build,
): void {
  const outcome: Build = { ...build, emitted: build.emitted.map((module) => ({ ...module, text: "" })) };
  cache?.save("run", new Map([[keyOf(files, digests, rules), Buffer.from(JSON.stringify(outcome))]]));
}

export function recallRun(
  cache: Cache | undefined,
  files: SourceFile[],
  digests: string[] | undefined,
  rules: Rules,
): Build | undefined {
  const stored = cache?.load("run").get(keyOf(files, digests, rules));
  if (!cache || !stored) return undefined;
  const outcome: Build = JSON.parse(stored.toString());
  const texts = cache.load("modules");
  const emitted = outcome.emitted.map((module) => ({ ...module, text: texts.get(module.key)?.toString() ?? "" }));
  return emitted.every(({ text }) => text !== "") ? { ...outcome, emitted } : undefined;
}
