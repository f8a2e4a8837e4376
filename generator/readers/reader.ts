import type { Reading } from "../model/type-doc.js";

/**
 * Turns a page's text into the model. The text has LF line endings, no BOM and no no-break spaces.
 * It throws a `refusal` for a page that it must not read on, such as one that is cut off.
 */
export type Read = (text: string) => Reading;

export interface Reader {
  name: string;
  /** A quick look at the text. The first reader that claims a page has it, even if it finds no type there. */
  detect: (text: string) => boolean;
  /** Loaded on first use, so that a run pays only for the parsers that its pages need. */
  load: () => Promise<{ read: Read }>;
}
