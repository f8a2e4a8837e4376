// The config's text, with numbered arguments in the place of the names that have a meaning.
import type { Custom } from "../model/module.js";
import type { Mention, Span } from "../model/type-text.js";
import type { Linked } from "./link.js";

/** The added arguments follow the `given` ones. `mentions` are those within the span. */
export function withArguments(
  { whole, start, end, mentions }: Span & { whole: string; mentions: Mention[] },
  given: Linked[],
  meaningOf: (mention: Mention) => Linked | undefined,
): Linked {
  const args = [...given];
  const reserved: Custom["reserved"] = [];
  let [text, copied] = ["", start];
  const copyTo = (offset: number): void => {
    // A number beyond the given ones must not come to mean one of those added. `$0` means none.
    text += whole
      .slice(copied, offset)
      .replace(/\$(\d+)/g, (all, position: string) => (Number(position) > given.length ? "$0" : all));
    copied = offset;
  };
  for (const mention of mentions) {
    if (mention.start < copied) continue;
    copyTo(mention.start);
    const meaning = meaningOf(mention);
    if (meaning) [text, copied] = [`${text}$${args.push(meaning)}`, mention.end];
    else if (mention.builtin?.reserved) reserved.push({ name: mention.name, start: text.length });
  }
  copyTo(end);
  return { kind: "named", leaf: { kind: "custom", text, reserved }, args };
}
