// The schema-based generators. They are installed apart, so that they are no dependencies of the package.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGES = [
  "openapi-typescript@7.13.0",
  "json-schema-to-typescript@16.0.0",
  "quicktype-core@26.0.0",
  "typescript@5",
];

const SCRIPTS = {
  "json-schema.cjs": `
    const fs = require("node:fs");
    require("json-schema-to-typescript")
      .compile(JSON.parse(fs.readFileSync(process.argv[2], "utf8")), "All", { format: false, additionalProperties: false })
      .then((text) => fs.writeFileSync(process.argv[3], text));`,
  "quicktype.cjs": `
    const fs = require("node:fs");
    const { quicktype, InputData, JSONSchemaInput } = require("quicktype-core");
    const input = new JSONSchemaInput(undefined);
    input.addSource({ name: "All", schema: fs.readFileSync(process.argv[2], "utf8") }).then(async () => {
      const inputData = new InputData();
      inputData.addInput(input);
      const { lines } = await quicktype({ inputData, lang: "typescript", rendererOptions: { "just-types": "true" } });
      fs.writeFileSync(process.argv[3], lines.join("\\n"));
    });`,
};

/** Gives each peer's script, to run with node. */
export function installPeers(folder) {
  const marker = join(folder, PACKAGES.join("+"));
  if (!existsSync(marker)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), '{ "private": true }');
    execFileSync("npm", ["install", "--prefix", folder, "--silent", ...PACKAGES], {
      stdio: "inherit",
      shell: process.platform === "win32",
    });
    writeFileSync(marker, "");
  }
  for (const [name, script] of Object.entries(SCRIPTS)) writeFileSync(join(folder, name), script);
  return {
    openapiTypescript: join(folder, "node_modules/openapi-typescript/bin/cli.js"),
    jsonSchemaToTypescript: join(folder, "json-schema.cjs"),
    quicktype: join(folder, "quicktype.cjs"),
  };
}

/** The same types as one JSON Schema, whose root refers to each. */
export function asJsonSchema({ components: { schemas } }) {
  const properties = Object.fromEntries(
    Object.keys(schemas).map((name) => [name, { $ref: `#/components/schemas/${name}` }]),
  );
  return JSON.stringify({ type: "object", properties, definitions: schemas }).replaceAll(
    "#/components/schemas/",
    "#/definitions/",
  );
}
