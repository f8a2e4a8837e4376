// The markers that stand in and around a type.

import type { Run } from "../../markup/runs.js";
import { CONDITION, CONDITION_FOLLOWS, FLAGS, type Flag, HEDGING_WORD, NO, YES } from "../vocabulary/markers.js";
import { isScalarName } from "./scalars.js";
import { spelling, type Token, tokensOf } from "./tokens.js";

export interface Notation {
  tokens: Token[];
  flags: Flag[];
}

/** Parts a notation from the markers in and around it: `string, optional`, `(uuid, required)`, `[Required]`. */
export function notationOf(runs: Run[]): Notation {
  const all = plainly(tokensOf(runs));
  const notation: Notation = { tokens: [], flags: [] };
  const { tokens, flags } = notation;
  for (let at = 0; at < all.length; at++) {
    const token = all[at] as Token;
    const [before, after] = [spelling(tokens.at(-1)), spelling(all[at + 1])];
    // TypeScript's way to say so.
    const flag = before === "|" && spelling(token) === "undefined" ? "optional" : flagOf(token);
    const isGeneric = (after === "<" || after === "[") && flag !== "required";
    if (!flag || isGeneric || HEDGING_WORD.test(before)) {
      if (tokens.length > 0 || !/^[:?,-]$/.test(spelling(token)) || isNullMark(all, at)) tokens.push(token);
      continue;
    }
    // In "array of nullable strings" it is the items that may be null.
    if (flag === "nullable" && /^(?:of|<)$/.test(before)) {
      tokens.push({ kind: "mark", text: "?" });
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

const flagOf = (token: Token): Flag | undefined => (token.href ? undefined : FLAGS.get(spelling(token)));

const OPPOSITES: Partial<Record<Flag, Flag>> = { required: "optional", optional: "required" };
/** No condition needs more tokens than this to show. */
const REACH = 30;

/** Puts one word in the place of each marker that has an answer or a condition: `required: false`, `required for cards`. */
function plainly(tokens: Token[]): Token[] {
  const plain: Token[] = [];
  const word = (text: Flag): Token => ({ kind: "word", text });
  let depth = 0;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const flag = flagOf(token);
    depth += Number(/^[([]$/.test(spelling(token))) - Number(/^[)\]]$/.test(spelling(token)));
    const answer = flag && /^[:=]$/.test(spelling(tokens[at + 1])) ? spelling(tokens[at + 2]) : "";
    const said = !flag || !NO.test(answer) ? flag : OPPOSITES[flag];
    if (NO.test(answer) || YES.test(answer)) at += 2;
    if (!said || !flag) {
      if (!flag) plain.push(token);
    } else if (flag in OPPOSITES && isHedged(plain.at(-1), tokens.slice(at + 1, at + REACH), depth > 0)) {
      while (HEDGING_WORD.test(spelling(plain.at(-1))) || (depth > 0 && isPlainWord(plain.at(-1)))) plain.pop();
      while (at + 1 < tokens.length && !(depth > 0 && /^[)\]]$/.test(spelling(tokens[at + 1])))) at++;
      plain.push(word("conditional"));
    } else plain.push(said === flag ? token : word(said));
  }
  return plain;
}

/** A word that is neither a type nor another marker. */
function isPlainWord(token: Token | undefined): boolean {
  return (
    token?.kind === "word" && !token.href && !flagOf(token) && !isScalarName(token.text) && !/^[A-Z]/.test(token.text)
  );
}

function isHedged(before: Token | undefined, after: Token[], inBrackets: boolean): boolean {
  const rest = after.map(spelling).join(" ");
  if (HEDGING_WORD.test(spelling(before)) || CONDITION.test(rest)) return true;
  // Go's pointer may follow a marker: `optional *int`.
  if (CONDITION_FOLLOWS.test(rest) && !/^\* \w/.test(rest)) return true;
  return inBrackets && (isPlainWord(before) || isPlainWord(after[0]));
}
