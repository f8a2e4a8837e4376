import { posix, win32 } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { distinguished, fileNameOf, isPageFile } from "../../generator/fetch/folder/file-names.js";

test.each([
  ["api/Shop.Page-1.html", "api/Shop.Page-1.html"],
  ["api/Shop.Page%601.html", "api/Shop.Page`1.html"],
  ["api/Shop.Gr%C3%B6%C3%9Fe.html", "api/Shop.Größe.html"],
  ["api/Shop.Order", "api/Shop.Order.html"],
  ["api/", "api/index.html"],
])("%s is saved as %s", (path, file) => {
  expect(fileNameOf(path, true)).toBe(file);
});

test.each([
  "api/CON.html",
  "aux/Shop.html",
  "api/Nul.Reader.html",
  "api/..%2f..%2fShop.html",
  "api/..%5cShop.html",
  "C:/Shop.html",
  ".git/Shop.html",
  "api//Shop.html",
  "api/Shop%00.html",
  "Shop.html/Order.html",
  `api/${"Long".repeat(80)}.html`,
  `${"deep/".repeat(90)}Shop.html`,
])("%s gets a plain name with a hash", (path) => {
  expect(fileNameOf(path, true)).toMatch(/^_[\w.-]{1,100}-[0-9a-f]{12}\.html$/);
});

test("any path gives a file inside the folder, which the manifest accepts", () => {
  const hard = fc.constantFrom("/", "..", ".", "%2e", "%2f", "%5c", "\\", "%", "%ff", "con", ":", " ", ".html", "~1");
  const paths = fc.array(fc.oneof(hard, fc.string({ unit: "binary" }))).map((parts) => parts.join(""));
  fc.assert(
    fc.property(paths, fc.boolean(), (path, isHtml) => {
      const file = fileNameOf(path, isHtml);
      expect(isPageFile(file)).toBe(true);
      expect(posix.resolve("/in", file)).toMatch(/^\/in\/./);
      expect(win32.resolve("C:\\in", file)).toMatch(/^C:\\in\\./);
    }),
  );
});

test("names that differ only by case are told apart in the same way in any order", () => {
  const pages = [{ file: "Url.html" }, { file: "URL.html" }];
  const apart = distinguished(pages);
  expect(new Set(apart.map(({ file }) => file.toLowerCase())).size).toBe(2);
  expect(distinguished(pages.toReversed())).toEqual(apart.toReversed());
});
