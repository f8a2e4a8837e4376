// The contract of a reader.
import type { ReadOptions } from "../config/settings.js";
import type { Finding } from "../diagnostics/diagnostic.js";
import type { Skip } from "../model/skip.js";
import type { Contents } from "../model/type-doc.js";

/** All that a reading may depend on. That lets any thread read a page, and the cache keep the result. */
export interface Source {
  /** With LF line endings, no BOM and no no-break spaces. */
  text: string;
  /** Below the input folder, with forward slashes. */
  path: string;
  options: ReadOptions;
}

export interface Reading extends Contents {
  /** They name no file: the pipeline adds it. */
  findings: Finding[];
  /** Why the page has no types, where the reader knows. Without it, a reading that finds nothing falls to the next claim. */
  skipped?: Skip;
}

/** How sure a reader is of a page: it has its generator's own mark, its layout, or only something that may be a part of it. */
export type Claim = "certain" | "likely" | "possible";

/** It throws a `refusal` for a page that must stop the run, such as one that is cut off. */
export type Read = (source: Source) => Reading;

export interface Reader {
  name: string;
  /** The value of the config's `reader` that leaves the other families out. A reader without one always gets its turn. */
  family?: Exclude<ReadOptions["reader"], "auto">;
  /** A quick look, which loads no parser. Undefined for a page that is not this reader's. */
  claim: (source: Source) => Claim | undefined;
  /** Loaded on first use, so that a run pays only for the parsers that its pages need. */
  load: () => Promise<{ read: Read }>;
}

/** A reading, and the reader that gave it. */
export interface Result extends Reading {
  reader?: string;
}

export interface FileResult extends Result {
  /** As messages give it. */
  file: string;
}

export function skipped(skip: Skip): Reading {
  return { types: [], findings: [], skipped: skip };
}
