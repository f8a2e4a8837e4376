// Outside a table nothing says which words are a type, so they are told by their looks.
import { UNKNOWN } from "../../../../model/shape.js";
import { flatText, type Run } from "../../../markup/runs.js";
import { notationOf } from "../../notation/flags.js";
import { singulars } from "../../notation/names.js";
import { parseNotation } from "../../notation/parser.js";
import { isScalarName, LIST_NAMES, MAP_NAMES, opensWithScalar } from "../../notation/scalars.js";
import type { Token } from "../../notation/tokens.js";
import { JOINS_TYPES } from "../../vocabulary/lists.js";
import { ONLY_A_TYPE } from "../../vocabulary/type-words.js";

/** `sure` has a word that only types have. `maybe` is a name or a link, which may be anything. */
export type Likeness = "sure" | "maybe" | undefined;

const LONGEST = 300;

const isTypeWord = ({ text }: Token): boolean =>
  [text, ...singulars(text)].some(
    (word) => ONLY_A_TYPE.test(word) || LIST_NAMES.has(word.toLowerCase()) || MAP_NAMES.has(word.toLowerCase()),
  );

const isName = ({ text, href }: Token): boolean => href !== undefined || /^(?:[\w/]+\.)*[A-Z]\w*$/.test(text);

function parses(tokens: Token[]): boolean {
  return parseNotation(tokens, { find: () => undefined, assume: () => UNKNOWN }, 1) !== undefined;
}

/** For words that are set apart, by brackets or by markup. */
export function likenessOf(runs: Run[]): Likeness {
  if (flatText(runs).length > LONGEST) return undefined;
  const { tokens } = notationOf(runs);
  const words = tokens.filter(({ kind }) => kind === "word");
  const [first] = words;
  if (!first) return tokens.filter(({ kind }) => kind === "quoted").length > 1 && parses(tokens) ? "sure" : undefined;
  if (words.length === 1 && opensWithScalar(first.text)) return "sure";
  if (isTypeWord(first) && (words.length <= 6 || parses(tokens))) return "sure";
  if (!parses(tokens)) return undefined;
  if (words.some(isTypeWord) || words.every(({ text }) => opensWithScalar(text) || text === "or")) return "sure";
  return words.every((word) => isName(word) || /^(?:or|null)$/.test(word.text)) ? "maybe" : undefined;
}

/** For running text, where "List of users" and "Email" are descriptions. */
export function isTypePhrase(runs: Run[]): boolean {
  if (flatText(runs).length > LONGEST) return false;
  const { tokens } = notationOf(runs);
  const bracket = tokens.findIndex(({ text }) => text === "(");
  const words = tokens.slice(0, bracket < 0 ? undefined : bracket).filter(({ kind }) => kind === "word");
  const fits = (word: Token): boolean =>
    isTypeWord(word) ||
    JOINS_TYPES.test(word.text) ||
    /^(?:un)?signed$/.test(word.text) ||
    word.text === "null" ||
    word.href !== undefined ||
    (word.code === true && (isName(word) || isScalarName(word.text)));
  return words.some(isTypeWord) && words.every(fits) && parses(tokens);
}
