// Checks what the user typed. No message repeats a header or a URL from here, because either may hold a secret.
import { unescape as percentDecoded } from "node:querystring";
import { refusal } from "../diagnostics/diagnostic.js";

export interface FetchOptions {
  url: string | string[];
  /** As typed: "Name: value". They go to the first URL's origin alone. */
  headers: string[];
  concurrency?: number;
  maxPages?: number;
  timeoutSeconds?: number;
  /** The wait before the first retry, which doubles with each further one. */
  backoffMs?: number;
  /** Where the proxy variables are read from. */
  env?: NodeJS.ProcessEnv;
}

/** For one URL. */
export interface CheckedOptions {
  /** Without credentials, which are in `headers`. */
  start: URL;
  headers: Record<string, string>;
  concurrency: number;
  maxPages: number;
  timeoutSeconds: number;
  backoffMs: number;
  proxies: { httpProxy: string; httpsProxy: string; noProxy: string };
}

export function checkedOptions(options: FetchOptions): CheckedOptions[] {
  const { concurrency = 8, maxPages = 50_000, timeoutSeconds = 30, backoffMs = 500, env = process.env } = options;
  checkCount("--concurrency", concurrency, 64);
  checkCount("--max-pages", maxPages, 10_000_000);
  if (!(timeoutSeconds > 0 && timeoutSeconds <= 3600)) {
    throw misuse("--timeout takes a number of seconds above 0, up to 3600.");
  }
  const starts = [...new Set([options.url].flat())].map(parseUrl);
  const typed = parseHeaders(options.headers);
  const proxies = {
    httpProxy: proxyIn(env, "http_proxy"),
    httpsProxy: proxyIn(env, "https_proxy"),
    noProxy: variable(env, "no_proxy"),
  };
  return starts.map((start) => {
    const headers = { ...loginIn(start), ...(start.origin === starts[0]?.origin ? typed : {}) };
    Object.assign(start, { username: "", password: "", hash: "" });
    return { start, headers, concurrency, maxPages, timeoutSeconds, backoffMs, proxies };
  });
}

function parseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw misuse("the URL to fetch is no http or https URL.", "Give it in full, as in https://example.com/docs/.");
}

function misuse(message: string, hint?: string): Error {
  return refusal({ id: "bad-usage", message, hint });
}

function checkCount(flag: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  throw misuse(`${flag} takes a whole number from 1 to ${most}.`);
}

function loginIn({ username, password }: URL): Record<string, string> {
  if (username === "" && password === "") return {};
  const login = `${percentDecoded(username)}:${percentDecoded(password)}`;
  return { authorization: `Basic ${Buffer.from(login).toString("base64")}` };
}

/** Headers that steer the connection, or decide which bytes of a page arrive. */
const RESERVED =
  /^(?:host|connection|keep-alive|upgrade|expect|range|content-length|(?:transfer|accept)-encoding|if-.*|proxy-.*)$/;

function parseHeaders(flags: string[]): Record<string, string> {
  const headers = new Map<string, string>();
  for (const [index, flag] of flags.entries()) {
    const [, typedName, value] = /^([\w!#$%&'*+.^`|~-]+):[ \t]*([!-~][\t -~]*)$/.exec(flag.trim()) ?? [];
    if (typedName === undefined || value === undefined) {
      throw misuse(
        `--header number ${index + 1} is not a name, a colon and a value, in ASCII on one line.`,
        'Write it as in --header "Authorization: Bearer $TOKEN", and see that the variable is set.',
      );
    }
    const name = typedName.toLowerCase();
    if (RESERVED.test(name)) throw misuse(`--header can't set ${name}, which fetch decides itself.`, "Leave it out.");
    const earlier = headers.get(name);
    headers.set(name, earlier === undefined ? value : `${earlier}${name === "cookie" ? ";" : ","} ${value}`);
  }
  return Object.fromEntries(headers);
}

function variable(env: NodeJS.ProcessEnv, name: string): string {
  return env[name] || env[name.toUpperCase()] || "";
}

function proxyIn(env: NodeJS.ProcessEnv, name: string): string {
  const value = variable(env, name);
  // curl takes a bare "host:port", so that is what many machines have.
  const proxy = value === "" || value.includes("://") ? value : `http://${value}`;
  if (proxy === "" || (/^(?:https?|socks5?):/i.test(proxy) && URL.canParse(proxy))) return proxy;
  throw misuse(
    `${name.toUpperCase()} holds no proxy's URL.`,
    "Set it as in http://proxy.example.com:3128, or unset it.",
  );
}
