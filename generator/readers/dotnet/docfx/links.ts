import type { Element } from "domhandler";
import { codeSpan, type Prose, typeLink } from "../../../model/prose.js";
import { shortName, withoutArity } from "../../../model/source-name.js";
import { $, textOf } from "../../markup/html.js";
import { isWebAddress, type LinkRule } from "../../markup/html-prose.js";
import { memoByText } from "../../memo.js";

/** The uid that a link to a type's page spells: `../api/Acme.Page-1(Class).html` is ``Acme.Page`1``. */
export const uidOfLink = memoByText((href): string => {
  const path = href.replace(/[?#].*/s, "").replace(/\/(index\.html)?$/, "");
  return decoded(path.slice(path.lastIndexOf("/") + 1))
    .replace(/\.(html?|md|yml|aspx)$/i, "")
    .replace(/\([^()]*\)$/, "")
    .replace(/-(\d+)(?=\.|$)/g, "`$1");
});

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * Cross-references in prose. `savedFrom` is the address of a page that a browser saved: it made the site's
 * relative links absolute, and they must read as they did before.
 */
export function crossReferences(savedFrom?: string): LinkRule {
  const origin = savedFrom && /^https?:\/\/[^/]+\//.exec(savedFrom)?.[0];
  return (element) => {
    const { href } = element.attribs;
    switch (element.name) {
      case "a":
        if (href === undefined) return undefined;
        if ($(element).hasClass("xref")) return resolvedReference(href, textOf(element));
        if (href.startsWith("xref:")) return referenceTo(href.slice(5), textOf(element).replace(/^xref:.*/, ""));
        return origin && href.startsWith(origin) && textOf(element) !== href ? asText(element) : undefined;
      case "span":
        return $(element).hasClass("xref") ? typeLink("", textOf(element)) : undefined;
      case "xref":
      case "see":
      case "seealso":
      case "paramref":
      case "typeparamref":
        return unresolvedReference(element);
      default:
        return undefined;
    }
  };
}

/** For pages as they were published. */
export const LINKS: LinkRule = crossReferences();

/** Without its address, the default rule writes a link as its text. */
function asText(link: Element): undefined {
  link.attribs.href = "";
  return undefined;
}

function resolvedReference(href: string, text: string): Prose {
  return typeLink(href.includes("#") ? "" : uidOfLink(href), text);
}

/** Tags that DocFX left as they were in the doc comment. They are mostly empty: the target is their text. */
function unresolvedReference(element: Element): Prose | undefined {
  const { href, uid, cref, name, langword, text } = element.attribs;
  const own = textOf(element) || text || name || langword || "";
  if (isWebAddress(href)) {
    if (element.name === "xref") return codeSpan(own || href);
    element.name = "a";
    return own === "" ? href : undefined;
  }
  const target = uid || href || cref?.replace(/^.:/, "");
  return target && !target.startsWith("langword_") ? referenceTo(target, own) : codeSpan(own);
}

function referenceTo(target: string, text: string): Prose {
  const uid = decoded(target).replace(/\?.*/s, "");
  const name = withoutArity(uid.replace(/[({*].*/s, ""));
  return typeLink(uid, text || shortName(name.replace(/\.#ctor$/, "")));
}
