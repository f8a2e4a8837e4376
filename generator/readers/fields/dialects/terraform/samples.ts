// What a page's example configurations show of its blocks: the kind of each literal, and which blocks repeat.
import type { Json } from "../../../../model/endpoint.js";
import type { Topic } from "../../rules/outline/topic.js";
import type { Page } from "../../section.js";

interface Open {
  /** Undefined within a block that the page doesn't list. */
  topic?: Topic;
  sample: Map<string, Json>;
}

/** Examples are formatted with a line for each argument. A block is `{}`, and one that repeats is a list of them. */
export function samplesOn(topics: Topic[], { text }: Page): Map<Topic, Json[]> {
  const [root] = topics;
  const byName = new Map(topics.map((topic) => [topic.name, topic]));
  const samples = new Map(topics.map((topic): [Topic, Json[]] => [topic, []]));
  let open: Open[] = [];
  let [depth, heredoc] = [0, ""];
  for (const line of text.split("\n").map((one) => one.trim())) {
    const inner = open.at(-1);
    const [, name = "", value] = /^([a-z]\w*) *(?:= *(.*)|\{)/.exec(line) ?? [];
    if (line.startsWith("```")) [open, depth, heredoc] = [[], 0, ""];
    else if (heredoc !== "") heredoc = line === heredoc ? "" : heredoc;
    else if (depth > 0) depth += balanceOf(line);
    else if (!inner)
      open =
        line.startsWith(`${root?.namespace} "${root?.name}"`) && balanceOf(line) > 0
          ? [{ topic: root, sample: new Map() }]
          : [];
    else if (value !== undefined) {
      const shown = valueIn(value);
      if (shown !== undefined) inner.sample.set(name, shown);
      [depth, heredoc] = [balanceOf(value), /<<-?(\w+)$/.exec(value)?.[1] ?? ""];
    } else if (line.startsWith("}")) {
      open.pop();
      if (inner.topic) samples.get(inner.topic)?.push(Object.fromEntries(inner.sample));
    } else {
      if (name !== "") inner.sample.set(name, inner.sample.has(name) ? [{}] : {});
      if (balanceOf(line) > 0)
        open.push({ topic: inner.topic && byName.get(`${inner.topic.name}.${name}`), sample: new Map() });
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
