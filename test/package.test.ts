// The package as a user gets it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pagesOf } from "./support/docfx-pages.js";
import { execute, project, ROOT } from "./support/project.js";
import { inInput, model } from "./support/types.js";

test("the tarball holds a command and a typed library that work with only the declared dependencies", async () => {
  const app = project({
    ...inInput(pagesOf(model("Order", ["int Total"]))),
    "node_modules/docs2ts/.keep": "",
    "main.ts": `import { check, Docs2tsError, generate } from "docs2ts";
      declare const console: { log(text: string): void };
      const { summary } = await generate({ style: "interface" });
      const failure = await check({ input: "gone" }).catch((error) => error instanceof Docs2tsError && error.diagnostics[0]?.id);
      console.log(JSON.stringify([summary.types, (await check()).changes[0]?.kind, failure]));`,
  });
  const packed = await execute("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", app.folder], ROOT);
  await execute(
    "tar",
    ["-xzf", packed.stdout.trim().split("\n").at(-1), "-C", "node_modules/docs2ts", "--strip-components=1"],
    app.folder,
  );
  const { bin, dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  app.install(...Object.keys(dependencies));

  expect(await execute(app.path(`node_modules/docs2ts/${bin.docs2ts}`), ["generate"], app.folder)).toMatchObject({
    status: 0,
  });
  expect(await app.compile()).toEqual([]);
  expect(await app.run("main.js")).toEqual([1, "type", "missing-path"]);
});
