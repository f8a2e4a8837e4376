import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { read } from "../../../../generator/readers/dotnet/docfx/html.js";
import { withoutChaff } from "../../../../generator/readers/dotnet/docfx/html-chaff.js";
import { classic, modern, pagesOf, separate } from "../../../support/docfx-pages.js";
import { LIBRARY } from "../../../support/library.js";
import { ROOT } from "../../../support/project.js";
import { source } from "../../../support/source.js";

vi.mock("../../../../generator/readers/dotnet/docfx/html-chaff.js", { spy: true });

const LINK = '<a class="xref" href="Shop.Entity.html#Shop_Entity_Id">Entity.Id</a>';
const MODERN_LISTS = ["inheritedMembers", "derived", "extensionMethods"]
  .map((list) => `<dl class="typelist ${list}">\n<dt>More</dt>\n<dd>\n<div>${LINK}</div>\n</dd></dl>\n`)
  .join("");
const CLASSIC_LIST = `<div class="inheritedMembers">\n<h5>Inherited Members</h5>\n<div>\n${LINK}\n</div>\n</div>\n`;

const saved = readdirSync(join(ROOT, "input"))
  .filter((name) => name.endsWith(".html"))
  .map((name) => readFileSync(join(ROOT, "input", name), "utf8"));

test.each([
  ["modern", LIBRARY.map((type) => modern({ ...type, inherited: MODERN_LISTS }))],
  ["classic", LIBRARY.map((type) => classic(type).replace("<h6>", `${CLASSIC_LIST}<h6>`))],
  ["separate", Object.values(pagesOf(LIBRARY, separate))],
  ["saved", saved],
])("dropping the chaff changes no reading of the %s pages", (_form, pages) => {
  for (const page of pages) {
    expect(withoutChaff(page).length).toBeLessThan(page.length);
    const lean = read(source(page));
    vi.mocked(withoutChaff).mockImplementationOnce((article) => article);
    expect(read(source(page))).toEqual(lean);
    expect(withoutChaff).toHaveLastReturnedWith(expect.toSatisfy((kept) => page.includes(kept)));
    expect([...lean.types, ...(lean.parts ?? [])]).not.toEqual([]);
  }
});
