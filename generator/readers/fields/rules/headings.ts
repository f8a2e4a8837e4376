// What a heading says: an API version, or a type's name.

import { anchorKey } from "../../../model/address.js";
import type { Run } from "../../markup/runs.js";
import * as words from "../vocabulary/headings.js";

const VERSION = String.raw`v\d+(?:[a-z]+\d*){0,3}`;
const GROUP_VERSION = new RegExp(`^[a-z0-9./_-]*/(?:${VERSION}|unversioned)$`);
const PLAIN_VERSION = new RegExp(`^(?:API )?(?:[Vv]ersion )?(${VERSION})(?: API)?$`);
const IDENTIFIER = /^[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.|::)[^\s.:[]+|\[\w*\])*$/u;
/** Longer than any name, and short enough for any pattern. */
const LONGEST_TITLE = 400;
const MOST_WORDS = 8;

export function isGroupVersion(text: string): boolean {
  return text.length < LONGEST_TITLE && GROUP_VERSION.test(text);
}

export function versionIn(title: string): string | undefined {
  const bare = title.slice(0, LONGEST_TITLE).replace(/^(?:Package|API (?:group|version):?) /i, "");
  return isGroupVersion(bare) ? bare.replace(/^\//, "") : PLAIN_VERSION.exec(bare)?.[1];
}

/** The name in a generator's heading, which has nothing else but perhaps a note: `Mode (string alias)`. */
export function exactName(title: string): string | undefined {
  const name =
    title
      .slice(0, LONGEST_TITLE)
      .replace(/^Interface /, "")
      .split(" (")[0] ?? "";
  return IDENTIFIER.test(name) ? name.replaceAll("::", ".") : undefined;
}

/**
 * The name in a heading that a person wrote: "3.2 The Invoice object", "`Invoice`", "Line item".
 * `mentions` has the keys of what the page's fields give as types.
 */
export function nameIn(runs: Run[], title: string, mentions?: Set<string>): string | undefined {
  const [code, ...moreCode] = runs.filter((run) => run.code);
  const inCode = code && moreCode.length === 0 ? exactName(code.text.trim()) : undefined;
  // "房间对象（Room）" has its name in Latin letters too.
  const latin = /[^\p{Script=Latin}\P{L}]/u.test(title) ? title.match(/[A-Z][A-Za-z\d]+/g) : undefined;
  const [named] = latin?.length === 1 ? latin : [];
  if (named && (title.includes(`（${named}）`) || mentions?.has(anchorKey(named)))) return named;
  const bare = bareTitle(title);
  const whole = withoutKind(bare.replace(words.PART_OF, "").replace(words.ARTICLE, ""));
  const text =
    words.MAY_END_NAME.test(whole) && mentions?.has(anchorKey(whole))
      ? whole
      : whole.replace(words.KIND_AFTER_NAME, "");
  // "The Invoice type" and "LineItem type" end in a kind, where "Payment type" is the name of an enum.
  const name = /^the |[a-z][A-Z]/.test(bare.replace(/^The/, "the")) ? text.replace(/ type$/i, "") : text;
  return exactName(name) ?? inCode ?? pascalCase(name);
}

/** "Message Entity" and "Model Config" are names; "message Invoice" and "Enum: Status" announce one. */
function withoutKind(text: string): string {
  return words.ANNOUNCES_NAME.test(text) ? text.replace(words.KIND_BEFORE_NAME, "") : text;
}

export function bareTitle(title: string): string {
  return words.ORNAMENTS.reduce(
    (text, [ornament, kept]) => text.replace(ornament, kept),
    title.slice(0, LONGEST_TITLE).normalize(),
  );
}

export function pascalCase(text: string): string | undefined {
  const parts = text
    .normalize()
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== "" && !/^(?:an?|the)$/.test(word));
  if (parts.length === 0 || parts.length > MOST_WORDS) return undefined;
  return parts.map((word) => capitalised(words.HTTP_METHOD.test(word) ? word.toLowerCase() : word)).join("");
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** What a heading adds in brackets or after a dash, which may be all that tells it from another. */
export function qualifierIn(title: string): string | undefined {
  const [, inBrackets, afterDash] = /\(([^()]+)\)| [-–—] (.+)/.exec(title.slice(0, LONGEST_TITLE)) ?? [];
  return pascalCase(inBrackets ?? afterDash ?? "");
}

/** The name that a page's path gives it. */
export function pageName(path: string): string {
  const segments = path.replace(/\.[^/]*$/, "").split("/");
  return pascalCase(segments.findLast((segment) => !/^(?:_?index|readme)$/i.test(segment)) ?? "") ?? "";
}
