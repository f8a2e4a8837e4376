// What a Markdown page holds and never shows: comments, and the imports of MDX. None of it is ever run.
import { newlinesOf } from "./lines.js";

/** Code and comments, whichever opens first. A fence that never closes is text. */
const CODE_OR_COMMENT = /^[ \t]*(`{3,}|~{3,})[^\n`]*\n|(`+)|<!--|\{\/\*|\{% ?comment ?%\}/gm;
const CLOSERS: Record<string, RegExp> = { "<": /-->/g, "{/": /\*\/\}/g, "{%": /\{% ?endcomment ?%\}/g };

/** MDX's imports. */
const LONE_CODE = /^[ \t]*import .{1,400} from ["'][^"'\n]+["'];?[ \t]*$/gm;

const EXPORT = /^export (?:const|function|default) [\w(].*(?:\n[ \t)}\]].*)*/gm;

/** Jekyll's and Hugo's own fences. The group is the language. */
const HIGHLIGHT =
  /^[ \t]{0,12}\{(?:%|\{<) ?(?:highlight "?(\w+)[^\n{}]{0,80}|(?:end|\/ ?)highlight ?)(?:%|>\})\}[ \t]*$/gm;

/** Lines keep their numbers. */
export function withoutInvisible(written: string): string {
  const markdown = written.replace(HIGHLIGHT, (_tag, language = "") => `\`\`\`${language}`);
  const pieces: string[] = [];
  const unclosed = new Set<string>();
  let from = 0;
  const opening = new RegExp(CODE_OR_COMMENT);
  for (let found = opening.exec(markdown); found; found = opening.exec(markdown)) {
    const [whole, fence, ticks] = found;
    if (ticks) {
      const reach = markdown.slice(opening.lastIndex, opening.lastIndex + 2000).split("\n", 1)[0] ?? "";
      if (reach.includes(ticks)) opening.lastIndex += reach.indexOf(ticks) + ticks.length;
      continue;
    }
    const kind = fence?.charAt(0) ?? whole.slice(0, whole.startsWith("<") ? 1 : 2);
    const closer = fence ? new RegExp(`^[ \\t]*${fence}+[ \\t]*$`, "gm") : (CLOSERS[kind] as RegExp);
    if (!fence && isProse(markdown, found.index, closer)) continue;
    closer.lastIndex = opening.lastIndex;
    if (unclosed.has(kind) || !closer.test(markdown)) {
      unclosed.add(kind);
      continue;
    }
    const block = markdown.slice(found.index, closer.lastIndex);
    pieces.push(withoutCode(markdown.slice(from, found.index)), fence ? block : newlinesOf(block));
    from = opening.lastIndex = closer.lastIndex;
  }
  return pieces.join("") + withoutCode(markdown.slice(from));
}

const REACH = 2000;

/** Prose may name a comment's sign. A real one within a row ends in that row, and one within a sentence in its paragraph. */
function isProse(markdown: string, at: number, closer: RegExp): boolean {
  const before =
    markdown
      .slice(Math.max(0, at - REACH), at)
      .split("\n")
      .at(-1) ?? "";
  if (before.trim() === "") return false;
  const after = markdown.slice(at, at + REACH);
  const line = after.split("\n", 1)[0] ?? "";
  const isInRow = before.includes("|") && line.includes("|");
  if (!isInRow && !/[\p{L}\p{N},] ?$/u.test(before)) return false;
  return (isInRow ? line : (after.split(/\n\s*\n/, 1)[0] ?? "")).search(closer) < 0;
}

function withoutCode(text: string): string {
  // Browsers take `&nbsp` without its semicolon, and Markdown doesn't.
  return text
    .replace(LONE_CODE, "")
    .replace(EXPORT, newlinesOf)
    .replace(/&nbsp(?=[\s&<])/g, "&nbsp;");
}
