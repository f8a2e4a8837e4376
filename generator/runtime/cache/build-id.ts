import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { packageFolder } from "../../sources/packages.js";
import { digest } from "./keys.js";

/** Changes with anything but the pages and the config that could change a result: our code, our dependencies, and Node. */
export function buildId(): string {
  const code = fileURLToPath(new URL("../..", import.meta.url));
  const own = readdirSync(code, { recursive: true, encoding: "utf8" })
    .filter((name) => /(?<!\.d)\.[jt]s$/.test(name))
    .sort()
    .map((name) => digest(readFileSync(join(code, name))));
  const manifest: { dependencies: object } = JSON.parse(readFileSync(join(code, "..", "package.json"), "utf8"));
  const dependencies = Object.keys(manifest.dependencies).map((name) => {
    const folder = packageFolder(name, code);
    return folder && digest(readFileSync(join(folder, "package.json")));
  });
  return digest(JSON.stringify([process.version, own, dependencies]));
}
