// What a URL tells of its page.
import { posix } from "node:path";
import { pageKey } from "../../../model/address.js";
import { identityOf, mayBePage as isNoCommonAsset } from "../../urls.js";

const MARKDOWN = /\.(?:mdx?|markdown)$/i;
const DOWNLOAD =
  /\.(?:avif|bmp|tiff?|mov|avi|mp3|wav|ogg|otf|eot|wasm|tar|bz2|xz|zst|7z|rar|jar|whl|deb|rpm|dmg|pkg|apk|iso|bin|dll|epub|docx?|xlsx?|pptx?|csv|ipynb|rss|atom|webmanifest)$|\.(?:PNG|JPE?G|GIF|PDF|ZIP)$/;

export function isMarkdownUrl(url: URL): boolean {
  return MARKDOWN.test(url.pathname);
}

export function mayBePage(url: URL): boolean {
  return isMarkdownUrl(url) || (isNoCommonAsset(url) && !DOWNLOAD.test(url.pathname));
}

/** The same for "a", "a/", "a.html", "a/index.html", "a.md" and "a.html.md", which mostly are forms of one page. */
export function pageKeyOf(url: URL): string {
  return identityOf(url)
    .replace(MARKDOWN, "")
    .replace(/\.html?$/i, "")
    .replace(/\/(?:index)?$/, "");
}

/** `generate` finds a link's page by this, whatever its folder. */
export function fileKey(path: string): string {
  return posix.basename(pageKey(path));
}
