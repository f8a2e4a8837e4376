// The names of types in the text that a mapping gives.
import { isTypeName } from "../model/identifiers.js";

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

/** The language's own types. In the config they mean those, even where a generated type has such a name. */
const GLOBALS = words(
  `Array ArrayBuffer Blob Date Error File Function Map Object Promise Record RegExp Set Uint8Array URL`,
);

/** Types that platforms commonly declare. A generated type of such a name comes first. */
const AMBIENT = words(`globalThis Intl Temporal NodeJS Buffer BigInt Boolean Number String Symbol Iterable AsyncIterable
  ArrayLike PromiseLike PropertyKey WeakMap WeakSet DataView Int8Array Int16Array Int32Array Uint16Array Uint32Array
  Float32Array Float64Array Lowercase Uppercase Capitalize Uncapitalize Parameters ReturnType InstanceType AbortSignal
  FormData Headers ReadableStream WritableStream Request Response URLSearchParams
  Awaited Exclude Extract NonNullable Omit Partial Pick Readonly ReadonlyArray ReadonlyMap ReadonlySet Required`);

const rootOf = (name: string): string => name.replace(/\..*/, "");
export const isGlobal = (name: string): boolean => GLOBALS.has(name);
export const isAmbient = (name: string): boolean => AMBIENT.has(rootOf(name));

/** A name of a type in a mapping's text. */
export interface Mention {
  name: string;
  /** The text of its type arguments. */
  args: string[];
  /** The variables that the text declares, which those may use. */
  variables: string[];
}

/** Strings, the fixed text of template literals, comments, names, and single marks. */
const TOKEN =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\/\*.*?\*\/|[\p{L}\p{N}_$]+(?:\.[\p{L}_$][\p{L}\p{N}_$]*)*|=>|\.\.\.|\s+|./suy;
const TEMPLATE_TEXT = /(?:[^`\\$]|\\.|\$(?!\{))*(?:`|\$\{|$)/sy;

function tokensOf(text: string): string[] {
  const tokens: string[] = [];
  /** For each open brace, whether it is a template's. */
  const braces: boolean[] = [];
  for (let at = 0; at < text.length; at += tokens.at(-1)?.length ?? 1) {
    TOKEN.lastIndex = at;
    let token = TOKEN.exec(text)?.[0] ?? "";
    if (token === "{") braces.push(false);
    if (token === "`" || (token === "}" && braces.pop())) {
      TEMPLATE_TEXT.lastIndex = at + 1;
      token += TEMPLATE_TEXT.exec(text)?.[0] ?? "";
      if (token.endsWith("${")) braces.push(true);
    }
    tokens.push(token);
  }
  return tokens;
}

/** Takes the place of a name, and with `whole` of its arguments too. */
interface Replacement {
  text: string;
  whole?: true;
}

/** The text with some of its types' names replaced. Keys, labels and variables, its own or `outer` ones, are no such names. */
function replaceMentions(
  text: string,
  replace: (mention: Mention) => Replacement | undefined,
  outer: string[] = [],
): string {
  const tokens = tokensOf(text);
  const places = tokens.flatMap((token, index) => (/^(\s|\/\*)/.test(token) ? [] : [index]));
  const marks = places.map((index) => tokens[index] ?? "");
  const placeOf = (at: number): number => places[at] ?? tokens.length;
  const variables = [...outer, ...marks.filter((_, at) => declares(marks, at))];
  for (let at = 0; at < marks.length; at++) {
    const written = marks[at] ?? "";
    if (!namesType(marks, at) || variables.includes(written)) continue;
    // After `typeof`, what follows a dot is a member of the value.
    const name = marks[at - 1] === "typeof" ? rootOf(written) : written;
    const bounds = marks[at + 1] === "<" ? argumentBounds(marks, at + 1).map(placeOf) : [];
    const args = bounds.slice(1).map((end, index) =>
      tokens
        .slice((bounds[index] ?? 0) + 1, end)
        .join("")
        .trim(),
    );
    const replacement = replace({ name, args, variables });
    if (!replacement) continue;
    const [start, end = start] = [placeOf(at), replacement.whole && bounds.at(-1)];
    tokens.fill("", start, end + 1)[start] = replacement.text + written.slice(name.length);
    while (placeOf(at + 1) <= end && at < marks.length) at++;
  }
  return tokens.join("");
}

function namesType(marks: string[], at: number): boolean {
  const [before = "", name = "", after = ""] = [marks[at - 1], marks[at], marks[at + 1]];
  const next = after === "?" ? (marks[at + 2] ?? "") : after;
  const isKey = /^([{;,([]|\.\.\.|readonly)$/.test(before) && (next === ":" || (next === "(" && after !== "?"));
  return isTypeName(rootOf(name)) && !/^(\$\d+|is|out)$/.test(name) && !isKey && before !== ".";
}

/** As in `[K in …]`, `infer U` and `<T>(…) => …`. */
function declares(marks: string[], at: number): boolean {
  if (marks[at + 1] === "in" || marks[at - 1] === "infer") return true;
  const opener = marks.findLastIndex((mark, index) => index < at && /^[<>([{]$/.test(mark));
  return (
    marks[opener] === "<" && /^[<,]$/.test(marks[at - 1] ?? "") && !/[\p{L}\p{N}_$]$/u.test(marks[opener - 1] ?? "")
  );
}

/** Where a list of type arguments opens, has its commas, and closes. */
function argumentBounds(marks: string[], opener: number): number[] {
  const bounds = [opener];
  for (let [at, depth] = [opener + 1, 1]; at < marks.length && depth > 0; at++) {
    const mark = marks[at] ?? "";
    if (/^[<([{]$/.test(mark)) depth++;
    else if (/^[>)\]}]$/.test(mark)) depth--;
    if (depth === 0 || (depth === 1 && mark === ",")) bounds.push(at);
  }
  return bounds;
}

/** Turns the names that have a meaning into further numbered arguments, after the `given` ones. */
export function withArguments<Type>(
  text: string,
  given: number,
  variables: string[],
  meaningOf: (mention: Mention) => Type | undefined,
): { text: string; added: Type[] } {
  const added: Type[] = [];
  // A number beyond the given ones must not come to mean one of those added.
  const bounded = text.replace(/\$(\d+)/g, (all, position: string) => (Number(position) > given ? "unknown" : all));
  const numbered = (mention: Mention): Replacement | undefined => {
    const meaning = meaningOf(mention);
    return meaning === undefined ? undefined : { text: `$${given + added.push(meaning)}`, whole: true };
  };
  return { text: replaceMentions(bounded, numbered, variables), added };
}

/** The text with `globalThis.` before each of the language's types that `isHidden` by another of its name. */
export function withGlobalsQualified(text: string, isHidden: (name: string) => boolean): string {
  if (![...GLOBALS].some(isHidden)) return text;
  return replaceMentions(text, ({ name }) =>
    isGlobal(name) && isHidden(name) ? { text: `globalThis.${name}` } : undefined,
  );
}
