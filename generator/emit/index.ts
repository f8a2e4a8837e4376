// The registry of targets.
import type { Target } from "./target.js";
import { typescript } from "./typescript/target.js";

export const TARGETS = { typescript } satisfies Record<string, Target>;

export type TargetName = keyof typeof TARGETS;

export const TARGET_NAMES = Object.keys(TARGETS) as TargetName[];
