// Every name that the output has: of modules, types and properties.
import { createHash } from "node:crypto";
import type { Rules } from "../config/settings.js";
import { toTypeName } from "../model/identifiers.js";
import { groupedBy, sortedBy } from "../model/order.js";
import { withoutArity } from "../model/source-name.js";
import type { LocatedType } from "../model/type-doc.js";

const DEVICES = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])$/;
/** File systems allow 255 bytes, and a staged file's name adds to this one. */
const LONGEST_FILE_NAME = 200;

export function moduleNameOf(namespace: string, stripPrefix: string): string {
  const slug = withoutPrefix(namespace, stripPrefix)
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-");
  if (slug === "") return "global";
  if (DEVICES.test(slug)) return `${slug}_`;
  if (Buffer.byteLength(slug) <= LONGEST_FILE_NAME) return slug;
  return `${[...slug].slice(0, 40).join("")}-${createHash("sha256").update(slug).digest("hex").slice(0, 12)}`;
}

function withoutPrefix(namespace: string, prefix: string): string {
  const whole = prefix.replace(/[./]$/, "");
  const rest = namespace.slice(whole.length);
  return whole !== "" && namespace.startsWith(whole) && /^([./]|$)/.test(rest) ? rest.slice(1) : namespace;
}

/** Names by source. They are made from all pages, so that what is selected has no say in them. */
export function typeNamesOf(pages: LocatedType[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const namesakes of groupedBy(pages, ({ source }) => withoutArity(source)).values()) {
    const fewest = namesakes.reduce(
      (least, { typeParameters = [] }) => Math.min(least, typeParameters.length),
      Infinity,
    );
    for (const { source, path, typeParameters = [] } of namesakes) {
      const ending = typeParameters.length > fewest ? `Of${typeParameters.join("And")}` : "";
      names.set(source, toTypeName(path.join("_") + ending));
    }
  }
  numberClashes(pages, names);
  return names;
}

/** `a_b` and `a.b` give one name. A type whose claim to it is weak takes a number, where any other clash is an error. */
function numberClashes(pages: LocatedType[], names: Map<string, string>): void {
  const isWeak = ({ address, description }: LocatedType): boolean =>
    address !== undefined && (!address.isTabled || description.inferred === true);
  const weak = pages.filter(isWeak);
  if (weak.length === 0) return;
  const keyOf = ({ namespace, source }: LocatedType, ending = ""): string =>
    `${namespace} ${names.get(source)}${ending}`;
  const all = new Set(pages.map((type) => keyOf(type)));
  const taken = new Set(pages.filter((type) => !isWeak(type)).map((type) => keyOf(type)));
  for (const type of sortedBy(weak, ({ description, source }) => `${description.inferred ? 1 : 0}${source}`)) {
    let ending = "";
    for (let number = 2; taken.has(keyOf(type, ending)) || (ending !== "" && all.has(keyOf(type, ending))); number++)
      ending = String(number);
    taken.add(keyOf(type, ending));
    names.set(type.source, `${names.get(type.source)}${ending}`);
  }
}

/** The name of a property whose page doesn't state one for serialised data. */
export function propertyNameOf(name: string, convention: LocatedType["naming"], naming: Rules["naming"]): string {
  const asShown = convention === "as-shown";
  switch (naming) {
    case "preserve":
      return name;
    case "auto":
      return asShown ? name : camelCase(name);
    case "camel":
      return camelCase(
        asShown ? name.replace(/(?<=[\p{L}\p{N}])[_-](\p{L})/gu, (_all, letter: string) => letter.toUpperCase()) : name,
      );
    case "snake":
      return name.replace(/(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, "_").toLowerCase();
  }
}

/** The leading capitals go down, but for one that begins the next word. */
function camelCase(name: string): string {
  const capitals = /^\p{Lu}*/u.exec(name)?.[0].length ?? 0;
  const count = capitals > 1 && capitals < name.length ? capitals - 1 : capitals;
  return name.slice(0, count).toLowerCase() + name.slice(count);
}
