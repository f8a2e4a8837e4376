// The block of settings that opens a page of a static site.
import { pipeTableAt } from "./pipe-table.js";

export interface FrontMatter {
  /** Each `key: value` line, at any depth. Of two with one key, the outer or else the first counts. */
  settings: Map<string, { value: string; line: number }>;
  /** How many lines it takes. */
  length: number;
}

/** It is read line by line, since a site's generator accepts much that a YAML parser refuses. */
export function frontMatterOf(lines: string[]): FrontMatter {
  const settings: FrontMatter["settings"] = new Map();
  const fence = lines[0]?.trim();
  if (fence !== "---" && fence !== "+++") return { settings, length: 0 };
  const end = lines.findIndex((line, index) => index > 0 && line.trim() === fence);
  const fields = lines.slice(1, Math.max(end, 0));
  const opensWithKey = /^(?:[\w.-]+ ?[:=]|# )/.test(fields.find((line) => line.trim() !== "") ?? "");
  if (!opensWithKey || fields.some((_line, index) => pipeTableAt(fields, index))) return { settings, length: 0 };
  for (const [index, text] of fields.entries()) {
    const [, indent, written, value = ""] = /^( *)([\w.-]+) ?[:=](.*)/.exec(text) ?? [];
    const key = written === "Title" ? "title" : written;
    if (key === undefined || (indent !== "" && (settings.has(key) || key === "title"))) continue;
    settings.set(key, { value: value.trim().replace(/^(["'])(.*)\1$/, "$2"), line: index + 2 });
  }
  return { settings, length: end + 1 };
}
