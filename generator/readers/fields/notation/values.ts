// Lists of allowed values. A value stays as it is written: `1.0` is no `1`, unless the field is known to be a number.
import { literal, NULL, NUMBER, type Shape, STRING, unionOf } from "../../../model/shape.js";
import type { Run } from "../../markup/runs.js";
import { DEFAULT_NOTE } from "../vocabulary/prose.js";
import { AND_SO_ON, BETWEEN_VALUES, DESCRIBES_VALUES, PLACEHOLDER } from "../vocabulary/values.js";
import { splitAt } from "./cursor.js";
import { spelling, type Token } from "./tokens.js";

export interface Value {
  /** Without its quotes. */
  text: string;
  /** In quotes it is a string, whatever it looks like. A `bare` word may be mere prose. */
  form: "quoted" | "code" | "bare";
}

export function numberIn(text: string): number | undefined {
  return /^-?(?:0|[1-9]\d{0,14})(?:\.\d{1,15})?$|^0x[\da-f]{1,12}$/i.test(text) ? Number(text) : undefined;
}

export function valueIn(text: string, form: Value["form"] = "code"): Value {
  const quoted = /^(?:"(.*)"|'(.*)'|“(.*)”)$/s
    .exec(text)
    ?.slice(1)
    .find((inner) => inner !== undefined);
  return quoted === undefined ? { text, form } : { text: quoted, form: "quoted" };
}

export const isNull = ({ text, form }: Value): boolean => form !== "quoted" && text === "null";

/** Whether the list has an item that is no value, but stands for many. */
export function isOpenEnded(values: Value[]): boolean {
  return values.some(({ text, form }) => (form !== "quoted" && AND_SO_ON.test(text)) || PLACEHOLDER.test(text));
}

/** What is sent for each, where nothing else tells whether they are numbers. `2.1` beside `2.10` is none. */
export function sentValues(values: Value[]): (string | number)[] {
  const numbers = values.map(({ text, form }) => (form === "quoted" ? undefined : numberIn(text)));
  const areVersions = values.some(({ text }, index) => numbers[index] !== undefined && /\.\d*0$/.test(text));
  return values.map(({ text }, index) => (areVersions ? text : (numbers[index] ?? text)));
}

/** The values as a type. Given `as`, they are of that kind. Undefined if they can't be. */
export function unionOfValues(listed: Value[], as?: "string" | "number"): Shape<never> | undefined {
  const values = listed.filter((value) => !isNull(value));
  const sent =
    as === undefined ? sentValues(values) : values.map(({ text }) => (as === "string" ? text : numberIn(text)));
  if (values.length === 0 || !sent.every((value) => value !== undefined)) return undefined;
  return unionOf([...[...new Set(sent)].map(literal), ...(values.length < listed.length ? [NULL] : [])]);
}

/** In a notation: `a, b or c`, where each is one word or a quoted value. A list that is open gives all of its kind. */
export function literalsIn(tokens: Token[], as?: "string"): Shape<never> | undefined {
  // A slash parts values only where nothing else does, and then not within code: `text/plain`.
  const apart = splitAt(tokens, [",", "|", "or"]);
  const parts = apart.length > 1 ? apart : splitAt(tokens, ["/"]);
  const values = parts.filter((part) => part.length > 0).map(valueOfTokens);
  if (!values.every((value) => value !== undefined)) return undefined;
  if (!isOpenEnded(values)) return unionOfValues(values, as);
  return as === undefined && typeof sentValues(values)[0] === "number" ? NUMBER : STRING;
}

function valueOfTokens(tokens: Token[]): Value | undefined {
  const [first] = tokens as [Token];
  if (tokens.length === 1 && first.kind === "quoted") return { text: first.text, form: "quoted" };
  if (spelling(tokens.at(-1)) === "…") return { text: "…", form: "bare" };
  const isPath = tokens.every((token, index) => (index % 2 === 0 ? token.kind === "word" : spelling(token) === "/"));
  const text = tokens.map((token) => token.written ?? token.text).join("");
  if (!isPath) return undefined;
  return first.code ? { text, form: "code" } : { text: text.replace(/(?<!\.)\.$/, ""), form: "bare" };
}

const ITEM = /`([^`]+)`|"([^"]*)"|'([^']*)'|“([^”]*)”|([\p{L}\p{N}_-](?:[\p{L}\p{N}_.+-]*[\p{L}\p{N}_+])?)/uy;

/** The values that a text is a list of. Undefined unless it is nothing else, and has at least two. */
export function valuesIn(runs: Run[]): Value[] | undefined {
  const [only, ...more] = runs.filter((run) => run.text.trim() !== "");
  const marked =
    more.length === 0
      ? (only?.text ?? "")
      : runs.map(({ text, code }) => (code ? `\`${text.trim()}\`` : text)).join("");
  const text = marked
    .replace(DEFAULT_NOTE, "")
    .trim()
    .replace(/(?<!\.)\.$/, "");
  const values: Value[] = [];
  for (let at = 0; ; at = BETWEEN_VALUES.lastIndex) {
    ITEM.lastIndex = at;
    const [item, code, , , , word] = ITEM.exec(text) ?? [];
    if (item === undefined || (word !== undefined && DESCRIBES_VALUES.test(word))) return undefined;
    values.push(valueIn(code ?? item, word === undefined ? "code" : "bare"));
    if (ITEM.lastIndex === text.length) break;
    BETWEEN_VALUES.lastIndex = ITEM.lastIndex;
    if (!BETWEEN_VALUES.test(text)) return undefined;
  }
  // A plain word among values in code or quotes describes further ones: "`auto` or URL".
  const words = values.filter((value) => value.form === "bare" && !isNull(value) && numberIn(value.text) === undefined);
  return values.length > 1 && (words.length === 0 || values.every(({ form }) => form === "bare")) ? values : undefined;
}
