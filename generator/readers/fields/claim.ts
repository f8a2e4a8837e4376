import type { Claim, Source } from "../reader.js";

/** The line of dashes under a Markdown table's header, by the part of it that every such line has. */
const PIPE_TABLE = /-:?[ \t]{0,8}\|[ \t]{0,8}:?-/;
const HTML_TABLE = /<table[\s>]/i;
/** OpenAPI Generator's pages for enums and unions hold a list and no table. */
const MODEL_LIST = /(?:#[ \t]|>)(?:Enum|(?:one|any)Of schemas)[ \t]{0,8}(?:\n|<)/;

/** Only reading a page tells whether its tables hold fields. */
export function claimFields({ text }: Source): Claim | undefined {
  return PIPE_TABLE.test(text) || HTML_TABLE.test(text) || MODEL_LIST.test(text) ? "possible" : undefined;
}
