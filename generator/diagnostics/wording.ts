// Phrases that messages share.

import { distance } from "fastest-levenshtein";
import { WHITE_SPACE } from "../model/prose.js";

export function numeral(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 page", "4,630 pages", "2 properties". */
export function counted(count: number, noun: string): string {
  const plural = noun.endsWith("y") ? `${noun.slice(0, -1)}ies` : `${noun}s`;
  return `${numeral(count)} ${count === 1 ? noun : plural}`;
}

/** "a, b, c and 2 more". */
export function listed(names: string[], most = 3): string {
  const shown = names.slice(0, most).join(", ");
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}

/** Page text, cut to a length that suits a message. */
export function excerpt(text: string, most = 80): string {
  const flat = text.slice(0, most * 4).replace(WHITE_SPACE, " ");
  return flat.length > most ? `${flat.slice(0, most - 1)}…` : flat;
}

/** `Did you mean "x"?`, if one of the candidates is near enough. */
export function suggestion(word: string, candidates: Iterable<string>): string | undefined {
  let best: { name: string; edits: number } | undefined;
  for (const name of candidates) {
    const edits = name.endsWith(`.${word}`) ? 0 : distance(word.toLowerCase(), name.toLowerCase());
    if (!best || edits < best.edits) best = { name, edits };
  }
  return best && best.edits <= Math.max(2, word.length / 3) ? `Did you mean "${best.name}"?` : undefined;
}
