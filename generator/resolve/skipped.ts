// The files that gave no type, and which of them the user should hear of.
import type { Finding } from "../diagnostics/diagnostic.js";
import { counted, listed } from "../diagnostics/wording.js";
import { groupedBy } from "../model/order.js";
import type { Skip } from "../model/skip.js";
import { type Contents, describesTypes } from "../model/type-doc.js";

/** What came of reading a file. */
export interface ReadFile extends Contents {
  file: string;
  findings: Finding[];
  skipped?: Skip;
}

export interface SkippedFile {
  file: string;
  reason: string;
}

export function skippedFiles(pages: ReadFile[]): SkippedFile[] {
  return pages
    .filter((page) => !describesTypes(page))
    .map(({ file, skipped, findings: [first] }) => ({
      file,
      reason:
        skipped?.reason ?? (first ? `a page that can't be read (${first.id})` : "no type page and no table of fields"),
    }));
}

/** Skipped pages of one kind that seem to describe an API. */
export interface Loss {
  reason: string;
  wayOut: string;
  files: string[];
}

/** The most common kind first. */
export function lossesIn(pages: ReadFile[]): Loss[] {
  const lost = pages.flatMap(({ file, skipped }) =>
    skipped?.wayOut ? { ...skipped, wayOut: skipped.wayOut, file } : [],
  );
  return [...groupedBy(lost, ({ reason }) => reason).values()]
    .map((alike) => ({ reason: alike[0].reason, wayOut: alike[0].wayOut, files: alike.map(({ file }) => file) }))
    .sort((a, b) => b.files.length - a.files.length);
}

export function lossText({ reason, files }: Loss): string {
  return `${counted(files.length, "page")} ${files.length === 1 ? "seems" : "seem"} to be ${reason}, and can't be read (${listed(files)})`;
}

export function skippedPages(loss: Loss): Finding {
  return {
    id: "skipped-pages",
    message: `${lossText(loss)}.`,
    hint: `${loss.wayOut} If you don't need them, list them under "ignore" in the config.`,
    file: loss.files[0],
  };
}
