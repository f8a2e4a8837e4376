// A made-up, hand-written reference of a usual size: 25 resources, each with a type and four endpoints, in four layouts.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const RESOURCES = 25;
const TYPES = ["string", "integer", "boolean", "array of strings"];
const VALUES = ["rye", 500, true, ["seeded"]];
const NAMES = Array.from({ length: 12 }, (_, index) => `field_${index}`);
const TEXT = "What the baker wrote on the tin. It is kept for a year, and then thrown away.";

const each = (entry) => NAMES.map((name, index) => entry(name, TYPES[index % TYPES.length])).join("\n");

const LAYOUTS = [
  () => `| Field | Type | Description |\n|-|-|-|\n${each((name, type) => `| ${name} | ${type} | ${TEXT} |`)}`,
  () => each((name, type) => `- \`${name}\` (${type}, optional) - ${TEXT}`),
  () => each((name, type) => `#### \`${name}\`\n\n**Type:** ${type}\n\n${TEXT}\n`),
  () => each((name, type) => `<ResponseField name="${name}" type="${type}">\n  ${TEXT}\n</ResponseField>`),
];

function resource(index) {
  const fields = LAYOUTS[index % LAYOUTS.length]();
  const value = Object.fromEntries(NAMES.map((name, at) => [name, VALUES[at % VALUES.length]]));
  const example = `### Example response\n\n\`\`\`json\n${JSON.stringify({ data: [value], next: null }, null, 2)}\n\`\`\``;
  const other = Math.max(index - 1, 0);
  const link = `Returns a [tin](tin-${other}.md#tin${other}-object) object.`;
  const endpoint = (title, route, ...parts) => [`## ${title} ${index}`, `\`${route}\``, TEXT, ...parts];
  return [
    `## Tin${index} object\n\n### Attributes\n\n${fields}`,
    ...endpoint("List tins", `GET /tins${index}`, "### Query parameters", fields, example),
    ...endpoint("Add tin", `POST /tins${index}`, link, "### Body parameters", fields),
    ...endpoint("Edit tin", `PATCH /tins${index}/:id`, "### Body parameters", fields, example),
    ...endpoint("Drop tin", `DELETE /tins${index}/:id`, "Returns 204 No Content."),
  ].join("\n\n");
}

export function writeReference(folder, times, { onOnePage = false } = {}) {
  mkdirSync(folder, { recursive: true });
  const pages = Array.from({ length: RESOURCES * times }, (_, index) => `${resource(index)}\n`);
  for (const [index, page] of (onOnePage ? [pages.join("\n")] : pages).entries())
    writeFileSync(join(folder, `tin-${index}.md`), page);
  return folder;
}
