/** The line of dashes under a Markdown table's header, by the part of it that every such line has. */
const PIPE_TABLE = /-:?[ \t]{0,8}\|[ \t]{0,8}:?-/;
const HTML_TABLE = /<table[\s>]/i;
/** OpenAPI Generator's pages for enums and unions hold a list and no table. */
const MODEL_LIST = /(?:#[ \t]|>)(?:Enum|(?:one|any)Of schemas)[ \t]{0,8}(?:\n|<)/;

/** Whether a page may hold field tables. Only reading it tells whether it does. */
export function looksLikeFieldTables(text: string): boolean {
  return PIPE_TABLE.test(text) || HTML_TABLE.test(text) || MODEL_LIST.test(text);
}
