const SIGN = "\u0001";
const MARK = new RegExp(`(?:/\\*\\* )?${SIGN}(\\d+)(?: \\*/)?`, "g");

/**
 * Comments and constructor bodies are most of the output, and ts-morph's writer looks at each character that
 * passes through it. So ts-morph prints a short mark where each belongs, and the text takes the mark's place after.
 */
export class Slots {
  readonly #texts: string[] = [];

  /** What to print in the place of `text`. No name or literal has this form, as those escape control characters. */
  mark(text: string): string {
    return `${SIGN}${this.#texts.push(text) - 1}`;
  }

  /** A doc comment that holds only a mark is replaced whole. A text's further lines get the indentation of its first. */
  fill(printed: string): string {
    return printed.replace(MARK, (_mark, index: string, offset: number) => {
      const text = this.#texts[Number(index)] ?? "";
      const line = printed.slice(printed.lastIndexOf("\n", offset) + 1, offset);
      return line.startsWith(" ") ? text.replaceAll("\n", `\n${line}`) : text;
    });
  }
}
