// Writes a plan. All files are staged before any is replaced, so a failure or a kill leaves none half-written.
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../config/settings.js";
import { causeOf, refusal } from "../diagnostics/diagnostic.js";
import { shownPath } from "../diagnostics/shown-path.js";
import type { Plan } from "./plan.js";

const STAGED = /^\..*\.docs2ts-(\d+)$/;

export interface WrittenFile {
  /** Relative to `out`. */
  path: string;
  status: "written" | "unchanged" | "deleted";
}

const OUTCOMES = { missing: "written", changed: "written", current: "unchanged", stale: "deleted" } as const;

export function applyPlan(plan: Plan, { out, cwd }: Settings): WrittenFile[] {
  const writes = plan
    .filter(({ status }) => status === "missing" || status === "changed")
    .map(({ path, after = "" }) => ({
      text: after,
      final: join(out, path),
      staged: join(out, `.${path}.docs2ts-${process.pid}`),
    }));
  const staged: string[] = [];
  let current = out;
  try {
    mkdirSync(out, { recursive: true });
    removeLeftovers(out);
    for (const write of writes) {
      current = write.final;
      staged.push(write.staged);
      writeFileSync(write.staged, write.text, { flag: "wx" });
    }
    for (const write of writes) {
      current = write.final;
      renameSync(write.staged, write.final);
    }
    for (const { path } of plan.filter(({ status }) => status === "stale")) {
      current = join(out, path);
      rmSync(current, { force: true });
    }
  } catch (error) {
    for (const path of staged) rmSync(path, { force: true });
    const hint = 'Make the folder writable, or choose another with "out".';
    throw refusal({
      id: "unwritable",
      message: `this can't be written: ${causeOf(error)}.`,
      hint,
      file: shownPath(current, cwd),
    });
  }
  return plan.map(({ path, status }) => ({ path, status: OUTCOMES[status] }));
}

/** Staged files of runs that were killed. */
function removeLeftovers(out: string): void {
  for (const name of readdirSync(out)) {
    const owner = Number(STAGED.exec(name)?.[1]);
    if (owner > 0 && (owner === process.pid || !isRunning(owner))) rmSync(join(out, name), { force: true });
  }
}

function isRunning(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
