import { excerpt } from "../../diagnostics/wording.js";
import type { EnumMember } from "../../model/type-doc.js";
import { enumTextIn } from "./attributes.js";
import { parseEnumMember } from "./csharp/declaration.js";
import { enumValue } from "./csharp/enum-value.js";
import { describe, type Owner } from "./members.js";
import type { Entry } from "./page.js";

export function enumMembersOf(entries: Entry[], owner: Owner): EnumMember[] {
  const parsed = entries.flatMap((entry) => {
    if (entry.section !== undefined && entry.section !== "fields") return [];
    const member = parseEnumMember(entry.declaration ?? entry.title);
    if (member) return member.name === "value__" ? [] : [{ entry, ...member }];
    owner.findings.push({
      id: "bad-declaration",
      message: `a member of ${owner.source} can't be parsed (${excerpt(entry.declaration ?? entry.title)}), so it is left out.`,
      hint: 'Mend the page, or map the enum under "types" in the config.',
      line: entry.line,
    });
    return [];
  });
  // Members are sorted by name, so `All = Read | Write` comes before what it refers to.
  const numbers = new Map<string, number | undefined>();
  for (let pass = 0; pass < 4; pass++) {
    for (const { name, value } of parsed) {
      if (value !== undefined) numbers.set(name, numbers.get(name) ?? enumValue(value, (other) => numbers.get(other)));
    }
  }
  return parsed.map(({ entry, name, attributes }) => ({
    name,
    number: numbers.get(name),
    unheld: (numbers.has(name) && numbers.get(name) === undefined) || undefined,
    text: enumTextIn(attributes),
    description: describe(entry, attributes),
  }));
}
