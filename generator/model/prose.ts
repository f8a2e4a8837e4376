/**
 * Markdown in which references to types are marked, to become `{@link}` once it is known what is generated.
 * The marks are control characters, which {@link printable} takes out of page text, so a page can't forge one.
 */
export type Prose = string;

/** White space that is not already one space. Matching those too would make a long text cost a match for each word. */
export const WHITE_SPACE = /\s{2,}|[^\S ]/g;

const [OPEN, MIDDLE, CLOSE] = ["\u0001", "\u0002", "\u0003"];
const TYPE_LINK = new RegExp(`${OPEN}([^${MIDDLE}]*)${MIDDLE}([^${CLOSE}]*)${CLOSE}([a-z]*)`, "g");

/** Drops what is no text: control characters, and marks that reorder or hide what follows them. */
export function printable(text: string): string {
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069\ufeff]/gu, "")
    .replace(/\p{Cs}/gu, "\ufffd");
}

/** `target` is a full source name, or "" for a reference to something else. `text` is plain text. */
export function typeLink(target: string, text: string): Prose {
  const flat = (part: string): string => printable(part).replace(WHITE_SPACE, " ").trim();
  return `${OPEN}${flat(target)}${MIDDLE}${flat(text)}${CLOSE}`;
}

/** Authors inflect a link, as in `<see cref="Address"/>es`; its text is then the whole word. */
export function replaceTypeLinks(prose: Prose, replace: (target: string, text: string) => string): string {
  if (!prose.includes(OPEN)) return prose;
  return prose.replace(TYPE_LINK, (_link, target: string, text: string, ending: string) =>
    replace(target, text + ending),
  );
}

/** Plain text as Markdown that shows the same. It escapes only what would otherwise be taken for markup. */
export function textProse(text: string): Prose {
  const escaped = printable(text)
    .replace(/\\(?=[!-/:-@[-`{-~])|<(?=[A-Za-z/!?])|\](?=\()|&(?=#?\w+;)/g, "\\$&")
    .replace(/^(?=#+ |>)/gm, "\\");
  return escapeEmphasis(escapeEmphasis(escaped, "*", /\*/g), "_", /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu);
}

/** Emphasis takes two marks, so a lone one stays as it is. */
function escapeEmphasis(text: string, mark: string, pattern: RegExp): string {
  if (text.indexOf(mark) === text.lastIndexOf(mark)) return text;
  return (text.match(pattern)?.length ?? 0) > 1 ? text.replace(pattern, "\\$&") : text;
}

/** A Markdown code span that holds `text` whatever is in it. */
export function codeSpan(text: string): string {
  const flat = printable(text).replace(WHITE_SPACE, " ").trim();
  if (flat === "") return "";
  const fence = fenceFor(flat, 1);
  const pad = flat.startsWith("`") || flat.endsWith("`") ? " " : "";
  return fence + pad + flat + pad + fence;
}

export function codeBlock(code: string, language: string): string {
  const body = printable(code).replace(/^\n+/, "").trimEnd();
  const fence = fenceFor(body, 3);
  return `${fence}${language}\n${body}\n${fence}`;
}

function fenceFor(text: string, atLeast: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(atLeast, longest + 1));
}

/** Joins what there is, or gives undefined. */
export function paragraphs(parts: (Prose | undefined)[]): Prose | undefined {
  return parts.filter(Boolean).join("\n\n") || undefined;
}
