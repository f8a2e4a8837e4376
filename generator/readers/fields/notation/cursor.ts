import { spelling, type Token } from "./tokens.js";

const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["<", ">"],
  ["{", "}"],
]);

/** A position in a notation's tokens. */
export class Cursor {
  readonly #tokens: Token[];
  #at = 0;

  constructor(tokens: Token[]) {
    this.#tokens = tokens;
  }

  get done(): boolean {
    return this.#at >= this.#tokens.length;
  }

  peek(ahead = 0): Token | undefined {
    return this.#tokens[this.#at + ahead];
  }

  /** The spelling of a token to come, or "". */
  look(ahead = 0): string {
    return spelling(this.peek(ahead));
  }

  skip(count = 1): void {
    this.#at += count;
  }

  /** Passes these tokens, if they come next in this order. */
  take(...spellings: string[]): boolean {
    const found = spellings.every((wanted, index) => this.look(index) === wanted);
    if (found) this.skip(spellings.length);
    return found;
  }

  takeAny(spellings: string[]): boolean {
    return spellings.some((wanted) => this.take(wanted));
  }

  /** Passes the bracket that comes next and all up to its partner, and gives what they enclose. */
  takeGroup(): Token[] | undefined {
    const opener = this.look();
    const closer = CLOSERS.get(opener);
    for (let ahead = 0, depth = 0; closer && this.peek(ahead); ahead++) {
      if (this.look(ahead) === opener) depth++;
      if (this.look(ahead) !== closer || --depth > 0) continue;
      const inner = this.#tokens.slice(this.#at + 1, this.#at + ahead);
      this.skip(ahead + 1);
      return inner;
    }
    return undefined;
  }

  takeRest(): Token[] {
    const rest = this.#tokens.slice(this.#at);
    this.skip(rest.length);
    return rest;
  }
}

/** Splits at the separators that no bracket encloses. */
export function splitAt(tokens: Token[], separators: string[]): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    const text = spelling(token);
    if (CLOSERS.has(text)) depth++;
    else if (/^[)\]>}]$/.test(text)) depth--;
    if (depth === 0 && separators.includes(text)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}
