// What fetching needs to know of a page. It builds no tree, since it runs on every page of a site.
import { Parser } from "htmlparser2";
import { LIMITS } from "../diagnostics/limits.js";

export interface Outline {
  isHtml: boolean;
  /** Its title has a uid, as on the page of a namespace, a type or a member. A guide's has none. */
  isApi: boolean;
  /** It is set in a DocFX theme. */
  isDocfx: boolean;
  isToc: boolean;
  isCutOff: boolean;
  /** Where it sends the browser at once. */
  refresh?: string;
  /** The way to the site's root, by each sign of it, the surest first. */
  roots: string[];
  /** The table of contents of its section. */
  toc?: string;
  /** The table of contents of the whole site. */
  nav?: string;
  /** The frame is what a theme puts around the article. */
  links: { href: string; isXref: boolean; inFrame: boolean }[];
}

const THEME_STYLE = /^(.*?)(?:styles|public)\/docfx[\w.-]*\.css/;
const REFRESH = /^\s*\d[\d.]*\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i;

export function outlineOf(text: string): Outline {
  const isHtml = /^\s*</.test(text);
  const metas = new Map<string, string>();
  const opened = new Set<string>();
  const links: Outline["links"] = [];
  let themeRoot: string | undefined;
  let hasUid = false;
  let hasTocList = false;
  let depth = 0;
  let articles = 0;
  const parser: Parser = new Parser({
    onopentag(name, { href, content = "", ...attributes }) {
      // Deeper markup makes the parser slow, and `generate` refuses the page by name.
      if (++depth > LIMITS.markupDepth) parser.pause();
      opened.add(name);
      if (name === "article") articles++;
      if (name === "h1" && attributes["data-uid"]) hasUid = true;
      if (attributes.id === "toc") hasTocList = true;
      if (name === "link") themeRoot ??= THEME_STYLE.exec(href ?? "")?.[1];
      if (name === "a" && href && links.length < LIMITS.pageParts) {
        links.push({ href, isXref: /\bxref\b/.test(attributes.class ?? ""), inFrame: articles === 0 });
      }
      // The classic themes say `property`, the modern one `name`.
      const key = attributes.name ?? attributes.property ?? attributes["http-equiv"];
      if (name === "meta" && key) metas.set(key.toLowerCase(), content);
    },
    onclosetag(name) {
      depth--;
      if (name === "article") articles--;
    },
  });
  if (isHtml) parser.end(text);

  const [toc, nav] = [metas.get("docfx:tocrel") || undefined, metas.get("docfx:navrel") || undefined];
  const leftOpen = (name: string): boolean => opened.has(name) && !new RegExp(`</${name}\\s*>`, "i").test(text);
  // Minifiers leave out the end tags of both the head and the page.
  const endsEarly = leftOpen("html") && !(opened.has("body") && leftOpen("head"));
  return {
    isHtml,
    isApi: hasUid,
    isDocfx: hasUid || themeRoot !== undefined || metas.has("docfx:tocrel") || metas.has("docfx:navrel"),
    isToc: isHtml && !opened.has("article") && (hasTocList || !opened.has("title")),
    isCutOff: opened.has("article") ? leftOpen("article") : endsEarly,
    refresh: hasUid || opened.has("table") ? undefined : REFRESH.exec(metas.get("refresh") ?? "")?.[1],
    roots: [metas.get("docfx:rel"), themeRoot, nav].filter((href) => href !== undefined),
    toc,
    nav,
    links: opened.has("article") ? links : links.map((link) => ({ ...link, inFrame: false })),
  };
}
