import type { Claim, Source } from "../reader.js";

/** The line of dashes under a Markdown table's header, by the part of it that every such line has. */
const PIPE_TABLE = /-:?[ \t]{0,8}\|[ \t]{0,8}:?-/;
const HTML_TABLE = /<table[\s>]/i;
/** OpenAPI Generator's pages for enums and unions hold a list and no table. */
const MODEL_LIST = /(?:#[ \t]|>)(?:Enum|(?:one|any)Of schemas)[ \t]{0,8}(?:\n|<)/;

/** What every other layout needs: a heading, front matter or a component. */
const PAGE = /^#{1,6}[ \t]|^(?:={3,}|-{3,}|\+{3})[ \t]*$|<h[1-6][\s>]|<[A-Z]\w*Field\s|^\{% [a-z]/m;
/** A `#` opens a comment in these, and a heading may stand in a string. */
const NO_PAGE = /\.(?:[cm]?[jt]sx?|json|ya?ml|toml|css|map|svg|xml|py|rb|go|sh|tf|ini|conf)$/i;

/** Only reading a page tells whether it holds fields. */
export function claimFields({ text, path }: Source): Claim | undefined {
  const isPossible =
    PIPE_TABLE.test(text) || HTML_TABLE.test(text) || MODEL_LIST.test(text) || (!NO_PAGE.test(path) && PAGE.test(text));
  return isPossible ? "possible" : undefined;
}
