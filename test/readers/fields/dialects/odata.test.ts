import { expect, test } from "vitest";
import { lines, outline, read, table } from "../reading.js";

const page = (opening: string, ...rest: string[]): string =>
  lines(
    "# shopOrder resource type",
    opening,
    "## Methods",
    table("Method | Return Type | Description", "[Get](../api/get.md) | shopOrder | Reads it."),
    "## Properties",
    table(
      "Property | Type | Description",
      "at | Edm.TimeOfDay | When. Required.",
      "tags | Collection(String) | Words.",
      "weight | Single | How heavy.",
    ),
    "## Relationships",
    table("Relationship name | Type | Description", "lines | [line](line.md) collection | Things."),
    ...rest,
  );
const MEMBERS = "{ at?: string; tags?: string[]; weight?: number; lines?: ?line[] }";

test.each([
  ["Inherits from [baseItem](baseitem.md).", " extends ?BaseItem"],
  ['<!-- { "baseType": "microsoft.graph.baseItem" } -->', " extends ?BaseItem"],
  ['<!-- { "baseType": "microsoft.graph.entity" } -->', ""],
])("properties and relationships are one type, after %j", (opening, base) => {
  expect(outline(page(opening))).toEqual([`ShopOrder${base} ${MEMBERS}`]);
});

test("a request among the remarks is no endpoint, and one under a heading of its own is", () => {
  const request = (path: string): string => `\`\`\`http\nGET ${path}\n\`\`\``;
  const { types, endpoints } = read(page("", "## Remarks", request("/a"), "## List orders", request("/orders")));
  expect(types.map(({ source }) => source)).toEqual(["ShopOrder"]);
  expect(endpoints?.map(({ path }) => path)).toEqual(["/orders"]);
});
