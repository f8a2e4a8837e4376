/** Gives the line of an offset in `text`. It counts on from the last answer, so offsets in order cost one pass. */
export function lineCounter(text: string): (offset: number) => number {
  let position = 0;
  let line = 1;
  return (offset) => {
    if (offset < position) [position, line] = [0, 1];
    for (let at = text.indexOf("\n", position); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
    position = offset;
    return line;
  };
}

/** How far on to look, so that marks which are spelled another way in the text can't make the search quadratic. */
const REACH = 50_000;

/** Gives the line of each mark, for marks that come in the order of the text. One that isn't found gets the last line found. */
export function lineFinder(text: string, start = 0): (mark: string) => number {
  const lineAt = lineCounter(text);
  let position = start;
  return (mark) => {
    position += Math.max(0, text.slice(position, position + REACH).indexOf(mark));
    return lineAt(position);
  };
}

/** What stands in for a text that is taken out, so that the lines below keep their numbers. */
export function newlinesOf(text: string): string {
  return text.replace(/[^\n]+/g, "");
}
