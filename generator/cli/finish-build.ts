// The last step of the build: what the compiler leaves undone.
import { chmodSync, writeFileSync } from "node:fs";
import { jsonSchema } from "../config/schema.js";

writeFileSync(new URL("../schema.json", import.meta.url), `${JSON.stringify(jsonSchema(), null, 2)}\n`);
// The compiler writes the command without leave to run it, which `npx docs2ts` in a checkout needs.
chmodSync(new URL("./main.js", import.meta.url), 0o755);
