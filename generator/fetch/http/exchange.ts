// One request and its response, bounded in time and size.
import { promisify } from "node:util";
import { brotliDecompress, unzip } from "node:zlib";
import { type Dispatcher, request } from "undici";
import { LIMITS } from "../../diagnostics/limits.js";

export interface Reply {
  status: number;
  header: (name: string) => string | undefined;
  /** Empty unless the status is one of `hasContent`, and for media that were not wanted. */
  body: Buffer | "too big";
}

export interface Route {
  dispatcher: Dispatcher;
  headers: Record<string, string>;
  timeoutSeconds: number;
  skipsMedia?: boolean;
}

/** Not "application/octet-stream", as which buckets serve Markdown. */
const MEDIA = /^(?:(?:image|audio|video|font)\/|application\/(?:pdf|zip|wasm|x-tar|java-archive)\b)/i;

/** A 203 is a 200 that came through a proxy which may have changed it. */
export function hasContent(status: number): boolean {
  return status === 200 || status === 203;
}

export async function exchange(url: URL, route: Route): Promise<Reply> {
  const deadline = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  // undici heeds a signal only once it is connected, so a stalled handshake or proxy needs the race.
  const expiry = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new Error(`no whole answer came within ${route.timeoutSeconds} s`));
      deadline.abort();
    }, route.timeoutSeconds * 1000);
  });
  try {
    return await Promise.race([expiry, receive(url, route, deadline.signal)]);
  } finally {
    clearTimeout(timer);
  }
}

async function receive(url: URL, { dispatcher, headers, skipsMedia }: Route, signal: AbortSignal): Promise<Reply> {
  const response = await request(url, { dispatcher, headers, signal });
  const status = response.statusCode;
  const header = (name: string): string | undefined => [response.headers[name]].flat()[0];
  if (!hasContent(status) || (skipsMedia && MEDIA.test(header("content-type") ?? ""))) {
    await response.body.dump();
    return { status, header, body: Buffer.alloc(0) };
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response.body as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.pageBytes) return { status, header, body: "too big" };
    chunks.push(chunk);
  }
  return {
    status,
    header,
    body: await unpacked(Buffer.concat(chunks), [response.headers["content-encoding"] ?? []].flat().join()),
  };
}

type Unpack = (bytes: Buffer, options: { maxOutputLength: number }) => Promise<Buffer>;

/**
 * We ask for gzip only, but a bucket serves a file as it was uploaded.
 * undici's `interceptors.decompress` would print an ExperimentalWarning in every run.
 */
const UNPACKERS = new Map<string, Unpack>([
  ["gzip", promisify(unzip)],
  ["x-gzip", promisify(unzip)],
  ["deflate", promisify(unzip)],
  ["br", promisify(brotliDecompress)],
]);

const MOST_LAYERS = 3;

/** `encodings` are listed in the order in which they were applied. */
async function unpacked(packed: Buffer, encodings: string): Promise<Reply["body"]> {
  const layers = encodings.split(",").flatMap((name) => UNPACKERS.get(name.trim().toLowerCase()) ?? []);
  if (layers.length > MOST_LAYERS) throw new Error(`the answer is packed ${layers.length} times over`);
  try {
    let bytes = packed;
    for (const unpack of layers.reverse()) bytes = await unpack(bytes, { maxOutputLength: LIMITS.pageBytes });
    return bytes;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") return "too big";
    throw error;
  }
}
