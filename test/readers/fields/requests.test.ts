// What an endpoint takes and returns, where its page says so only in passing.
import { describe, expect, test } from "vitest";
import { json, lines, outline, read, table } from "./reading.js";

const TIN = table("Field | Type", "name | string", "grams | integer");
const routes = (...page: string[]) => read(lines(...page)).endpoints?.map(({ method, path }) => `${method} ${path}`);
const endpoints = (...page: string[]) => outline(lines(...page)).filter((line) => /^[A-Z]+ \//.test(line));

describe("a path", () => {
  test.each([
    ["GET /api/2/tins", ["get /api/2/tins"]],
    ["GET /shelves/{id}/rows/1", ["get /shelves/{id}/rows/1"]],
    ["GET /tins/:id[.format]", ["get /tins/{id}"]],
    ["GET /v1/{name=tins/*}", ["get /v1/{name}"]],
    ["GET /tins[/{kind}][/{id}]", ["get /tins", "get /tins/{kind}", "get /tins/{kind}/{id}"]],
    ["GET /tins/*", []],
    ["> <badge>POST</badge> `/tin.create` {.route}", ["post /tin.create"]],
    ["请求方式：POST（HTTPS）\n\n请求地址：https://example.com/tins", ["post /tins"]],
  ])("%s", (line, wanted) => {
    expect(routes("## Tins", "", line)).toEqual(wanted);
  });

  test("for the caller is no example of the one before it", () => {
    expect(routes("## Read", json("GET /bakers/{id}\nGET /bakers/me", ""))).toEqual([
      "get /bakers/{id}",
      "get /bakers/me",
    ]);
  });

  test("names an endpoint in plain case", () => {
    expect(outline(lines("## 更新", "", "PUT /tins/TIN_ID", table("参数 | 类型", "name | string")))[0]).toBe(
      "PutTinsByTinId { name: string }",
    );
  });

  test("may name the query", () => {
    const [{ query }] = read(lines("## List", "", "GET /tins{?page,size}")).endpoints;
    expect(query.type.fields.map(({ name }) => name)).toEqual(["page", "size"]);
    expect(query.grounds.basis).toBe("inferred");
  });

  test.each([
    ["a changelog", "# Changelog\n\n## 2.0.0"],
    ["a guide to upgrading", "# Migrating to v2"],
  ])("in %s is no endpoint", (_kind, headings) => {
    expect(routes(headings, "", "DELETE /tins")).toEqual([]);
  });
});

describe("a body", () => {
  const body = (...more: string[]) => outline(lines("## Add", "", "POST /tins", "", "### Body", ...more));

  test("is a list where a sentence says so", () => {
    expect(body("This endpoint takes a JSON array of objects.", TIN)).toContain("POST /tins, body @Add[]");
  });

  test("is a list where the example is", () => {
    expect(body(TIN, json('[{ "name": "a", "grams": 1 }]'))).toContain("POST /tins, body ~@Add[]");
  });

  test("has the wrapper that the example shows", () => {
    const read = body(TIN, json('{ "tin": { "name": "a", "grams": 1 } }'));
    expect(read).toContain("Add.BodyEnvelope { tin?: @Add }");
    expect(read).toContain("POST /tins, body ~@Add.BodyEnvelope");
  });

  test("is what a DELETE takes where its example shows one", () => {
    const example = json('{ "name": "a", "grams": 1 }');
    expect(endpoints("## Drop", "", "DELETE /tins", "### Parameters", TIN, "### Example request", example)).toEqual([
      "DELETE /tins, body ~@Drop",
    ]);
  });

  test.each([
    ["Send it as multipart/form-data.", "multipart/form-data"],
    ["Send it as JSON or as multipart/form-data.", "application/json"],
  ])("after %j is %s", (sentence, mediaType) => {
    const page = lines("## Add", "", "POST /tins", "", sentence, "### Body", TIN);
    expect(read(page).endpoints[0].body.mediaType).toBe(mediaType);
  });

  test("is not what a webhook sends", () => {
    expect(endpoints("## Subscribe", "", "POST /hooks", "### Webhook payload", TIN)).toEqual(["POST /hooks"]);
  });

  test("is not the type above its route", () => {
    expect(outline(lines("## Tin", TIN, "POST /tins/clean"))).toEqual([
      "Tin { name: string; grams: number }",
      "POST /tins/clean",
    ]);
  });

  test("takes nothing from a list of kinds of field", () => {
    const kinds = lines(
      "#### 支持的字段类型",
      "",
      "**基础字段**：",
      "",
      "`Text` `Date`",
      "",
      "**进阶字段**：",
      "",
      "`Map` `Rank`",
    );
    expect(body(TIN, kinds)[0]).toBe("Add { name: string; grams: number }");
  });
});

test("rows that title a table's parts split it", () => {
  const parts = table("Field | Type", "**Query parameters** | ", "dry | boolean", "**Body** | ", "name | string");
  expect(endpoints("## Add", "", "POST /tins", parts)).toEqual(["POST /tins, query @Add.Query, body @Add"]);
});

test("labels after a component on a page without a title are its endpoint's", () => {
  const frame =
    '{% swagger path="/tins" method="get" summary="List" %}\n{% swagger-description %}\nAll.\n{% endswagger-description %}\n{% endswagger %}';
  expect(endpoints(frame, "", "## Returns", TIN)).toEqual(["GET /tins, 200 @List.Response"]);
});

test.each([
  ["Returns the [tin](#tin) as a PDF.", ["GET /tins"]],
  ["Returns a [tin](#tin) object, or null.", ["GET /tins, 200 @Tin | null"]],
  ["Returns a list of shelf [tin](#tin) objects.", ["GET /tins, 200 @Tin[]"]],
  ["Returns a [tin](#tin) object, or a 204 if there is none.", ["GET /tins, 200 @Tin", "GET /tins, 204 void"]],
])("%s", (sentence, wanted) => {
  expect(endpoints("## Tin", TIN, "## Read", "", "GET /tins", "", sentence)).toEqual(wanted);
});
