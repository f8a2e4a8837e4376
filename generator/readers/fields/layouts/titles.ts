// A heading's own words, without what a site adds to them.
import { joined, type Run, sliced } from "../../markup/runs.js";

export function withoutPermalink(runs: Run[]): Run[] {
  const isPermalink = ({ href, text }: Run): boolean =>
    href !== undefined && /^(?:[^\p{L}\p{N}]{0,4}|permalink|section titled .*)$/iu.test(text.trim());
  return runs.filter((run) => !isPermalink(run));
}

/** `{#id}` at its end gives a heading an anchor. */
export function titleOf(written: Run[]): { runs: Run[]; id?: string } {
  const runs = withoutPermalink(written);
  const found = /\{ ?#([^\s{}]+) ?\}\s*$/.exec(joined(runs));
  return { runs: sliced(runs, 0, found?.index), id: found?.[1] };
}
