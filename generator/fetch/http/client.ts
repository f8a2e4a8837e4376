// Requests that outlast a server's passing troubles.
import { setMaxListeners } from "node:events";
import { STATUS_CODES } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { EnvHttpProxyAgent } from "undici";
import { causeOf, refusal } from "../../diagnostics/diagnostic.js";
import type { CheckedOptions } from "../options.js";
import { shown } from "../urls.js";
import { exchange, type Reply } from "./exchange.js";
import { retryAfterSeconds } from "./headers.js";

const ATTEMPTS = 5;
const LONGEST_WAIT_SECONDS = 120;
export const USER_AGENT = "docs2ts";
const OWN_HEADERS = { "user-agent": USER_AGENT, accept: "*/*", "accept-encoding": "gzip" };
const TRY_LATER = "Try again later, or with a lower --concurrency.";
const CHECK_PROXY = "Check HTTP_PROXY, HTTPS_PROXY and NO_PROXY.";
const UNTRUSTED = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;

interface Setback {
  cause: string;
  hint: string;
  /** Another attempt would meet the same. */
  lasting?: boolean;
  /** The server wants all requests held back, for at least this long. */
  holdSeconds?: number;
}

export class Client {
  readonly #options: CheckedOptions;
  readonly #dispatcher: EnvHttpProxyAgent;
  readonly #closing = new AbortController();
  #heldUntil = 0;

  constructor(options: CheckedOptions) {
    this.#options = options;
    this.#dispatcher = new EnvHttpProxyAgent({
      ...options.proxies,
      // Proxies commonly refuse to tunnel to any port but 443.
      proxyTunnel: false,
      connect: { timeout: Math.ceil(options.timeoutSeconds * 1000) },
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    setMaxListeners(0, this.#closing.signal);
  }

  /** Follows no redirect. The caller sees to it that the URL is on the start's origin. */
  async get(url: URL, conditions: Record<string, string>, skipsMedia = false): Promise<Reply> {
    const { timeoutSeconds, backoffMs } = this.#options;
    const headers = { ...OWN_HEADERS, ...this.#options.headers, ...conditions };
    for (let attempt = 1; ; attempt++) {
      while (performance.now() < this.#heldUntil) await this.#wait(this.#heldUntil - performance.now());
      let setback: Setback | undefined;
      try {
        const reply = await exchange(url, { dispatcher: this.#dispatcher, headers, timeoutSeconds, skipsMedia });
        setback = setbackIn(reply);
        if (!setback) return reply;
      } catch (error) {
        setback = setbackOf(error);
      }
      if (setback.lasting || attempt === ATTEMPTS) {
        const tries = attempt > 1 ? ` in ${attempt} attempts` : "";
        const message = `${shown(url)} could not be fetched${tries}: ${setback.cause}.`;
        throw refusal({ id: "fetch-failed", message, hint: setback.hint });
      }
      const backoff = backoffMs * 2 ** (attempt - 1);
      if (setback.holdSeconds !== undefined) {
        this.#heldUntil = Math.max(this.#heldUntil, performance.now() + Math.max(backoff, setback.holdSeconds * 1000));
      }
      // The jitter keeps requests that failed together from returning together.
      await this.#wait(backoff * (1 + Math.random() / 4));
    }
  }

  /** Ends every request and wait that is under way. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#dispatcher.destroy();
  }

  #wait(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.#closing.signal });
  }
}

/** "404 Not Found". The server's own phrase is not repeated. */
export function statusText(status: number): string {
  return `${status} ${STATUS_CODES[status] ?? ""}`.trimEnd();
}

function setbackIn(reply: Reply): Setback | undefined {
  const { status } = reply;
  if (status === 407) return { cause: "the proxy wants a login", hint: CHECK_PROXY, lasting: true };
  const asked = retryAfterSeconds(reply);
  // Some hosts limit the rate with a 403, which only its Retry-After tells from a denial.
  const isLimited = status === 429 || (status === 403 && asked !== undefined);
  if (!isLimited && status !== 408 && status < 500) return undefined;
  const cause = `the server answers ${statusText(status)}`;
  if (asked !== undefined && asked > LONGEST_WAIT_SECONDS) {
    return { cause: `${cause} and asks for a wait of ${Math.ceil(asked)} s`, hint: TRY_LATER, lasting: true };
  }
  return { cause, hint: TRY_LATER, holdSeconds: asked ?? (status === 429 ? 0 : undefined) };
}

function setbackOf(error: unknown): Setback {
  const code = String((error as NodeJS.ErrnoException).code);
  // A host with several addresses fails with an AggregateError, whose message is empty.
  const cause = causeOf(error).trim() || code;
  if (UNTRUSTED.test(code)) {
    return { cause, hint: "If a private authority signed it, name its file in NODE_EXTRA_CA_CERTS.", lasting: true };
  }
  if (/proxy/i.test(cause)) {
    return { cause, hint: CHECK_PROXY, lasting: /\b40\d\b/.test(cause) };
  }
  const hint = "Check the URL, the network and any proxy, or allow more time with --timeout.";
  return { cause, hint, lasting: code === "ENOTFOUND" || code.startsWith("ERR_SSL") };
}
