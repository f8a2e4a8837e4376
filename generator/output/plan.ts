// How the output folder stands to what should be in it.
import { type Dirent, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../config/settings.js";
import { causeOf, type Finding } from "../diagnostics/diagnostic.js";
import { shownPath } from "../diagnostics/shown-path.js";
import { TARGETS } from "../emit/index.js";
import type { Printed, Target } from "../emit/target.js";
import { sortedBy } from "../model/order.js";

export interface PlannedFile {
  /** Relative to `out`. */
  path: string;
  status: "current" | "changed" | "missing" | "stale";
  /** The text on disk, with LF line endings. */
  before?: string;
  after?: string;
}

export type Plan = PlannedFile[];

export type DifferingFile = PlannedFile & { status: "changed" | "missing" | "stale" };

export function differs(file: PlannedFile): file is DifferingFile {
  return file.status !== "current";
}

/** A file in the way, or one that can't be read, goes to `findings`. */
export function planOutput(printed: Printed[], { out, cwd }: Settings, findings: Finding[]): Plan {
  const wanted = new Map(printed.map(({ path, text }) => [path, text]));
  const ours = new Map<string, string>();
  const cannot = (path: string, error: unknown): void => {
    const message = `the output can't be read: ${causeOf(error)}.`;
    findings.push({
      id: "unwritable",
      message,
      hint: 'Make it a folder that you can write to, or choose another with "out".',
      file: shownPath(path, cwd),
    });
  };
  for (const entry of entriesOf(out, cannot)) {
    const target = entry.isFile() ? targetOf(entry.name) : undefined;
    if (!target) continue;
    try {
      const text = readFileSync(join(out, entry.name), "utf8").replace(/^\ufeff/, "");
      if (text.startsWith(target.mark)) ours.set(entry.name, text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text);
    } catch (error) {
      cannot(join(out, entry.name), error);
    }
  }
  const plan: Plan = [];
  for (const [path, after] of wanted) {
    const before = ours.get(path);
    if (before === undefined && isThere(join(out, path)))
      findings.push(inTheWay(shownPath(join(out, path), cwd), targetOf(path)));
    plan.push({
      path,
      before,
      after,
      status: before === undefined ? "missing" : before === after ? "current" : "changed",
    });
  }
  for (const [path, before] of ours) if (!wanted.has(path)) plan.push({ path, before, status: "stale" });
  return sortedBy(plan, ({ path }) => path);
}

function targetOf(path: string): Target | undefined {
  return Object.values(TARGETS).find(({ mayOwn }) => mayOwn(path));
}

function entriesOf(folder: string, cannot: (path: string, error: unknown) => void): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") cannot(folder, error);
    return [];
  }
}

/** Asks the file system, which may not tell capitals apart. A link counts even if it leads nowhere. */
function isThere(path: string): boolean {
  try {
    return lstatSync(path) !== undefined;
  } catch {
    return false;
  }
}

function inTheWay(file: string, target: Target | undefined): Finding {
  return {
    id: "file-in-the-way",
    message: `docs2ts would write this file, but what is there is not its own: its first line doesn't start with "${target?.mark}".`,
    hint: 'Move it away, or choose another folder with "out".',
    file,
  };
}
