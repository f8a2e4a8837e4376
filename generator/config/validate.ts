import type * as z from "zod";
import { type Finding, refusal } from "../diagnostics/diagnostic.js";
import { excerpt, suggestion } from "../diagnostics/wording.js";
import { isIdentifier } from "../model/identifiers.js";
import type { TypeText } from "../model/type-text.js";
import { type Config, PAYLOADS, type TypeMapping } from "./config.js";
import { isRoutePattern } from "./pattern.js";
import { configSchema, endpointOverride, importedType, propertyOverride, typeOverride } from "./schema.js";
import type { TypeTexts } from "./settings.js";

type Path = PropertyKey[];
type Problem = { path: Path; cause: string; hint?: string };

/** Undefined for a text that is not one type in the output's language. Only the target knows. */
export type TypeTextReader = (text: string) => Promise<TypeText | undefined>;

export interface ValidConfig {
  config: Config;
  typeTexts: TypeTexts;
}

interface Origin {
  file: string;
  /** Finds a key in the file. */
  lineOf: (path: Path) => number;
}

/** Gives `value` back as a config, or refuses it with all that is wrong. */
export async function validateConfig(value: unknown, readType: TypeTextReader, origin?: Origin): Promise<ValidConfig> {
  const result = configSchema.safeParse(value, { reportInput: true });
  // Not zod's copy, which drops a key named `__proto__`: a property may have that name.
  const config = value as Config;
  const { problems, typeTexts } = result.success
    ? await readMappings(config, readType)
    : { problems: result.error.issues.flatMap(problemsOf), typeTexts: new Map<string, TypeText>() };
  if (result.success) problems.push(...badRoutes(config));
  if (problems.length === 0) return { config, typeTexts };
  const finding = ({ path, cause, hint }: Problem): Finding => ({
    id: "bad-config",
    message: `${nameOf(path)} ${cause}.`,
    hint,
    file: origin?.file,
    line: origin?.lineOf(path),
  });
  throw refusal(...problems.map(finding));
}

function nameOf(path: Path): string {
  const part = (key: PropertyKey): string =>
    typeof key === "string" && isIdentifier(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  return path.length === 0 ? "the config" : `\`${path.map(part).join("").replace(/^\./, "")}\``;
}

function problemsOf(issue: z.core.$ZodIssue): Problem[] {
  const { path } = issue;
  const shown = excerpt(JSON.stringify(issue.input) ?? "undefined", 40);
  switch (issue.code) {
    case "unrecognized_keys": {
      const known = keysAt(path);
      const hint = (key: string): string => suggestion(key, known) ?? `The keys here are ${known.join(", ")}.`;
      return issue.keys.map((key) => ({ path: [...path, key], cause: "is not a known key", hint: hint(key) }));
    }
    case "invalid_value": {
      const values = issue.values.map(String);
      const hint = suggestion(String(issue.input), values) ?? `It can be ${values.join(", ")}.`;
      return [{ path, cause: `can't be ${shown}`, hint }];
    }
    case "invalid_type": {
      const wanted = { array: "a list", record: "an object", object: "an object" }[issue.expected as string];
      return [{ path, cause: `must be ${wanted ?? `a ${issue.expected}`}, not ${shown}` }];
    }
    default:
      return [{ path, cause: issue.message }];
  }
}

function keysAt(path: Path): string[] {
  const byDepth: Record<string, z.ZodObject> = {
    "overrides 2": typeOverride,
    "overrides 4": propertyOverride,
    "endpoints 2": endpointOverride,
  };
  const schema = path.length === 0 ? configSchema : (byDepth[`${String(path[0])} ${path.length}`] ?? importedType);
  return Object.keys(schema.shape).filter((key) => key !== "$schema");
}

function badRoutes({ endpoints = {} }: Config): Problem[] {
  const hint = 'Write it as `check` and `inspect` do: "PATCH /rooms/{id}".';
  return Object.keys(endpoints)
    .filter((key) => !isRoutePattern(key))
    .map((key) => ({ path: ["endpoints", key], cause: "is not a method and a path", hint }));
}

/** Type text goes into the output as it is, so it must be one type and nothing more. */
async function readMappings(
  { types = {}, overrides = {}, endpoints = {} }: Config,
  readType: TypeTextReader,
): Promise<{ problems: Problem[]; typeTexts: TypeTexts }> {
  const mappings: [Path, TypeMapping | undefined][] = [
    ...Object.entries(types).map(([key, mapping]): [Path, TypeMapping] => [["types", key], mapping]),
    ...Object.entries(overrides).flatMap(([key, { properties = {} }]) =>
      Object.entries(properties).map(([name, { type }]): [Path, TypeMapping | undefined] => [
        ["overrides", key, "properties", name, "type"],
        type,
      ]),
    ),
    ...Object.entries(endpoints).flatMap(([key, override]) =>
      PAYLOADS.map((part): [Path, TypeMapping | undefined] => [["endpoints", key, part], override[part]]),
    ),
  ];
  const problems: Problem[] = [];
  const typeTexts = new Map<string, TypeText>();
  for (const [path, mapping] of mappings) {
    if (mapping === undefined) continue;
    const { type, from } = typeof mapping === "string" ? { type: mapping, from: undefined } : mapping;
    if (type === undefined) {
      if (from === undefined || path[0] !== "types") problems.push({ path, cause: 'needs a "type"' });
    } else if (from !== undefined) {
      if (!type.split(".").every(isIdentifier))
        problems.push({ path, cause: `must name an export of ${from}, not "${type}"` });
    } else if (!typeTexts.has(type)) {
      const read = await readType(type);
      if (read) typeTexts.set(type, read);
      else problems.push({ path, cause: `is no TypeScript type: ${excerpt(type)}` });
    }
  }
  return { problems, typeTexts };
}
