// The registry of targets.
import type { Printed, Target } from "./target.js";
import { typescript } from "./typescript/target.js";

const ROWS = { typescript };

export type TargetName = keyof typeof ROWS;

export const TARGETS: Record<TargetName, Target> = ROWS;

export const TARGET_NAMES = Object.keys(TARGETS) as TargetName[];

/** A file belongs to the target that prints it. */
export interface TargetFile extends Printed {
  target: TargetName;
}
