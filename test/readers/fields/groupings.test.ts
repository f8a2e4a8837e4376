// Fields that are grouped by a column or a component, where other pages have a mark or a heading.
import { describe, expect, test } from "vitest";
import { lines, outline, table } from "./reading.js";

const parcel = (...parts: string[]): string[] => outline(lines("## Parcel", ...parts));

describe("a further column of names", () => {
  test.each([
    ["Field |   | Type", " "],
    ["Field | Sub field | Type", "-"],
  ])("nests below %s", (header, gap) => {
    const rows = [`id | ${gap} | string`, `sender | ${gap} | object`, `${gap} | city | string`, `kilos | ${gap} | int`];
    expect(parcel(table(header, ...rows))).toEqual([
      "Parcel { id: string; sender: @Parcel.sender; kilos: number }",
      "Parcel.sender { city: string }",
    ]);
  });

  test("nests in a parent that only spans its children's rows", () => {
    const page = lines(
      "<h2>Parcel</h2>",
      '<table><tr><th colspan="2">Field</th><th>Type</th></tr>',
      '<tr><td colspan="2">id</td><td>string</td></tr>',
      '<tr><td rowspan="2">sender</td><td>city</td><td>string</td></tr>',
      "<tr><td>zip</td><td>integer</td></tr></table>",
    );
    expect(outline(page)).toEqual([
      "Parcel { id: string; sender: @Parcel.sender }",
      "Parcel.sender { city: string; zip: number }",
    ]);
  });

  test("is none if every row fills both", () => {
    expect(parcel(table("Field |   | Type", "id | ident | string", "weight | kilos | number"))).toEqual([
      "Parcel { id: string; weight: number }",
    ]);
  });
});

describe("components", () => {
  const section = (title: string, ...parts: string[]) =>
    lines(`<Section title="${title}">`, "", ...parts, "", "</Section>");
  const page = (...parts: string[]) => outline(lines("---", "title: Reference", "---", "", ...parts));

  test("a section's title is a heading", () => {
    expect(
      page(
        section("Parcel", '<Attribute name="id" type="string" />'),
        section("Depot", '<Attribute name="city" type="string" />'),
      ),
    ).toEqual(["Parcel { id: string }", "Depot { city: string }"]);
  });

  test("a list of endpoints is an index, and takes no field for its paths", () => {
    const index = ["/parcels", "/parcels/:id"].map((path) => `<Endpoint method="GET" path="${path}" />`);
    const fields = ['<Attribute name="id" type="string" />', '<Attribute name="kilos" type="number" />'];
    expect(
      page(
        section("Parcel", "<Endpoints>", ...index, "</Endpoints>", "", "### Attributes", "", ...fields),
        section("Get a parcel", '<Endpoint method="GET" path="/parcels/:id" />'),
      ),
    ).toEqual(["Parcel { id: string; kilos: number }", "GET /parcels/{id}"]);
  });

  test("an accordion only groups a response's fields", () => {
    const grouped = lines(
      ...["---", "title: Get parcel", "api: GET /parcel", "---", ""],
      ...['<ResponseField name="id" type="string" />', ""],
      ...['<Accordion title="Tracking">', '<ResponseField name="depot" type="string" />', "</Accordion>"],
    );
    expect(outline(grouped)).toEqual([
      "GetParcel.Response { id: string; depot?: string }",
      "GET /parcel, 200 @GetParcel.Response",
    ]);
  });
});

test("names that all lead elsewhere, without types, are an index", () => {
  expect(parcel("", "Fields:", "", "- [id](#id)", "- [weight](#weight)")).toEqual([]);
});
