// The record of which files in a folder `fetch` saved. It is committed with them, so it is input like any other.
import { createHash } from "node:crypto";
import { z } from "zod";
import { refusal } from "../../diagnostics/diagnostic.js";
import { sortedBy } from "../../model/order.js";
import { isPageFile } from "./file-names.js";

export const MANIFEST_FILE = ".docs2ts-fetch.json";
const VERSION = 1;

const headerValue = z.string().regex(/^[ -~]{1,256}$/);
export const validatorSchema = z.object({ etag: headerValue.optional(), lastModified: headerValue.optional() });

const savedPageSchema = z.object({
  file: z.string().refine(isPageFile, "not the name of a page in this folder"),
  /** Below the root. */
  path: z.string(),
  sha256: z.string().regex(/^[0-9a-f]{64}$/),
  ...validatorSchema.shape,
});

const manifestSchema = z.object({
  version: z.literal(VERSION),
  root: z.url({ protocol: /^https?$/ }).endsWith("/"),
  /** Only where there are several. Each is a path below the root. */
  sources: z.array(z.union([z.object({ folder: z.string() }), z.object({ page: z.string() })])).optional(),
  pages: z.array(savedPageSchema),
});

export type Validator = z.infer<typeof validatorSchema>;
export type SavedPage = z.infer<typeof savedPageSchema>;
export type Manifest = Omit<z.infer<typeof manifestSchema>, "version">;

/** Leaves carriage returns out, so that git's conversion of line endings doesn't pass for an edit. */
export function digestOf(bytes: Buffer): string {
  const content = bytes.includes("\r") ? Buffer.from(bytes.toString("latin1").replaceAll("\r", ""), "latin1") : bytes;
  return createHash("sha256").update(content).digest("hex");
}

export function parseManifest(text: string, file: string): Manifest {
  let data: unknown;
  try {
    data = JSON.parse(text.trimStart());
  } catch {
    throw damaged(file, "it is not JSON");
  }
  const version = z.object({ version: z.number() }).safeParse(data).data?.version ?? VERSION;
  if (version > VERSION) {
    const message = `it has format version ${version}, and this docs2ts knows only version ${VERSION}.`;
    throw refusal({ id: "bad-snapshot", file, message, hint: "Upgrade docs2ts, or fetch into another folder." });
  }
  const parsed = manifestSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw damaged(file, `${issue?.path.join(".") || "top level"}: ${issue?.message}`);
}

export function damaged(file: string, cause: string): Error {
  return refusal({
    id: "bad-snapshot",
    file,
    message: `the record of saved pages is damaged (${cause}).`,
    hint: "Restore it from version control, or delete it and the saved pages and fetch again.",
  });
}

/** A line to a page, so that a diff shows which pages changed. */
export function printManifest({ root, sources, pages }: Manifest): string {
  const lines = sortedBy(pages, ({ file }) => file).map(({ file, path, sha256, etag, lastModified }) =>
    JSON.stringify({ file, path, sha256, etag, lastModified }),
  );
  const keys = [
    `"version": ${VERSION}`,
    `"root": ${JSON.stringify(root)}`,
    ...(sources ? [printList("sources", sources.map((source) => JSON.stringify(source)).sort())] : []),
    printList("pages", lines),
  ];
  return `{\n  ${keys.join(",\n  ")}\n}\n`;
}

function printList(key: string, lines: string[]): string {
  return `"${key}": [\n${lines.map((line) => `    ${line}`).join(",\n")}\n  ]`;
}
