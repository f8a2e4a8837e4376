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
