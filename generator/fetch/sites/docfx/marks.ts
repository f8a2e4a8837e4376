// What DocFX and its themes leave on a page.
import { metasOf, select, type WebPage } from "../../web-page.js";

export interface Marks {
  /** The uid in the title of the page of a namespace, a type or a member. A guide's has none. */
  subject?: string;
  isApi: boolean;
  /** It is an API page, or is set in a DocFX theme. */
  isDocfx: boolean;
  /** The way to the site's root, by each sign of it, the surest first. */
  roots: string[];
  /** The table of contents of its section. */
  toc?: string;
  /** The table of contents of the whole site. */
  nav?: string;
}

const THEME_STYLE = /^(.*?)(?:styles|public)\/docfx[\w.-]*\.css/;

export function marksOf(page: WebPage): Marks {
  const metas = metasOf(page);
  const [themeRoot] = select(page, "link").flatMap(({ attribs }) => THEME_STYLE.exec(attribs.href ?? "")?.[1] ?? []);
  const subject = select(page, "h1[data-uid]:not([data-uid=''])")[0]?.attribs["data-uid"];
  const isApi = subject !== undefined;
  const [toc, nav] = [metas.get("docfx:tocrel") || undefined, metas.get("docfx:navrel") || undefined];
  return {
    subject,
    isApi,
    isDocfx: isApi || themeRoot !== undefined || metas.has("docfx:tocrel") || metas.has("docfx:navrel"),
    roots: [metas.get("docfx:rel"), themeRoot, nav].filter((href) => href !== undefined),
    toc,
    nav,
  };
}
