import { dirname, relative, resolve, sep } from "node:path";
import { CONFIG_FILE, type Config, DEFAULT_INPUT, DEFAULT_OUT } from "../config/config.js";
import { writeStarterConfig } from "../config/starter.js";
import { shownPath } from "../diagnostics/shown-path.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { printReport } from "./terminal.js";

export function initCommand(flags: { config?: string }): ExitCode {
  const cwd = process.cwd();
  const path = resolve(cwd, flags.config ?? CONFIG_FILE);
  const file = shownPath(path, cwd);
  const schema = relative(dirname(path), resolve(cwd, "node_modules/docs2ts/dist/schema.json")).replaceAll(sep, "/");
  const starter: Config = {
    $schema: schema.startsWith(".") ? schema : `./${schema}`,
    input: DEFAULT_INPUT,
    out: DEFAULT_OUT,
  };
  writeStarterConfig(path, file, starter);
  const [input, output] = [DEFAULT_INPUT, DEFAULT_OUT].map((folder) => shownPath(resolve(path, "..", folder), cwd));
  const flag = file === CONFIG_FILE ? "" : ` --config ${file}`;
  printReport(`Wrote ${file}. Put pages in ${input}/, or run \`npx docs2ts fetch URL${flag}\`.

Add to "scripts" in package.json:
  "generate": "docs2ts generate${flag}",
  "check": "docs2ts check${flag}"

Add to your CI, after \`npm ci\`:
  - run: npm run check -- --format github

Keep formatters and linters off the pages and the output.
  Prettier, in .prettierignore:
    ${input}/
    ${output}/
  ESLint, in eslint.config.js:
    { ignores: ["${input}/", "${output}/"] }
  Biome, in biome.json:
    "files": { "includes": ["**", "!${input}", "!${output}"] }`);
  return EXIT.done;
}
