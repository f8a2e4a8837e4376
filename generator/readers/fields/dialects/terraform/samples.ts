// What a page's example configurations show of its blocks: the kind of each literal, and which blocks repeat.
import type { Json } from "../../../../model/endpoint.js";
import { groupedBy } from "../../../../model/order.js";
import type { Identity, Topic } from "../../rules/outline/topic.js";
import type { Page } from "../../section.js";

/** Each block copies its path, so those further down are skipped. */
const DEEPEST = 32;

/** One block of an example. Within it, a block is `{}`, one that repeats is a list, and `null` shows no type. */
interface Sample {
  /** The keyword and the name that declare its subject, and then the blocks that lead to it. */
  path: string[];
  values: Map<string, Json>;
}

/** The names that the examples of one subject use. */
export interface Shown {
  /** The names of the blocks that each stands directly in, with "" for the subject. */
  holders: Map<string, string[]>;
  blocks: Set<string>;
  scalars: Set<string>;
}

export function samplesOn(topics: Topic[], page: Page): Map<Topic, Json[]> {
  const byPath = groupedBy(samplesIn(page), ({ path }) => path.join("."));
  const objectsOf = ({ namespace, name }: Topic): Json[] =>
    (byPath.get(`${namespace}.${name}`) ?? []).map(({ values }) =>
      Object.fromEntries([...values].filter(([, value]) => value !== null)),
    );
  return new Map(topics.map((topic) => [topic, objectsOf(topic)]));
}

export function shownOf({ namespace, name }: Identity, page: Page): Shown {
  const samples = samplesIn(page).filter(({ path }) => path[0] === namespace && path[1] === name);
  const blocks = new Set(samples.flatMap(({ path }) => path.slice(2).slice(-1)));
  const scalars = samples.flatMap(({ values }) => [...values].filter(([, value]) => typeof value !== "object"));
  const uses = samples.flatMap(({ path, values }) =>
    [...values.keys()].map((key) => ({ key, holder: path.slice(2).at(-1) ?? "" })),
  );
  const byKey = [...groupedBy(uses, ({ key }) => key)];
  return {
    holders: new Map(byKey.map(([key, group]) => [key, [...new Set(group.map(({ holder }) => holder))]])),
    blocks,
    scalars: new Set(scalars.map(([key]) => key).filter((key) => !blocks.has(key))),
  };
}

/** Where all of the examples that use a name agree on it. */
export function holderShown({ holders }: Shown, name: string): string | undefined {
  const [only, other] = holders.get(name) ?? [];
  return other === undefined ? only : undefined;
}

/** Examples are formatted with a line for each argument. */
function samplesIn({ text }: Page): Sample[] {
  const samples: Sample[] = [];
  let open: Sample[] = [];
  let [depth, heredoc] = [0, ""];
  for (const line of text.split("\n").map((one) => one.trim())) {
    const inner = open.at(-1);
    const [, name = "", value] = /^([a-z]\w*) *(?:= *(.*)|\{)/.exec(line) ?? [];
    if (line.startsWith("```")) [open, depth, heredoc] = [[], 0, ""];
    else if (heredoc !== "") heredoc = line === heredoc ? "" : heredoc;
    else if (depth > 0) depth += balanceOf(line);
    else if (!inner) {
      const path = /^([a-z]+) "([\w-]+)"/.exec(line)?.slice(1);
      if (path && balanceOf(line) > 0) open = [{ path, values: new Map() }];
    } else if (value !== undefined) {
      inner.values.set(name, valueIn(value) ?? null);
      [depth, heredoc] = [balanceOf(value), /<<-?(\w+)$/.exec(value)?.[1] ?? ""];
    } else if (line.startsWith("}")) samples.push(...open.splice(-1));
    else {
      if (name !== "") inner.values.set(name, inner.values.has(name) ? [{}] : {});
      if (balanceOf(line) <= 0) continue;
      if (open.length < DEEPEST) open.push({ path: [...inner.path, name], values: new Map() });
      else depth = balanceOf(line);
    }
  }
  return samples;
}

function balanceOf(line: string): number {
  const code = line.replace(/"[^"]*"|(?:#|\/\/).*/g, "");
  return code.replace(/[^([{]/g, "").length - code.replace(/[^)\]}]/g, "").length;
}

/** Terraform converts between text, numbers and booleans, so `"10"` and `1.2` show nothing. */
function valueIn(written: string): Json | undefined {
  const isText = (text: string): boolean =>
    /^"(?!(?:true|false|-?[\d.]*)"|\$\{[^}]*\}"|<)|^<<|^jsonencode\(/.test(text);
  if (/^(?:true|false)\b/.test(written)) return true;
  if (/^\d+(?:$|\s+(?:#|\/\/))/.test(written)) return 0;
  if (written.startsWith("[")) return isText(written.slice(1).trim()) ? [""] : [];
  return isText(written) ? "" : undefined;
}
