import { isAbsolute, relative, sep } from "node:path";

/** A path as messages give it: relative to the working folder where that is short, and with forward slashes. */
export function shownPath(path: string, cwd: string): string {
  const near = path.startsWith(cwd + sep) ? path.slice(cwd.length + 1) : relative(cwd, path);
  const shown = isAbsolute(near) || near.startsWith(`..${sep}..${sep}`) ? path : near || ".";
  return sep === "/" ? shown : shown.replaceAll(sep, "/");
}
