// The parts of a Markdown page in which nothing is Markdown.
import { TABLE_START } from "./cut-off.js";

/** HTML that blank lines don't end. */
const RAW_BLOCKS: { opens: RegExp; closes: RegExp; nests?: true }[] = [
  { opens: /<!doctype html|<html[\s>]/gi, closes: /<\/html>/gi },
  { opens: TABLE_START, closes: /<\/table>/gi, nests: true },
  { opens: /<pre[\s>]/gi, closes: /<\/pre>/gi },
];

/** A fence that nothing closes is taken for text: it would hide the rest of the page. */
export function endOfFence(lines: string[], start: number, unclosed: Set<string>): number | undefined {
  const line = (lines[start] ?? "").trim();
  const fence = /^(?:`{3,}|~{3,})/.exec(line)?.[0];
  if (!fence || line.includes("`", fence.length) || unclosed.has(fence.charAt(0))) return undefined;
  for (let at = start + 1; at < lines.length; at++) {
    const candidate = (lines[at] ?? "").trim();
    if (candidate.startsWith(fence) && !/[^`~]/.test(candidate)) return at + 1;
  }
  unclosed.add(fence.charAt(0));
  return undefined;
}

export function endOfRawBlock(lines: string[], start: number): number | undefined {
  const first = (lines[start] ?? "").trimStart();
  const block = first.startsWith("<") ? RAW_BLOCKS.find(({ opens }) => first.search(opens) >= 0) : undefined;
  if (!block) return undefined;
  let depth = block.nests ? 0 : 1;
  for (let at = start; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (block.nests) depth += line.match(block.opens)?.length ?? 0;
    depth -= line.match(block.closes)?.length ?? 0;
    if (depth <= 0) return at + 1;
  }
  return lines.length;
}

/** A text of the same length, with `x` for all code, and for the first character of each line of raw HTML. */
export function masked(text: string): string {
  const lines = text.split("\n");
  const unclosed = new Set<string>();
  const hide = (code: string): string => "x".repeat(code.length);
  for (let at = 0; at < lines.length; ) {
    const fenceEnd = endOfFence(lines, at, unclosed);
    const rawEnd = fenceEnd === undefined ? endOfRawBlock(lines, at) : undefined;
    for (const end = fenceEnd ?? rawEnd ?? at + 1; at < end; at++) {
      const line = lines[at] ?? "";
      if (fenceEnd !== undefined) lines[at] = hide(line);
      else lines[at] = rawEnd === undefined ? line.replace(/`[^`]+`/g, hide) : line.replace(/./, "x");
    }
  }
  return lines.join("\n");
}
