// A path as a client writes it, however the page does.
import { OF_THE_CALLER, PATH_PREFIX } from "../../vocabulary/endpoints.js";
import { pascalCase } from "../headings.js";

/** A scheme and host, a host alone, or a placeholder for them. */
const ORIGIN =
  /^(?:https?:\/\/(?:<[^<>]*>|\{[^{}]*\}|[^/])*|\{\{?[\w.-]+\}\}?|<[\w .-]+>|\[\w+\]|\$\{?\w+\}?|[\w-]+(?:\.[\w-]+)+(?::\d+)?(?=\/))/;

/** The ways to write a parameter. The group is its name. */
const PARAMETERS = [
  /\{\{ ?([\w.-]+) ?\}\}/g,
  /\$\{([\w.-]+)\}/g,
  /\{[:+*]? ?([\w. -]+?)(?:[:=][^{}]*|[*?]| )?\}/g,
  /<(?:\w+: ?|:)?([\w. -]+)>/g,
  /(?<=\/)\((?:\w+: ?)?([\w-]+)\)/g,
  /(?<=\/)\[:?([\w-]+)\]/g,
  /(?<=[/(.=@,-]):([A-Za-z_][\w]*(?:-[a-z]+)*)\??/g,
  /(?<=\/)\*([a-z_]+)/g,
  /(?<=\/)\$?([A-Z]+(?:_[A-Z]+)+|ID)(?=\/|$)/g,
];

/** Undefined for what is no path. */
export function pathOf(written: string): string | undefined {
  const bare = written
    .replace(ORIGIN, "")
    .replace(/\{[?&][^{}]*\}|[[(]\.:?format[\])]/g, "")
    .replace(/[[(]?(?<!\{\w{1,40})[?#].*/s, "");
  const path = PARAMETERS.reduce(
    (text, pattern) => text.replace(pattern, (_all, name: string) => `{${name.replaceAll(" ", "_")}}`),
    bare.replace(/[.,;]$/, ""),
  );
  const isWhole = /^(?:[^\s{}<>]|\{[^\s{}]+\})+$/.test(path) && !/\.{3}|…|\/\*$/.test(path);
  return isWhole ? `/${path.replace(/^\/+/, "")}` : undefined;
}

/** Each may double the number of paths. */
const MOST_OPTIONAL_PARTS = 4;

/** What stands in brackets may be left out: `/files[/{name}]` is two paths. */
export function formsOf(path: string): string[] {
  const [, before, optional, after] = /^(.*?)[[(](\/[^[\]()]*)[\])](.*)$/.exec(path) ?? [];
  return optional === undefined || path.split(/[[(]\//).length > MOST_OPTIONAL_PARTS + 1
    ? [path]
    : [
        // One that directly follows needs this one.
        ...formsOf(`${before}${after?.replace(/^(?:[[(]\/[^[\]()]*[\])])+/, "")}`),
        ...formsOf(`${before}${optional}${after}`),
      ];
}

/** The names in `?scope=:scope&page=2` or `{?scope,page}`. */
export function queryIn(written: string): string[] {
  const templated = Array.from(written.matchAll(/\{[?&]([\w,.-]+)\}/g), ([, names = ""]) => names.split(","));
  const assigned = Array.from(written.matchAll(/[?&]([\w$.[\]-]+)=/g), ([, name = ""]) => name);
  return [...new Set([...templated.flat(), ...assigned])].filter(Boolean);
}

/** Whether a path has a value where a reference would have a parameter. */
export function isInstance(path: string): boolean {
  // A number may be the API's version, and a path that has parameters has one for each value.
  const segments = path.includes("{")
    ? []
    : path
        .replace(/\/(?:api|rest|v)\/\d+(?=\/)/, "/api")
        .split("/")
        .slice(2);
  return segments.some((segment) => /^\d+$|^[\da-f-]{16,}$|^[a-z]+_\w*\d\w{5,}$/i.test(segment));
}

/** Whether `path` is `template` with its parameters filled in, perhaps behind a prefix. */
export function fills(path: string, template: string): boolean {
  if (!template.includes("{")) return path.endsWith(template) && PATH_PREFIX.test(path.slice(0, -template.length));
  if (OF_THE_CALLER.test(path) && !OF_THE_CALLER.test(template)) return false;
  const [own, wanted] = [path, template].map((one) => one.split("/").filter(Boolean).reverse()) as [string[], string[]];
  return (
    own.length >= wanted.length && wanted.every((segment, index) => segment.includes("{") || segment === own[index])
  );
}

/** `GET /v1/rooms/{id}` is `GetV1RoomsById`. */
export function typeNameOfRoute(method: string, path: string): string {
  const segments = path
    .split("/")
    .map(
      (segment) =>
        pascalCase(segment.replace(/^\{[A-Z_]+\}$/, (name) => name.toLowerCase()).replace(/^\{/, "by ")) ?? "",
    );
  return (pascalCase(method.toLowerCase()) ?? "") + segments.join("");
}
