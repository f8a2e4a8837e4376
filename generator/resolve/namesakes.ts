// Hand-written pages repeat their headings, so two types of one name may both be right. Such types take their page's name.
import type { Finding } from "../diagnostics/diagnostic.js";
import { byText, groupedBy } from "../model/order.js";
import type { TypeDoc } from "../model/type-doc.js";
import type { FileContents } from "./assemble.js";
import { renamerOf } from "./renaming.js";

/** What stands under one heading of one page: a type or an endpoint, with the types nested in it. */
interface Family {
  page: FileContents;
  root: string;
  types: TypeDoc[];
  isEndpoint: boolean;
  isTabled: boolean;
  /** What tells it from another, and not from a copy. */
  content: string;
}

/** The pages and their findings, with namesakes renamed. */
export function withoutNamesakes(
  pages: FileContents[],
  known: Finding[],
): { pages: FileContents[]; findings: Finding[] } {
  const findings: Finding[] = [];
  const renamed = new Map<string, Map<string, string>>();
  for (const families of groupedBy(pages.flatMap(familiesOn), ({ root }) => root).values()) {
    const forms = [...groupedBy(families, ({ content }) => content).values()].sort(([a], [b]) => byClaim(a, b));
    const [[first], second] = forms as [[Family], ...[Family][]];
    if (!second) continue;
    // A type keeps its name against an endpoint's lists, but of two endpoints neither has more right to it.
    const others =
      first.isEndpoint && second[0].isEndpoint && first.isTabled === second[0].isTabled ? forms : forms.slice(1);
    const qualifiers = qualifiersOf(others.map(([{ types }]) => types[0]?.address?.path ?? ""));
    for (const [index, copies] of others.entries()) {
      const qualifier = qualifiers[index] ?? "";
      for (const { page, root } of copies)
        renamed.set(page.file, (renamed.get(page.file) ?? new Map()).set(root, qualifier));
      const [other] = copies;
      // Only two of a kind may be copies.
      if (!other.isEndpoint && !other.types[0]?.onDemand && other.isTabled === first.isTabled)
        findings.push(namesake(first, other, qualifier));
    }
  }
  const renamers = new Map(
    pages.flatMap((page) => {
      const roots = renamed.get(page.file);
      return roots ? [[page.file, renamerOf(page.types, roots)] as const] : [];
    }),
  );
  return {
    pages: pages.map((page) => renamers.get(page.file)?.page(page) ?? page),
    findings: [...known.map((one) => renamers.get(one.file ?? "")?.finding(one) ?? one), ...findings],
  };
}

function familiesOn(page: FileContents): Family[] {
  const routes = groupedBy(page.endpoints ?? [], ({ source }) => source);
  const groups = groupedBy(
    page.types.filter(({ address }) => address),
    ({ address }) => address?.root ?? "",
  );
  return [...groups].map(([root, types]) => {
    const members = types.map(({ source, properties, values = [] }) => [
      source,
      properties.map(({ name, written, required }) => [name, written, required?.value]),
      values.map(({ name }) => name),
    ]);
    const content = JSON.stringify([members, routes.get(root)?.map(({ method, path }) => method + path)]);
    const isTabled = types.some(({ address }) => address?.isTabled);
    return { page, root, types, isTabled, isEndpoint: types[0].ofEndpoint !== undefined, content };
  });
}

/** Content alone decides, so that neither file names nor their order can. */
function byClaim(a: Family, b: Family): number {
  const rank = ({ isEndpoint, types }: Family): number => (types[0]?.onDemand ? 2 : Number(isEndpoint));
  const size = ({ types }: Family): number =>
    types.reduce((sum, { properties, values = [] }) => sum + properties.length + values.length, 0);
  return (
    Number(b.isTabled) - Number(a.isTabled) || rank(a) - rank(b) || size(b) - size(a) || byText(a.content, b.content)
  );
}

/** The nearest part of each path that tells them all apart, else each whole path. */
function qualifiersOf(paths: string[]): string[] {
  const words = paths.map((path) =>
    path
      .replace(/(?:^|\/)(?:_?index|readme)\.[^/]*$|\.[^/]*$/i, "")
      .split("/")
      .map((segment) => segment.replace(/(?:^|[^\p{L}\p{N}]+)(.?)/gu, (_all, letter: string) => letter.toUpperCase()))
      .reverse(),
  );
  const longest = Math.max(...words.map(({ length }) => length));
  const candidates = [
    ...Array.from({ length: longest }, (_, level) => words.map((own) => own[level] ?? "")),
    words.map((own) => own.toReversed().join("")),
  ];
  const distinct = candidates.find((names) => !names.includes("") && new Set(names).size === names.length);
  return distinct ?? words.map((own, index) => `${own[0] || "Page"}${index + 1}`);
}

function namesake(first: Family, { page, root, types: [type] }: Family, qualifier: string): Finding {
  return {
    id: "copies-disagree",
    message: `${first.page.file} describes another ${root}, which states more and keeps the name, so this one is ${qualifier}.${root}.`,
    hint: 'If this page is stale, remove it, or list it under "ignore" in the config. "overrides" can rename either type.',
    file: page.file,
    line: type?.line,
    about: { source: `${qualifier}.${root}` },
  };
}
