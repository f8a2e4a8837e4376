// A path as a client writes it, however the page does.
import { pascalCase } from "../headings.js";

/** A scheme and host, a host alone, or a placeholder for them. */
const ORIGIN =
  /^(?:https?:\/\/(?:<[^<>]*>|\{[^{}]*\}|[^/])*|\{\{?[\w.-]+\}\}?|<[\w .-]+>|\[\w+\]|\$\{?\w+\}?|[\w-]+(?:\.[\w-]+)+(?::\d+)?(?=\/))/;

/** The ways to write a parameter. The group is its name. */
const PARAMETERS = [
  /\{\{ ?([\w.-]+) ?\}\}/g,
  /\$\{([\w.-]+)\}/g,
  /\{[:+*]? ?([\w. -]+?)(?::[^{}]*|[*?]| )?\}/g,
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
    .replace(/\{[?&][^{}]*\}|\(\.:format\)/g, "")
    .replace(/[[(]?(?<!\{\w{1,40})[?#].*/s, "");
  const path = PARAMETERS.reduce(
    (text, pattern) => text.replace(pattern, (_all, name: string) => `{${name.replaceAll(" ", "_")}}`),
    bare.replace(/[.,;]$/, ""),
  );
  const isWhole = /^(?:[^\s{}<>]|\{[^\s{}]+\})+$/.test(path) && !/\.{3}|…/.test(path);
  return isWhole ? `/${path.replace(/^\/+/, "")}` : undefined;
}

/** What stands in brackets may be left out: `/files[/{name}]` is two paths. */
export function formsOf(path: string): string[] {
  const [, before, optional, after] = /^(.*?)[[(](\/[^[\]()]*)[\])](.*)$/.exec(path) ?? [];
  return optional === undefined ? [path] : [`${before}${after}`, `${before}${optional}${after}`];
}

export function parametersOf(path: string): string[] {
  return Array.from(path.matchAll(/\{([^{}]+)\}/g), ([, name = ""]) => name);
}

/** Whether a path has a value where a reference would have a parameter. */
export function isInstance(path: string): boolean {
  return path
    .split("/")
    .slice(2)
    .some((segment) => /^\d+$|^[\da-f-]{16,}$|^[a-z]+_\w*\d\w{5,}$/i.test(segment));
}

/** Whether `path` is `template` with its parameters filled in, perhaps behind a prefix. */
export function fills(path: string, template: string): boolean {
  const [own, wanted] = [path, template].map((one) => one.split("/").filter(Boolean).reverse()) as [string[], string[]];
  return (
    own.length >= wanted.length && wanted.every((segment, index) => segment.includes("{") || segment === own[index])
  );
}

/** `GET /v1/rooms/{id}` is `GetV1RoomsById`. */
export function routeName(method: string, path: string): string {
  const segments = path.split("/").map((segment) => pascalCase(segment.replace(/^\{/, "by ")) ?? "");
  return (pascalCase(method.toLowerCase()) ?? "") + segments.join("");
}
