// The contract of a target: a language or format that modules are written in.
import type { PrintOptions } from "../config/settings.js";
import type { Module } from "../model/module.js";

export interface Printed {
  /** Relative to the output folder. */
  path: string;
  text: string;
  /** The modules that it imports, other than generated ones. */
  imports: string[];
}

export interface Target {
  /** Whether a file of this name that is no longer printed may be this target's. Its mark then decides. */
  mayOwn: (path: string) => boolean;
  /** What the text of each of its files starts with. Only a file that has it is overwritten or deleted. */
  mark: string;
  /** Its files hold the declarations that `drift` compares. Of any other file, `check` tells only that it differs. */
  hasInventory?: true;
  /** Loaded on first use, as a run that finds everything in the cache needs no printer. */
  load: () => Promise<{ print: (module: Module, options: PrintOptions) => Printed }>;
}
