// A reading, spelled so that a test can state all of it in a few lines.
import { Docs2tsError } from "../../../generator/diagnostics/diagnostic.js";
import type { EndpointDoc } from "../../../generator/model/endpoint.js";
import type { Shape } from "../../../generator/model/shape.js";
import type { Property, TypeDoc, TypeExpression } from "../../../generator/model/type-doc.js";
import { claimFields } from "../../../generator/readers/fields/claim.js";
import { meaningOf } from "../../../generator/readers/fields/notation/scalars.js";
import { read as readFields } from "../../../generator/readers/fields/read.js";
import { source } from "../../support/source.js";

export const read = (page: string) => readFields(source(page));

/** `@Name` is a type by its full source name, and `?Name` one that is left to the other pages. */
export function spelled(type: TypeExpression): string {
  switch (type.kind) {
    case "primitive":
      return type.name;
    case "literal":
      return JSON.stringify(type.value);
    case "list":
      return meaningOf(type.element)?.kind === "union" ? `(${spelled(type.element)})[]` : `${spelled(type.element)}[]`;
    case "map":
      return `map<${spelled(type.value)}>`;
    case "tuple":
      return `[${type.elements.map(spelled).join(", ")}]`;
    case "union":
      return type.members.map(spelled).join(" | ");
    case "named": {
      const { builtin, target, name } = type.leaf;
      if (builtin?.type) return spelled(builtin.type as Shape<never>);
      return target === undefined ? `?${name}` : `@${target}`;
    }
    default:
      return type.kind;
  }
}

/** `!` is required, `?` is stated to be optional, and no sign is unstated. */
function spelledProperty({ name, wireName, required, type }: Property): string {
  return `${wireName?.value ?? name}${required ? (required.value ? "!" : "?") : ""}: ${spelled(type)}`;
}

function spelledType({ source, body, properties, values = [], extends: bases = [] }: TypeDoc): string {
  if (body.kind === "alias") return `${source} = ${spelled(body.type)}`;
  if (body.kind === "enum")
    return `${source} enum ${values.map(({ name, text, number }) => (number === undefined ? (text ?? name) : `${name} = ${number}`)).join(", ")}`;
  const heritage = bases.map((base) => ` extends ${spelled(base)}`).join("");
  return `${source}${heritage} { ${properties.map(spelledProperty).join("; ")} }`;
}

/** `~` marks what is inferred. */
function spelledEndpoint({ method, path, pathParameters, query, body, status, response }: EndpointDoc): string {
  const typed = pathParameters.flatMap(({ name, type }) => (type ? `${name}: ${spelled(type)}` : []));
  const parts = Object.entries({ query, body, [status]: response }).flatMap(([name, payload]) =>
    payload ? `${name} ${payload.grounds ? "~" : ""}${spelled(payload.type)}` : [],
  );
  return [`${method.toUpperCase()} ${path}`, ...typed, ...parts.sort((a, b) => +/^\d/.test(a) - +/^\d/.test(b))].join(
    ", ",
  );
}

/** A line for each type, then for each endpoint, then for each finding. A page that is refused gives its errors. */
export function outline(page: string): string[] {
  if (!claimFields(source(page))) return [];
  try {
    const { types, endpoints = [], findings } = read(page);
    return [
      ...types.filter(({ onDemand }) => !onDemand).map(spelledType),
      ...endpoints.map(spelledEndpoint),
      ...findings.map(({ id, line }) => `${id} at ${line}`),
    ];
  } catch (error) {
    if (!(error instanceof Docs2tsError)) throw error;
    return error.diagnostics.map(({ id }) => `refused: ${id}`);
  }
}

export function lines(...parts: string[]): string {
  return `${parts.join("\n")}\n`;
}

/** A Markdown table, from rows whose cells are parted by " | ". */
export function table(header: string, ...rows: string[]): string {
  const delimiter = header.split(" | ").map(() => "---");
  return lines("", ...[header, delimiter.join(" | "), ...rows].map((row) => `| ${row} |`));
}

export const json = (text: string, language = "json"): string => lines("", `\`\`\`${language}`, text, "```");

export function htmlTable(header: string[], ...rows: string[][]): string {
  const row = (cells: string[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("\n")}</tr>`;
  return lines("<table>", `<thead>${row(header, "th")}</thead>`, ...rows.map((cells) => row(cells, "td")), "</table>");
}

export function propertyOf(page: string, name: string): Property | undefined {
  return read(page)
    .types.flatMap(({ properties }) => properties)
    .find((property) => property.name === name);
}
