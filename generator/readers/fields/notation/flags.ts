// The markers that stand in and around a type.
import type { Run } from "../../markup/runs.js";
import { FLAGS, type Flag } from "../vocabulary/markers.js";
import { spelling, type Token, tokensOf } from "./tokens.js";

export interface Notation {
  tokens: Token[];
  flags: Flag[];
}

/** Parts a notation from the markers in and around it: `string, optional`, `(uuid, required)`, `[Required]`. */
export function notationOf(runs: Run[]): Notation {
  const all = tokensOf(runs);
  const notation: Notation = { tokens: [], flags: [] };
  const { tokens, flags } = notation;
  for (let at = 0; at < all.length; at++) {
    const token = all[at] as Token;
    const [before, after] = [spelling(tokens.at(-1)), spelling(all[at + 1])];
    const flag = token.href ? undefined : FLAGS.get(spelling(token));
    const isGeneric = (after === "<" || after === "[") && flag !== "required";
    if (!flag || isGeneric || /^(?:if|when|unless|for|on|only|in|with|except)$/.test(after) || before === "not") {
      if (tokens.length > 0 || !/^[:?,-]$/.test(spelling(token)) || isNullMark(all, at)) tokens.push(token);
      continue;
    }
    flags.push(flag);
    const enclosed = (before === "(" && after === ")") || (before === "[" && after === "]");
    if (enclosed || /^[,;|/-]$/.test(before)) tokens.pop();
    if (enclosed || (after === "," && before !== ",")) at++;
  }
  return notation;
}

/** `?string` may be null, where the `?` of `name?: string` belongs to the name. */
function isNullMark(tokens: Token[], at: number): boolean {
  return spelling(tokens[at]) === "?" && tokens[at + 1] !== undefined && spelling(tokens[at + 1]) !== ":";
}
