// Short ways to say "these C# types go in".
import type { Config } from "../../generator/index.js";
import { modern, pagesOf, type } from "./docfx-pages.js";
import { generated } from "./project.js";

export const property = (signature: string, more = {}) => {
  const lines = signature.split("\n");
  return { code: [...lines.slice(0, -1), `public ${lines.at(-1)} { get; set; }`].join("\n"), ...more };
};

/** A class in the namespace Shop. Members that are strings are properties, given as "Type Name". */
export const model = (heading: string, members = [], more = {}) =>
  type(
    "Shop",
    `public class ${heading}`,
    members.map((member) => (typeof member === "string" ? property(member) : member)),
    more,
  );

export const args = (name: string, members = [], more = {}) =>
  type(
    "Pulumi.Shop",
    `public sealed class ${name} : ResourceArgs`,
    members.map((member) => (typeof member === "string" ? property(member) : member)),
    {
      ancestors: ["object", "InputArgs", "ResourceArgs"],
      ...more,
    },
  );

/** Generates with `naming` set, so that the warning about names doesn't come up in every test. */
export const typed = (types, config: Config = {}, form = modern) =>
  generated(pagesOf(types, form), { naming: "camel", ...config });

export const inInput = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, page]) => [`input/${name}`, page]));

/** The property lines of one generated class or interface, joined by spaces. */
export function fieldsOf(code: string, name: string) {
  const body = new RegExp(`^export (?:class|interface) ${name}\\b.*\\{\\n?([\\s\\S]*?)^\\}`, "m").exec(code)?.[1];
  return body?.trim().replace(/\n\s*/g, " ");
}
