import { type Prose, textProse } from "../../../model/prose.js";

export interface Line {
  /** Trimmed. Tabs, which part a table's cells, stay. */
  text: string;
  number: number;
  /** Signs that copying may have lost, and so only break ties: a blank line above, and a tab after a first cell. */
  afterBlank: boolean;
  hasCells: boolean;
}

/** Links and buttons that templates put between members. */
const FURNITURE = /^(\| ?)?((Improve this Doc|Edit this page|View Source)\b[ |]*)+$|^\|$/i;
const ATTRIBUTE_LINE = /^\[[A-Za-z][\w.:]*([(<,].*)?\]$/;
/** A declaration has at most this many lines; more are prose that happens to look like one. */
const MOST_JOINED = 32;

/** The lines that hold something. A declaration that runs over several is one, with its attributes. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let joined = 0;
  const raws = text.split("\n");
  for (const [index, raw] of raws.entries()) {
    const line = raw
      .replace(/[\u200b\u00ad]/g, "")
      .trim()
      .replace(/ {2,}/g, " ");
    if (line === "" || FURNITURE.test(line)) continue;
    const last = lines.at(-1);
    if (last && joined < MOST_JOINED && continues(last.text, line)) {
      last.text += `\n${line}`;
      joined++;
    } else {
      lines.push({
        text: line,
        number: index + 1,
        afterBlank: raws[index - 1]?.trim() === "",
        hasCells: line.includes("\t") || /[ \t]$/.test(raw),
      });
      joined = 0;
    }
  }
  return lines;
}

function continues(previous: string, line: string): boolean {
  const last = previous.slice(previous.lastIndexOf("\n") + 1);
  if (ATTRIBUTE_LINE.test(last)) return /^(\[|public |protected )|[};]$|^\S+( = \S+)$/.test(line);
  if (/^where \w+ ?:/.test(line)) return true;
  const isAccessor = /^(\{|\}|((protected|private|internal|readonly) )*(get|set|init);)$/.test(line);
  return (
    isAccessor &&
    (line === "{" ? !/\b(class|struct|interface|enum|record) |[)}]$/.test(last) : /(\{|[gs]et;|init;)$/.test(last))
  );
}

/** A line that ends a sentence ends its paragraph. Others, such as list items and code, keep their line breaks. */
export function proseOf(lines: Line[]): Prose | undefined {
  const text = lines.map(({ text }) => text + (/[.!?:]$/.test(text) ? "\n\n" : "\n")).join("");
  return textProse(text.replace(/[ \t]{2,}|\t/g, " ").trim()) || undefined;
}
