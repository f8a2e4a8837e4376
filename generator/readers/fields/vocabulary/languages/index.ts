// The rules know English. The words of other languages are put into English before any rule sees them.
import { once } from "../../../memo.js";
import { chinese } from "./chinese.js";
import { french } from "./french.js";
import { german } from "./german.js";
import { japanese } from "./japanese.js";
import { korean } from "./korean.js";
import type { Language, Words } from "./language.js";
import { portuguese } from "./portuguese.js";
import { russian } from "./russian.js";
import { spanish } from "./spanish.js";

export const LANGUAGES: Language[] = [chinese, japanese, korean, russian, german, french, spanish, portuguese];

/** Scripts that put no spaces between words, or that join endings to them. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}ー◎]/u;

/** The longest spelling wins. */
function anyOf(spellings: string[]): string {
  const bounded = (word: string): string =>
    UNSPACED.test(word) ? word : `(?<![\\p{L}\\p{N}_])${word}${/\p{L}$/u.test(word) ? "(?![\\p{L}\\p{N}_])" : ""}`;
  return spellings
    .toSorted((a, b) => b.length - a.length)
    .map(bounded)
    .join("|");
}

function dictionaryOf(part: (language: Language) => Words): Map<string, string> {
  const entries = LANGUAGES.flatMap((language) => Object.entries(part(language)));
  return new Map(entries.flatMap(([english, spellings]) => spellings.split(", ").map((one) => [one, english])));
}

/** Puts each known word of a text into English. Words such as "de" alone don't show that a text is foreign. */
function translator(dictionary: Map<string, string>): (text: string) => string {
  const isTelling = (word: string): boolean => !/^(?:|of|or)$/.test(dictionary.get(word) ?? "");
  const pattern = once(() => new RegExp(anyOf([...dictionary.keys()]), "giu"));
  return (text) => {
    const isForeign =
      /(?=\P{ASCII})\p{L}/u.test(text) ||
      text
        .toLowerCase()
        .split(/[^a-z]+/)
        .some(isTelling);
    if (!isForeign) return text;
    const english = text.replace(pattern(), (word) => ` ${dictionary.get(word.toLowerCase()) ?? word} `);
    return english === text ? text : english.replace(/ +/g, " ").trim();
  };
}

export const labelInEnglish = translator(dictionaryOf(({ labels }) => labels));

const typeWords = translator(dictionaryOf(({ types }) => types));

/** A type's name may hold a known word, so a notation is put into English only where all of it can be. */
export function typeInEnglish(text: string): string {
  const english = typeWords(text);
  return /\P{ASCII}/u.test(english.replace(/\([^()]*\)|[^\p{L}]/gu, "")) ? text : english;
}

const MARKERS = dictionaryOf(({ markers }) => markers);

/** A whole answer, in lower case. */
export function answerInEnglish(text: string): string {
  return MARKERS.get(text.replace(/[.。]$/, "")) ?? text;
}

const FULL_WIDTH: Record<string, string> = {
  "（": "(",
  "）": ")",
  "，": ",",
  "、": ",",
  "：": ":",
  "；": ";",
  "。": ".",
  "【": "[",
  "】": "]",
};

/** It keeps the text's length. */
export function withPlainPunctuation(text: string): string {
  return text.replace(/[（），、：；。【】]/g, (mark) => FULL_WIDTH[mark] ?? mark);
}

/** A stretch between two marks of punctuation. */
const CLAUSE = /[^()[\],.:;\n<>|]+/g;
const REACH = 200;
const spellingsOf = (marker: string): string[] =>
  [...MARKERS].flatMap(([word, english]) => (english === marker ? word : []));
const conditions = once(
  () => new RegExp(anyOf(LANGUAGES.flatMap((language) => language.conditions.split(", "))), "iu"),
);
const denials = once(
  () => new RegExp(anyOf(spellingsOf("no").filter((word) => word.length > 2 && !UNSPACED.test(word))), "iu"),
);
/** 必须 is also the everyday "must". */
const requirements = once(() => new RegExp(anyOf(spellingsOf("required").filter((word) => word !== "必须")), "iu"));

/** Whether a sentence has "required" beside a condition or a denial. */
export function limitsRequirement(text: string): boolean {
  return withPlainPunctuation(text)
    .split(/[.;]/)
    .some((sentence) => requirements().test(sentence) && (conditions().test(sentence) || denials().test(sentence)));
}

/** Puts the markers that stand alone in a text into English. Where its sentence names a condition, "required" is "conditional". */
export function markersInEnglish(written: string): string {
  const text = withPlainPunctuation(written);
  return text.replace(CLAUSE, (clause, at: number) => {
    const marker = MARKERS.get(clause.trim().toLowerCase());
    if (marker === undefined || marker === "yes" || marker === "no") return clause;
    const [before, after] = [text.slice(Math.max(at - REACH, 0), at), text.slice(at + clause.length, at + REACH)];
    // A badge that opens a description is no part of its first sentence.
    const isBadge = /^\s*[([]$/.test(before) && /^[)\]]/.test(after);
    const sentence = isBadge ? after.slice(0, 8) : `${before.split(/[.;\n]/).at(-1)} ${after.split(/[.;\n]/, 1)[0]}`;
    return clause.replace(clause.trim(), marker === "required" && conditions().test(sentence) ? "conditional" : marker);
  });
}
