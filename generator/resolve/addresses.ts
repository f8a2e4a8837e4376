// Which type a link between hand-written pages leads to.
import { anchorKey, type Link, pageKey } from "../model/address.js";
import { groupedBy } from "../model/order.js";
import type { LocatedType } from "../model/type-doc.js";

export type Follow = (link: Link, name: string) => LocatedType | undefined;

export function followerOf(all: LocatedType[]): Follow {
  const types = all.filter(({ address }) => address);
  const pages = [...groupedBy(types, ({ address }) => pageKey(address?.path ?? ""))].map(([key, own]) => ({
    segments: key.split("/").reverse(),
    ...indexOf(own),
  }));
  const byFile = groupedBy(pages, ({ segments }) => segments[0] ?? "");
  const everywhere = indexOf(types);

  /** The page whose path ends most like the link's, and in how many segments. */
  const pageOf = ({ page }: Link): [Index, number] | undefined => {
    const wanted = page.split("/").reverse();
    const ranked = (byFile.get(wanted[0] ?? "") ?? []).map((one): [Index, number] => {
      const differs = one.segments.findIndex((segment, index) => segment !== wanted[index]);
      return [one, differs < 0 ? one.segments.length + 0.5 : differs];
    });
    const [best, next] = ranked.sort((a, b) => b[1] - a[1]);
    return best && best[1] !== next?.[1] ? best : undefined;
  };

  const found = (link: Link, name: string): LocatedType | undefined => {
    const [page, shared = 0] = pageOf(link) ?? [];
    const keys = [anchorKey(name), anchorKey(name.replace(/(?<=[^s])s$/, ""))];
    const named = ({ byName }: Index): LocatedType | undefined =>
      keys.map((key) => only(byName.get(key))).find(Boolean);
    if (page) {
      const own = page.byAnchor.get(link.anchor)?.[0] ?? named(page);
      const isSurePage = link.anchor === "" && (!link.mayBeOutside || shared >= 2);
      if (own || isSurePage) return own ?? page.main;
    }
    // Some sites join their files into one page, and files may be saved under other names.
    if (link.mayBeOutside && link.kind && !page) return undefined;
    const anchored = only(everywhere.byAnchor.get(link.anchor));
    return anchored ?? (link.kind && link.anchor !== "" ? undefined : named(everywhere));
  };

  return (link, name) => {
    const type = found(link, name);
    return type && (link.kind === undefined || link.kind === kindOf(type)) ? type : undefined;
  };
}

interface Index {
  byAnchor: Map<string, LocatedType[]>;
  byName: Map<string, LocatedType[]>;
  /** The one that the page is about. */
  main?: LocatedType;
}

function indexOf(types: LocatedType[]): Index {
  const inOrder = types.toSorted((a, b) => a.line - b.line);
  const pairs = inOrder.flatMap((type) => (type.address?.anchors ?? []).map((anchor) => ({ anchor, type })));
  const roots = inOrder.filter(({ address, source, ofEndpoint }) => address?.root === source && !ofEndpoint);
  const [first] = roots.filter(({ onDemand }) => !onDemand);
  const isTitled =
    first && (roots.length === 1 || pageKey(first.address?.path ?? "").includes(anchorKey(first.path.at(-1) ?? "")));
  return {
    byAnchor: new Map(
      [...groupedBy(pairs, ({ anchor }) => anchor)].map(([anchor, group]) => [anchor, group.map(({ type }) => type)]),
    ),
    byName: groupedBy(roots, ({ path }) => anchorKey(path.at(-1) ?? "")),
    main: isTitled ? first : undefined,
  };
}

const only = (types: LocatedType[] | undefined): LocatedType | undefined =>
  types?.length === 1 ? types[0] : undefined;

function kindOf({ body, ofEndpoint }: LocatedType): Link["kind"] {
  if (body.kind === "enum") return body.encoding?.kind === "numbers" ? "number" : "string";
  if (body.kind === "object") return ofEndpoint ? undefined : "object";
  const members = body.kind === "alias" && body.type.kind === "union" ? body.type.members : [];
  if (members.length > 0 && members.every(({ kind }) => kind === "named")) return "object";
  return members.length > 0 && members.every((one) => one.kind === "literal" && typeof one.value === "number")
    ? "number"
    : undefined;
}
