// From a URL to a document: redirects, conditional requests, and what each status means.
import { refusal } from "../../diagnostics/diagnostic.js";
import { LIMITS } from "../../diagnostics/limits.js";
import { type Validator, validatorSchema } from "../folder/manifest.js";
import type { Snapshot } from "../folder/snapshot.js";
import { isInside, resolved, shown } from "../urls.js";
import { refreshOf, type WebPage, webPageOf } from "../web-page.js";
import { type Client, statusText } from "./client.js";
import type { Reply } from "./exchange.js";

export interface Document extends WebPage {
  kind: "document";
  /** As they are to be saved. */
  bytes: Buffer;
  validator: Validator;
}

export interface Miss {
  kind: "gone" | "denied" | "astray" | "too big" | "rejected";
  /** Goes on from the URL: "answers 404 Not Found". */
  cause: string;
}

export interface Connection {
  client: Client;
  snapshot: Snapshot;
  /** The start URL's query. It goes with every request, as signed URLs need. */
  query: string;
}

const MOST_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** Requests nothing outside `folder`, which is what keeps the user's headers from other origins. */
export async function download(first: URL, folder: URL, connection: Connection): Promise<Document | Miss> {
  let url = new URL(shown(first) + connection.query);
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const saved = connection.snapshot.intactCopyOf(url);
    const reply = await connection.client.get(url, conditionsFor(saved?.validator ?? {}));
    let location = REDIRECTS.has(reply.status) ? reply.header("location") : undefined;
    if (location === undefined) {
      const found = reply.status === 304 && saved ? saved : contentOf(reply, url);
      if ("kind" in found) return found;
      const page = webPageOf(url, found.bytes);
      location = refreshOf(page);
      if (location === undefined) return { kind: "document", ...page, ...found };
    }
    const next = resolved(location, url);
    if (!next) return { kind: "astray", cause: "redirects to something that is no URL" };
    if (!isInside(folder, next)) {
      return { kind: "astray", cause: `redirects to ${shown(next)}, outside ${shown(folder)}` };
    }
    url = new URL(shown(next) + (next.search || connection.query));
  }
  return { kind: "astray", cause: `redirects in a loop, or more than ${MOST_REDIRECTS} times` };
}

function conditionsFor({ etag, lastModified }: Validator): Record<string, string> {
  if (etag !== undefined) return { "if-none-match": etag };
  return lastModified === undefined ? {} : { "if-modified-since": lastModified };
}

function contentOf(reply: Reply, url: URL): Pick<Document, "bytes" | "validator"> | Miss {
  const { status, body } = reply;
  const cause = `answers ${statusText(status)}`;
  if (status === 404 || status === 410) return { kind: "gone", cause };
  if (status === 401 || status === 403) return { kind: "denied", cause };
  if (status !== 200) return { kind: "rejected", cause };
  if (body === "too big") return { kind: "too big", cause: `is over the limit of ${LIMITS.pageBytes / 2 ** 20} MiB` };
  return { bytes: body, validator: validatorSchema.safeParse(validatorOf(reply, url)).data ?? {} };
}

function validatorOf({ header }: Reply, url: URL): Validator {
  const [etag, lastModified] = [header("etag"), header("last-modified")];
  if (etag !== undefined) return { etag };
  // A date can't tell apart two edits within its second, nor the pages of two queries, which we don't store.
  const settled = Date.parse(lastModified ?? "") < (Date.parse(header("date") ?? "") || Date.now() - 1000);
  return settled && url.search === "" ? { lastModified } : {};
}

const WAYS_OUT: Record<Miss["kind"], string> = {
  gone: "Check the URL.",
  denied: 'If the docs are private, give valid credentials, as in --header "Authorization: Bearer $TOKEN".',
  astray: "If that is a login, give credentials with --header. If the docs moved, fetch them from their new URL.",
  "too big": "No page that large can be read. Save the pages that you need yourself.",
  rejected: "Check the URL and any --header, or try again later.",
};

export function failureAt(url: URL, { kind, cause }: Miss): Error {
  const id = kind === "too big" ? "limit" : "fetch-failed";
  return refusal({ id, message: `${shown(url)} ${cause}.`, hint: WAYS_OUT[kind] });
}

export const CUT_OFF: Miss = { kind: "rejected", cause: "answers with a page that is cut off" };
