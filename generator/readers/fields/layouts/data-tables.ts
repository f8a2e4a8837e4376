// A page of prices or measurements may be beyond the limits, and is no reason to stop a run.
import { LIMITS } from "../../../diagnostics/limits.js";
import { newlinesOf } from "../../markup/lines.js";
import { treeOf } from "../../markup/tree.js";
import { hasFields } from "../section.js";
import { sectionsOf } from "./sections.js";

/** A page with fewer cells than this is far from the limits, and is read whole. */
const MANY_CELLS = LIMITS.pageParts / 5;
/** So many rows tell what a table holds. */
const SAMPLE = 20;

const holdsFields = (sample: string): boolean => sectionsOf(treeOf(sample).root, "tables").some(hasFields);

/** The text of a very large page without its long tables that list no fields. Lines keep their numbers. */
export function withoutDataTables(text: string): string {
  const cell = /\||<t[dh][\s>]/gi;
  let cells = 0;
  while (cells < MANY_CELLS && cell.test(text)) cells++;
  return cells < MANY_CELLS ? text : withoutHtmlData(withoutPipeData(text));
}

function withoutPipeData(text: string): string {
  const lines = text.split("\n");
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (lines[end]?.includes("|")) end++;
    if (end - start > SAMPLE && !holdsFields(`${lines.slice(start, start + SAMPLE).join("\n")}\n\n.`))
      lines.fill("", start, end);
  }
  return lines.join("\n");
}

function withoutHtmlData(text: string): string {
  const withoutRows = (piece: string): string => {
    const end = piece.search(/<\/table/i);
    const rows = piece.slice(0, Math.max(end, 0)).split(/(?=<tr[\s>])/i, SAMPLE + 1);
    if (rows.length <= SAMPLE || !/^<table/i.test(piece)) return piece;
    return holdsFields(`${rows.slice(0, SAMPLE).join("")}</table>`)
      ? piece
      : newlinesOf(piece.slice(0, end)) + piece.slice(end).replace(/^<\/table\s*>/i, "");
  };
  return text
    .split(/(?=<table[\s>])/i)
    .map(withoutRows)
    .join("");
}
