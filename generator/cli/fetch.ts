import { resolve } from "node:path";
import { CONFIG_FILE, DEFAULT_INPUT } from "../config/config.js";
import { type ConfigFile, loadConfigFile } from "../config/file.js";
import { settingsFrom } from "../config/settings.js";
import { refusal } from "../diagnostics/diagnostic.js";
import { review } from "../diagnostics/review.js";
import { shownPath } from "../diagnostics/shown-path.js";
import { counted } from "../diagnostics/wording.js";
import { readTypeText } from "../emit/typescript/config-text.js";
import { fetchSite } from "../fetch/fetch-site.js";
import { diagnosticsText } from "./diagnostics-text.js";
import { EXIT, type ExitCode } from "./exit-codes.js";
import { inert, printDiagnostics, printReport, showProgress } from "./terminal.js";

interface FetchFlags {
  config?: string;
  into?: string;
  follow?: boolean;
  onlyIncluded?: boolean;
  include?: string[];
  header?: string[];
  concurrency?: number;
  maxPages?: number;
  timeout?: number;
  strict?: boolean;
  verbose?: boolean;
}

export async function fetchCommand(given: string[], flags: FetchFlags): Promise<ExitCode> {
  const cwd = process.cwd();
  const loaded = await loadConfigFile(flags.config, cwd, readTypeText);
  const url = given.length > 0 ? given : loaded.config.url;
  if (url === undefined) {
    throw refusal({
      id: "bad-usage",
      message: "there is no address to fetch.",
      hint: `Give one, or set "url" in ${CONFIG_FILE}.`,
    });
  }
  const into = flags.into === undefined ? inputFolder(loaded) : resolve(cwd, flags.into);
  const shownAs = shownPath(into, cwd);
  const config = { ...loaded.config, include: flags.include ?? loaded.config.include };
  const { reading, rules } = settingsFrom(config, loaded.root, cwd, loaded.typeTexts);
  checkIncluded(flags, rules.include);
  const result = await fetchSite({
    url,
    follow: flags.follow ?? config.follow,
    reading,
    onlyFor: flags.onlyIncluded ? rules : undefined,
    into,
    shownAs,
    headers: flags.header ?? [],
    concurrency: flags.concurrency,
    maxPages: flags.maxPages,
    timeoutSeconds: flags.timeout,
    onProgress: (done, total) => showProgress("Fetching pages", done, total),
    review: (findings) => review(findings, { allow: loaded.config.allow ?? [], strict: flags.strict }),
  });
  printDiagnostics(diagnosticsText(result.diagnostics, flags.verbose));
  const counts = (["added", "changed", "removed", "unchanged"] as const)
    .filter((key) => result[key] > 0)
    .map((key) => `${result[key]} ${key}`);
  printReport(
    inert(`Saved ${counted(result.pages, "page")} in ${shownAs}, found by ${result.foundBy}: ${counts.join(", ")}.`),
  );
  if (result.untouched > 0)
    printReport(`Did not refresh ${counted(result.untouched, "page")} that came from other URLs.`);
  const keys = flags.follow && !config.follow ? '"url" and "follow"' : '"url"';
  if (config.url === undefined)
    printReport(`To refresh them with a bare \`docs2ts fetch\`, set ${keys} in ${CONFIG_FILE}.`);
  return EXIT.done;
}

function checkIncluded({ onlyIncluded, include: given }: FetchFlags, include: string[]): void {
  if (onlyIncluded && include.length === 0) {
    const hint = `Set "include" in ${CONFIG_FILE}, or give --include.`;
    throw refusal({ id: "bad-usage", message: "--only-included needs to know which types are included.", hint });
  }
  if (given && !onlyIncluded) {
    throw refusal({ id: "bad-usage", message: "--include alone changes nothing.", hint: "Add --only-included." });
  }
}

/** Where `generate` will look, if the config names one plain folder. */
function inputFolder({ config, root, file }: ConfigFile): string {
  const [only = DEFAULT_INPUT, ...others] = [config.input ?? []].flat();
  if (others.length === 0 && !/[*?[{]|\.(html?|mdx?|txt|ya?ml)$/i.test(only)) return resolve(root, only);
  const message = '"input" is not one folder, so it doesn\'t tell where the pages go.';
  throw refusal({ id: "bad-usage", message, hint: "Name the folder with --into.", file });
}
