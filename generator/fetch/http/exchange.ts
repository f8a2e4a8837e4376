// One request and its response, bounded in time and size.
import { promisify } from "node:util";
import { brotliDecompress, unzip } from "node:zlib";
import { type Dispatcher, request } from "undici";
import { LIMITS } from "../../diagnostics/limits.js";

export interface Reply {
  status: number;
  header: (name: string) => string | undefined;
  /** Empty unless the status is 200. */
  body: Buffer | "too big";
}

export interface Route {
  dispatcher: Dispatcher;
  headers: Record<string, string>;
  timeoutSeconds: number;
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

async function receive(url: URL, { dispatcher, headers }: Route, signal: AbortSignal): Promise<Reply> {
  const response = await request(url, { dispatcher, headers, signal });
  const status = response.statusCode;
  const header = (name: string): string | undefined => [response.headers[name]].flat()[0];
  if (status !== 200) {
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
  return { status, header, body: await unpacked(Buffer.concat(chunks), header("content-encoding")) };
}

type Unpack = (bytes: Buffer, options: { maxOutputLength: number }) => Promise<Buffer>;

/** We ask for gzip only, but a bucket serves a file as it was uploaded. */
const UNPACKERS = new Map<string, Unpack>([
  ["gzip", promisify(unzip)],
  ["deflate", promisify(unzip)],
  ["br", promisify(brotliDecompress)],
]);

async function unpacked(bytes: Buffer, encoding = ""): Promise<Reply["body"]> {
  const unpack = UNPACKERS.get(encoding.toLowerCase());
  try {
    return unpack ? await unpack(bytes, { maxOutputLength: LIMITS.pageBytes }) : bytes;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") return "too big";
    throw error;
  }
}
