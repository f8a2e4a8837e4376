// The labelled blocks and tables of a page's text.

import { paragraphs } from "../../../model/prose.js";
import type { Description } from "../../../model/type-doc.js";
import type { Mention } from "../page.js";
import { LABELS, VALUE_LABELS } from "./groups.js";
import { type Line, proseOf } from "./text-lines.js";

export const isTableHead = (line: Line | undefined): boolean =>
  /^(Type|Name)\s+(Name\s+)?(Value\s+)?(Description|Condition)$/.test(line?.text ?? "");

export const isValueLabel = (line: Line | undefined): boolean => VALUE_LABELS.includes(line?.text ?? "");

/** Lines by the label that they stand under: "" before the first, and "Value" for a member's type. */
export type Blocks = Map<string, Line[]>;

export function blocksOf(lines: Line[]): Blocks {
  let block: Line[] = [];
  const blocks: Blocks = new Map([["", block]]);
  for (const line of lines) {
    // The first line under "Property Value" is a type, even one named like a label.
    const awaitsType = block === blocks.get("Value") && block.length === 0;
    if (LABELS.has(line.text) && !awaitsType) {
      const label = isValueLabel(line) ? "Value" : line.text;
      block = blocks.get(label) ?? [];
      blocks.set(label, block);
    } else if (!isTableHead(line)) block.push(line);
  }
  return blocks;
}

/** A type table's row: the type, then after a tab its description. Copying may turn the tab into a space. */
function cellsOf({ text }: Line): [type: string, description: string] {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at] ?? "";
    if ("<([".includes(character)) depth++;
    else if (">)]".includes(character)) depth--;
    else if (character === "\t" || (character === " " && depth <= 0)) return [text.slice(0, at), text.slice(at).trim()];
  }
  return [text, ""];
}

export const mentionOf = (line: Line): Mention => ({ text: cellsOf(line)[0], targets: [] });

export function descriptionOf(summary: Line[], blocks: Blocks): Description {
  const [row, ...more] = blocks.get("Value") ?? [];
  const value = row ? [{ ...row, text: cellsOf(row)[1] }, ...more] : [];
  const example = proseOf(blocks.get("Examples") ?? []);
  return {
    summary: paragraphs([proseOf(summary), proseOf(value)]),
    remarks: proseOf(blocks.get("Remarks") ?? []),
    examples: example ? [example] : undefined,
  };
}
