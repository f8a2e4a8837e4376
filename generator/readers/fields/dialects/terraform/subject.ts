// What a page describes. A resource and a data source may have one name, so each kind has a namespace.
import { capitalised } from "../../rules/headings.js";
import type { Identity } from "../../rules/outline/topic.js";
import type { Page, Section } from "../../section.js";
import { KIND_OF_PAGE } from "../../vocabulary/terraform.js";

export interface Subject extends Identity {
  section?: Section;
}

const NAME = /\b[a-z][a-z0-9-]*(?:_[a-z0-9]+)+\b/;
const DECLARATION = /^[ \t]*(resource|data|ephemeral|provider) "([\w-]+)"/gm;
/** The registry's older layout names its folders by a letter. */
const FOLDERS = new Map([
  ["r", "resource"],
  ["resources", "resource"],
  ["d", "data"],
]);

export const typeNameOf = (name: string): string => name.split(/[_-]/).map(capitalised).join("");

/** A page may go on with another resource, under a title of its own. */
export function partsOf(sections: Section[], page: Page): { subject: Subject; sections: Section[] }[] {
  const first = subjectOf(sections, page);
  if (!first) return [];
  const kinds = new Map([...page.text.matchAll(DECLARATION)].map(([, kind, name]) => [name, kind]));
  const parts = [{ subject: first, sections: [] as Section[] }];
  kinds.delete(first.name);
  for (const section of sections) {
    const name = section.level === 1 && section !== first.section ? section.title : "";
    const kind = kinds.get(name);
    if (kind && kinds.delete(name)) parts.push({ subject: identified(name, kind, section), sections: [] });
    parts.at(-1)?.sections.push(section);
  }
  return parts;
}

export function subjectOf(sections: Section[], { path, text, settings }: Page): Subject | undefined {
  const section = sections.find(({ level }) => level > 0);
  const titles = [section?.title ?? "", settings.get("page_title")?.value ?? ""].map((title) =>
    title.slice(0, 300).replace(/\\|terraform-provider-\S+/g, ""),
  );
  const declared = [...text.matchAll(DECLARATION)].map(([, kind = "", name = ""]) => ({ kind, name }));
  const [file = "", folder = ""] = path.split("/").reverse();
  const stem = file.replace(/\..*/, "");
  const titled = titles.flatMap((title) => NAME.exec(title) ?? []);
  // A page that was copied from another may keep its title.
  const isFiled = (name: string): boolean => name === stem || name.slice(name.indexOf("_") + 1) === stem;
  const name =
    [...titled, ...declared.map((one) => one.name)].find((one) => one.includes("_") && isFiled(one)) ?? titled[0];
  if (name === undefined) {
    const provider =
      declared.find(({ kind }) => kind === "provider")?.name ?? /(\w+) provider\b/i.exec(titles.join(" "))?.[1];
    const isProvider = provider !== undefined && (stem === "index" || /\bprovider\b/i.test(section?.title ?? ""));
    return isProvider ? identified(provider.toLowerCase(), "provider", section) : undefined;
  }
  const kinds = new Set(declared.filter((one) => one.name === name).map(({ kind }) => kind));
  const namespace =
    FOLDERS.get(folder) ??
    [folder, ...titles].map((words) => kindIn(words.replace(NAME, ""))).find(Boolean) ??
    (/\bresource\b/i.test(titles.join(" ")) ? undefined : ["data", "ephemeral"].find((kind) => kinds.has(kind))) ??
    "resource";
  return identified(name, namespace, section);
}

/** The keyword that declares it in a configuration. */
function kindIn(words: string): string | undefined {
  return /^(?:data|list|\w+)/.exec(KIND_OF_PAGE.exec(words)?.[1]?.toLowerCase() ?? "")?.[0];
}

function identified(name: string, namespace: string, section: Section | undefined): Subject {
  return { name, namespace, path: [typeNameOf(name)], section };
}
