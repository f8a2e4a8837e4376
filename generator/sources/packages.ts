// Where a project's packages are.
import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";

function foldersFrom(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersFrom(parent)];
}

/** The nearest folder with a package.json, or else `folder` itself. */
export function projectFolder(folder: string): string {
  return foldersFrom(folder).find((candidate) => existsSync(join(candidate, "package.json"))) ?? folder;
}

/** The folder of a package, as code in `from` would find it. */
export function packageFolder(name: string, from: string): string | undefined {
  return foldersFrom(from)
    .map((folder) => join(folder, "node_modules", name))
    .find((folder) => existsSync(folder));
}

/** The packages behind these import specifiers that code in `from` can't find. Paths and aliases are not looked for. */
export function missingPackages(specifiers: string[], from: string): string[] {
  const names = specifiers
    .filter((specifier) => !isBuiltin(specifier))
    .flatMap((specifier) => /^(@[\w.-]+\/)?\w[\w.-]*/.exec(specifier)?.[0] ?? []);
  return [...new Set(names)].filter((name) => !packageFolder(name, from) && !packageFolder(`@types/${name}`, from));
}
