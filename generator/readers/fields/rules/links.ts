// Links to other pages, and the links in a description that tell what a field's bare type holds.
import { posix } from "node:path";
import { anchorKey, pageKey } from "../../../model/address.js";
import { listOf, type Shape, UNKNOWN } from "../../../model/shape.js";
import type { Reference, TypeExpression } from "../../../model/type-doc.js";
import { currentRuns, type Run } from "../../markup/runs.js";
import { singulars } from "../notation/names.js";
import { FREE_FORM, kindOf } from "../notation/scalars.js";
import { labelInEnglish } from "../vocabulary/languages/index.js";
import { COMBINES_VALUES, HOLDS_KEYS, POINTS_TO_TYPE, POINTS_TO_VALUES } from "../vocabulary/values.js";
import { saysOpen } from "./allowed-values.js";
import type { Field } from "./field.js";
import { replaced } from "./replace.js";

/** Where a link on the page `from` leads. */
export function linkOf(href: string, from: string): NonNullable<Reference["link"]> {
  const [, origin, path = "", fragment = ""] = /^(\w+:\/\/[^/]*)?([^?#]*)[^#]*#?(.*)/s.exec(href) ?? [];
  const isRelative = origin === undefined && !path.startsWith("/");
  const page = path === "" && isRelative ? from : isRelative ? posix.join("/", posix.dirname(from), path) : path;
  return {
    page: pageKey(decoded(page)),
    anchor: anchorKey(decoded(fragment)),
    ...(origin !== undefined && { mayBeOutside: true }),
  };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function leadsElsewhere(href: string | undefined, from: string): href is string {
  return href !== undefined && posix.basename(linkOf(href, from).page) !== posix.basename(pageKey(from));
}

const wordsOf = (text: string): string[] =>
  (
    text
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).map((word) => singulars(word).at(-1) ?? word);

/** The type with what its description links to, for `resolve` to use if that is of the right kind. Undefined without such a link. */
export function withLinkedType(type: TypeExpression, field: Field, page: string): TypeExpression | undefined {
  const runs = currentRuns(field.description);
  const own = wordsOf(field.name);
  const sharesWord = (text: string): boolean => wordsOf(text).includes(own.at(-1) ?? "");
  const linkAfter = (pointer: RegExp, isAlike: (text: string, href: string) => boolean): Run | undefined =>
    runs.find(({ href, text }, index) => {
      const before = labelInEnglish(
        runs
          .slice(Math.max(index - 2, 0), index)
          .map((run) => run.text)
          .join("")
          .slice(-60),
      );
      return href !== undefined && (pointer.test(before) || isAlike(text, href));
    });
  const toObject = HOLDS_KEYS.test(`${own.join(" ")} ${field.text.slice(0, 60)}`)
    ? undefined
    : linkAfter(POINTS_TO_TYPE, sharesWord);
  const isOpen = COMBINES_VALUES.test(`${own.join(" ")} ${field.text}`) || saysOpen(field.text);
  // "The [icon hash](#image-formats)" leads to the values of something else.
  const toValues = isOpen
    ? undefined
    : linkAfter(POINTS_TO_VALUES, (text, href) => sharesWord(text) && sharesWord(decoded(href)));
  const linked = (
    run: Run | undefined,
    kind: NonNullable<Reference["link"]>["kind"],
    part: TypeExpression,
    otherwise: Shape<never>,
  ): TypeExpression | undefined => {
    const builtin = (part.kind === "named" && kind !== "object" && part.leaf.builtin) || {
      source: field.written,
      type: otherwise,
    };
    return run?.href === undefined
      ? undefined
      : {
          kind: "named",
          leaf: { name: run.text.trim(), link: { ...linkOf(run.href, page), kind }, builtin },
          args: [],
        };
  };
  return replaced(type, (part) => {
    const kind = kindOf(part);
    if (kind === "object") return linked(toObject, kind, part, FREE_FORM);
    if ((kind === "number" || kind === "string") && part.kind === "primitive")
      return linked(toValues, kind, part, part);
    const element = kind === "array" ? linked(toObject, "object", part, UNKNOWN) : undefined;
    return element && listOf(element);
  });
}
