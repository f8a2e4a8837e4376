import { isApiPageYaml, isDocfxHtml, isDocfxMarkdown, isDocfxText, isManagedReference } from "./dotnet/docfx/detect.js";
import { looksLikeFieldTables } from "./fields/detect.js";
import type { Reader } from "./reader.js";
import { isWebArchive } from "./web-archive.js";

/** Every page format, the most distinctive first. */
const READERS: Reader[] = [
  { name: "web-archive", detect: isWebArchive, load: () => import("./web-archive.js") },
  { name: "docfx-yaml", detect: isManagedReference, load: () => import("./dotnet/docfx/managed-reference.js") },
  { name: "docfx-api-page", detect: isApiPageYaml, load: () => import("./dotnet/docfx/api-page.js") },
  { name: "docfx-html", detect: isDocfxHtml, load: () => import("./dotnet/docfx/html.js") },
  { name: "docfx-markdown", detect: isDocfxMarkdown, load: () => import("./dotnet/docfx/markdown.js") },
  { name: "field-tables", detect: looksLikeFieldTables, load: () => import("./fields/read.js") },
  { name: "docfx-text", detect: isDocfxText, load: () => import("./dotnet/docfx/text.js") },
];

export function readerFor(text: string): Reader | undefined {
  return READERS.find((reader) => reader.detect(text));
}
