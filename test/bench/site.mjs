// What the benchmark reads: a real SDK's pages and the same types as OpenAPI where they are at hand, else made-up ones.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { classic, modern, type } from "../support/docfx-pages.js";

const TYPES = 3931;
const RESOURCES = 699;

/** `corpus` holds kubernetes/pages.tar.gz and kubernetes/openapi.json.gz. */
export function prepareSite(corpus, folder) {
  const archive = join(corpus, "kubernetes/pages.tar.gz");
  const pages = join(folder, "pages");
  if (!existsSync(archive)) return { name: "a synthetic site", pages, openapi: synthesise(pages, modern) };
  execFileSync("tar", ["-xzf", archive, "-C", folder]);
  const openapi = JSON.parse(gunzipSync(readFileSync(join(corpus, "kubernetes/openapi.json.gz"))).toString());
  return { name: "the Kubernetes set", pages, openapi };
}

/** One SDK in the modern and in the classic template. `corpus` holds docker/pages.tar.gz. */
export function prepareTemplates(corpus, folder) {
  const archive = join(corpus, "docker/pages.tar.gz");
  const at = (name) => join(folder, name);
  mkdirSync(folder);
  if (existsSync(archive)) {
    execFileSync("tar", ["-xzf", archive, "-C", folder, "pages/modern", "pages/classic"]);
    for (const template of ["modern", "classic"]) copies(at(`pages/${template}`), at(template), "Docker", 20);
  } else {
    synthesise(at("modern"), modern);
    synthesise(at("classic"), classic);
  }
  return { modern: at("modern"), classic: at("classic") };
}

/** SDKs side by side. Each has its own namespace and wording, so none can be read from memory of another. */
export function copies(pages, folder, sdk, count) {
  mkdirSync(folder);
  for (const name of readdirSync(pages)) {
    const text = readFileSync(join(pages, name), "utf8");
    for (let copy = 0; copy < count; copy++) {
      const page = text
        .replace(new RegExp(`(?<=Pulumi[._])${sdk}`, "g"), `${sdk}${copy}`)
        .replaceAll(`>${sdk}<`, `>${sdk}${copy}<`)
        .replaceAll("<p>", `<p>In SDK ${copy}: `);
      writeFileSync(join(folder, `${copy}-${name}`), page);
    }
  }
  return folder;
}

const WORDS = "node pod volume policy claim port label status rule path limit owner target scope source window".split(
  " ",
);
const INHERITED = `<dl class="typelist inheritedMembers">\n<dt>Inherited Members</dt>\n<dd>\n${'<div><a class="xref" href="https://learn.microsoft.com/dotnet/api/system.object.equals">object.Equals(object)</a></div>\n'.repeat(8)}</dd></dl>\n`;

/** As many pages, types and properties as the real set has, with a like share of repeated descriptions. */
function synthesise(folder, template) {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const sentences = Array.from(
    { length: 3500 },
    () => `${Array.from({ length: 10 + below(40) }, () => WORDS[below(WORDS.length)]).join(" ")}.`,
  );
  const namespaceOf = (index) => `Pulumi.Kubernetes.Types.Group${Math.floor(index / 29)}`;
  const uidOf = (index) => `${namespaceOf(index)}.Thing${index}Args`;
  const schemas = {};
  mkdirSync(folder);
  for (let index = 0; index < TYPES + RESOURCES; index++) {
    const description = sentences[below(sentences.length)];
    const fields = Array.from({ length: 1 + below(7) }, (_, position) => {
      // A type refers to others of its namespace, or of the first, which all share.
      const home = below(4) === 0 ? 0 : index - (index % 29);
      const other = below(3) === 0 ? (home + below(29)) % TYPES : undefined;
      return {
        name: `${WORDS[below(WORDS.length)]}${position}`,
        other,
        description: sentences[below(sentences.length)],
      };
    });
    const members = fields.map(({ name, other, description: summary }) => ({
      code: `[Input("${name}", false, false)]\npublic Input<${other === undefined ? "string" : `Thing${other}Args`}>? The${name} { get; set; }`,
      links: other === undefined ? [] : [uidOf(other)],
      summary,
    }));
    const base = index < TYPES ? "ResourceArgs" : "CustomResource";
    const name = `Thing${index}Args`;
    const all = [`public ${name}()`, `public static ${name} Empty { get; }`, ...members];
    const more = { summary: description, ancestors: ["object", base], inherited: INHERITED };
    const page = template(type(namespaceOf(index), `public class ${name} : ${base}`, all, more));
    writeFileSync(
      join(folder, `${uidOf(index)}.html`),
      page.replace("<body>", `<body>\n${"<nav>  </nav>\n".repeat(300)}`),
    );
    const schemaOf = ({ other, description }) =>
      other === undefined
        ? { type: "string", description }
        : { $ref: `#/components/schemas/${uidOf(other)}`, description };
    if (index < TYPES)
      schemas[uidOf(index)] = {
        type: "object",
        description,
        properties: Object.fromEntries(fields.map((field) => [field.name, schemaOf(field)])),
      };
  }
  return { openapi: "3.0.3", info: { title: "Synthetic", version: "1" }, paths: {}, components: { schemas } };
}
