// Finds members in a page's text. Any label can also be a member's name or a word of prose, so members are
// found by their declarations, and their headings by looking back from there.
import { shortName } from "../../../model/source-name.js";
import { parseDeclaration, parseEnumMember } from "../csharp/declaration.js";
import { parseTypeText } from "../csharp/type-syntax.js";
import type { Entry } from "../page.js";
import { GROUPS, holdsValues, LABELS } from "./groups.js";
import { blocksOf, descriptionOf, isTableHead, isValueLabel, mentionOf } from "./text-blocks.js";
import { type Line, proseOf } from "./text-lines.js";

const NAME = /^@?[\p{L}_][\p{L}\p{N}_]*$/u;
/** The heading of an operator, an indexer or another overload, which needn't spell its declaration's name. */
const SIGNATURE = /^(operator|[Ee]xplicit|[Ii]mplicit|this|Item|[A-Z]\w+\().*[)\]]$/;
/** No summary is longer than this many lines, which keeps the search for headings linear. */
const REACH = 500;

/** Where a member's heading and declaration are. `start` takes in a group's heading above it. */
interface Place {
  start: number;
  heading: number;
  declaration: number;
  group?: string;
}

/** `lines` start at the first group's heading. `cut` is a sign that they end too soon. */
export function membersIn(lines: Line[]): { members: Entry[]; cut?: string } {
  const places: Place[] = [];
  let from = 0;
  for (let index = 1; index < lines.length; index++) {
    const heading = index < from ? undefined : headingFor(lines, from, index);
    if (heading === undefined) continue;
    const group = heading > from ? GROUPS.get(lines[heading - 1]?.text ?? "") : undefined;
    places.push({
      start: heading - (group ? 1 : 0),
      heading,
      declaration: index,
      group: group ?? places.at(-1)?.group,
    });
    // The row of its type table may spell the next member's name.
    from = index + 1;
    if (isValueLabel(lines[from])) from += isTableHead(lines[from + 1]) ? 3 : 2;
  }
  const members = places.map((place, index) => entryAt(lines, place, places[index + 1]?.start));
  return { members, cut: lines.length === 0 ? undefined : unfinishedMemberIn(lines.slice(from), members) };
}

/** If `lines[index]` is a member's declaration, the heading that it belongs to, at or after `from`. */
function headingFor(lines: Line[], from: number, index: number): number | undefined {
  const text = lines[index]?.text ?? "";
  const hasType = isValueLabel(lines[index + 1]);
  const isMarked = hasType || lines[index - 1]?.text === "Declaration";
  if (!isMarked && !/^(public|protected|event) |[})]$/m.test(text)) return undefined;
  const declaration = parseDeclaration(text);
  if (declaration ? declaration.kind === "type" : !isMarked || !text.includes(" ")) return undefined;
  // A constructor's heading parses as a constructor.
  if (declaration?.kind === "constructor" && !isMarked && declaration.modifiers.length === 0) return undefined;
  const isValue = !declaration || declaration.kind === "property" || declaration.kind === "field";
  const names = new Set(declaration ? [shortName(declaration.name)] : text.match(/[\p{L}\p{N}_]+/gu));
  const fits = (heading: string): boolean => {
    const isNamed = names.has(shortName(heading.replace(/^@|[([<].*/gs, "")));
    return isValue ? isNamed && !/[ (]/.test(heading) : isNamed || SIGNATURE.test(heading);
  };
  const found: number[] = [];
  for (let at = Math.max(from, index - REACH); at < index; at++) if (fits(lines[at]?.text ?? "")) found.push(at);
  // The name may come again as its summary, or before as a group's heading or in the last member's tables.
  const opensGroup = found.findLast((at) => at > from && GROUPS.has(lines[at - 1]?.text ?? ""));
  // With its type below it, a declaration is a member's even if its heading was lost.
  return opensGroup ?? (isValue ? found[0] : found.at(-1)) ?? (declaration && hasType ? index : undefined);
}

function entryAt(lines: Line[], { heading, declaration, group }: Place, end: number | undefined): Entry {
  const blocks = blocksOf(lines.slice(declaration + 1, end));
  const summary = lines.slice(heading + 1, declaration);
  if (summary.at(-1)?.text === "Declaration") summary.pop();
  const { text, number } = lines[declaration] as Line;
  return {
    title: lines[heading]?.text ?? "",
    line: number,
    declaration: text,
    section: group,
    mentions: () => (blocks.get("Value") ?? []).slice(0, 1).map(mentionOf),
    describe: () => descriptionOf(summary, blocks),
  };
}

/** `rest` is what follows the last member's type table. */
function unfinishedMemberIn(rest: Line[], members: Entry[]): string | undefined {
  const last = members.at(-1);
  if (!last) return "it shows no member's declaration, as when members have pages of their own";
  const [type] = last.mentions();
  const showsTypes = members.some(({ mentions }) => mentions().length > 0);
  const isWhole = type
    ? rest.length > 0 || parseTypeText(type.text)
    : !showsTypes && parseDeclaration(last.declaration ?? "");
  if (holdsValues(last.section) && !isWhole && (!type || parseDeclaration(last.declaration ?? "")))
    return `it ends within ${last.title}`;
  // Members are sorted, which tells the next one's heading from a description of one word.
  const next = rest[0]?.text ?? "";
  const isHeading =
    holdsValues(last.section) && NAME.test(next) && !LABELS.has(next) && next.toLowerCase() > last.title.toLowerCase();
  const opensMember =
    (isHeading && (rest.length > 1 || !rest[0]?.afterBlank)) ||
    rest.some(({ text }) => text === "Declaration" || holdsValues(GROUPS.get(text)));
  return opensMember || GROUPS.has(rest.at(-1)?.text ?? "")
    ? `a member after ${last.title} has no declaration`
    : undefined;
}

/** Classic pages have a table of names and descriptions; modern ones a line `Name = 1` above each description. */
export function enumMembersIn(body: Line[]): Entry[] {
  const end = body.findIndex(({ text }) => text === "Extension Methods" || text === "See Also");
  const isTable = isTableHead(body[1]);
  const lines = body.slice(isTable ? 2 : 1, end < 0 ? undefined : end);
  const hasValue = (text: string): boolean => text.includes("=") && parseEnumMember(text) !== undefined;
  const showsValues = !isTable && lines.some(({ text }) => hasValue(text));
  // Where the tabs after the names are kept, they tell a name from a description of one word.
  const keepsTabs = lines[0]?.hasCells === true;
  const members: { title: string; line: number; summary: Line[] }[] = [];
  for (const line of lines) {
    const [first = "", ...cells] = line.text.split("\t");
    const isMember = showsValues ? hasValue(first) : NAME.test(first.trim()) && (line.hasCells || !keepsTabs);
    if (isMember)
      members.push({ title: first.trim(), line: line.number, summary: [{ ...line, text: cells.join(" ") }] });
    else members.at(-1)?.summary.push(line);
  }
  return members.map(({ title, line, summary }) => ({
    title,
    line,
    section: "fields",
    mentions: () => [],
    describe: () => ({ summary: proseOf(summary) }),
  }));
}
