// Hand-written pages repeat their headings, so two types of one name may both be right. Such types take their page's name.
import type { Finding } from "../diagnostics/diagnostic.js";
import { byText, groupedBy } from "../model/order.js";
import { replaceTypeLinks, typeLink } from "../model/prose.js";
import type { TypeDoc } from "../model/type-doc.js";
import type { FileContents } from "./assemble.js";

/** What stands under one heading of one page: a type or an endpoint, with the types nested in it. */
interface Family {
  page: FileContents;
  root: string;
  types: TypeDoc[];
  isEndpoint: boolean;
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
    const others = first.isEndpoint && second[0].isEndpoint ? forms : forms.slice(1);
    const qualifiers = qualifiersOf(others.map(([{ types }]) => types[0]?.address?.path ?? ""));
    for (const [index, copies] of others.entries()) {
      const qualifier = qualifiers[index] ?? "";
      for (const { page, root } of copies)
        renamed.set(page.file, (renamed.get(page.file) ?? new Map()).set(root, qualifier));
      const [other] = copies;
      if (!other.isEndpoint && !other.types[0]?.onDemand) findings.push(namesake(first, other, qualifier));
    }
  }
  return {
    pages: pages.map((page) => qualified(page, renamed.get(page.file), page.types)),
    findings: [
      ...known.map((one) =>
        qualified(
          one,
          renamed.get(one.file ?? ""),
          pages.find(({ file }) => renamed.has(file) && file === one.file)?.types ?? [],
        ),
      ),
      ...findings,
    ],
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
    return { page, root, types, isEndpoint: types[0].ofEndpoint !== undefined, content };
  });
}

/** Content alone decides, so that neither file names nor their order can. */
function byClaim(a: Family, b: Family): number {
  const rank = ({ isEndpoint, types }: Family): number => (types[0]?.onDemand ? 2 : Number(isEndpoint));
  const size = ({ types }: Family): number =>
    types.reduce((sum, { properties, values = [] }) => sum + properties.length + values.length, 0);
  return rank(a) - rank(b) || size(b) - size(a) || byText(a.content, b.content);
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

/** A copy in which each source name below one of the `roots` has that root's qualifier before it. */
function qualified<Value>(value: Value, roots: Map<string, string> | undefined, types: TypeDoc[]): Value {
  if (!roots) return value;
  const names = new Map<string, string>();
  const qualifiers = new Map<string, string>();
  for (const { source, namespace, address } of types) {
    const qualifier = roots.get(address?.root ?? "");
    if (!address || qualifier === undefined) continue;
    const at = namespace === "" ? 0 : namespace.length + 1;
    for (const name of [source, address.root]) names.set(name, `${name.slice(0, at)}${qualifier}.${name.slice(at)}`);
    qualifiers.set(names.get(source) ?? "", qualifier);
  }
  return JSON.parse(JSON.stringify(value), (key, item) => {
    if (key === "value") return item;
    if (typeof item === "string" && /^(?:source|target|root)$/.test(key)) return names.get(item) ?? item;
    if (typeof item === "string" && /^(?:summary|remarks)$/.test(key))
      return replaceTypeLinks(item, (target, text) => typeLink(names.get(target) ?? target, text));
    const qualifier = Array.isArray(item?.path) ? qualifiers.get(item.source) : undefined;
    return qualifier === undefined ? item : { ...item, path: [qualifier, ...item.path] };
  });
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
