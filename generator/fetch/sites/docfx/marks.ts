// What DocFX and its themes leave on a page.
import { metasOf, select, type WebPage } from "../../web-page.js";

export interface Marks {
  /** Its title has a uid, as on the page of a namespace, a type or a member. A guide's has none. */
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
  const isApi = select(page, "h1").some(({ attribs }) => attribs["data-uid"]);
  const [toc, nav] = [metas.get("docfx:tocrel") || undefined, metas.get("docfx:navrel") || undefined];
  return {
    isApi,
    isDocfx: isApi || themeRoot !== undefined || metas.has("docfx:tocrel") || metas.has("docfx:navrel"),
    roots: [metas.get("docfx:rel"), themeRoot, nav].filter((href) => href !== undefined),
    toc,
    nav,
  };
}
