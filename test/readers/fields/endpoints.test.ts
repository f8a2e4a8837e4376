// Endpoints: their routes, and which list is which part of them.
import { describe, expect, test } from "vitest";
import { json, lines, outline, read, table } from "./reading.js";

const NAME = table("Field | Type", "name | string");
const LIMIT = table("Field | Type", "limit | integer");
const routes = (...page: string[]) => read(lines(...page)).endpoints?.map(({ method, path }) => `${method} ${path}`);

describe("a route", () => {
  test.each([
    "`PUT /tins/:id`",
    "PUT https://api.example.com/tins/{id}?dry=true",
    "**Endpoint:** `PUT {{baseUrl}}/tins/{{id}}`",
    "**URL**: `/tins/<int:id>`\n\n**Method**: `PUT`",
    "### URL\n\n`/tins/[id]`\n\n### Method\n\nPUT",
    `### HTTP request\n${json("PUT /tins/:id HTTP/1.1", "http")}`,
    `${json("PUT /tins/:id", "")}\nExample:\n${json("PUT /tins/7", "")}`,
    table("Method | Path", "`PUT` | `/tins/:id`"),
    '<Route method="PUT">/tins/[\\{id\\}](#tin)</Route>',
    '<Endpoint method="put" path="/tins/{id}" />',
    '<div><i class="label">PUT</i><h6>/tins/&lt;id&gt;</h6></div>',
    '<mark style="color:orange;">`PUT`</mark> `https://api.example.com/tins/:id`',
    "### PUT /tins/:id",
    json("/tins/:id", 'curl title="PUT"'),
    '{{< endpoint "PUT" "/tins/:id" >}}',
    "### Method\n\n- `put`\n\n### Protocol\n\nHTTPS\n\n### Request URL\n\n- `{HOST}/tins/:id`",
    json('curl -H "Origin: https://example.org/a" \\\n  -X PUT "https://example.com/tins/{id}"', "sh"),
    `### URL\n\nhttps://example.com/tins/{id}\n\n### Example\n${json("curl -X PUT https://example.com/tins/7", "sh")}`,
  ])("%j", (body) => {
    expect(routes("## Update a tin", "", body)).toEqual(["put /tins/{id}"]);
  });

  test.each([
    ["in front matter", '---\ntitle: Update a tin\napi: "PUT https://example.com/tins/:id"\n---\n\nText.'],
    ["below a heading with its path", "## Tin [/tins/{id}]\n\n### Update [PUT]"],
    ["that goes on from the path above", "# /tins\n\n## PUT /{id}\n\n## Notes"],
    ["with its methods in a list", "# /tins/:id\n\n## Verbs\n\n- PUT - Changes it."],
  ])("%s", (_place, page) => {
    expect(routes(page)).toEqual(["put /tins/{id}"]);
  });

  test("may have several methods, and a part that can be left out", () => {
    expect(routes("## Hash", table("Method | Path", "`POST/PATCH` | `/hash(/:kind)`"))).toEqual([
      "post /hash",
      "post /hash/{kind}",
      "patch /hash",
      "patch /hash/{kind}",
    ]);
  });

  test("is not taken from a sentence, or from an example where the page states others", () => {
    const example = json("GET /tins/rye HTTP/1.1\nHost: example.com", "http");
    expect(routes("## List", "GET /tins", "", "First call `POST /login`.", "## Caching", example)).toEqual([
      "get /tins",
    ]);
    expect(routes("## Get a rye tin", example)).toEqual(["get /tins/rye"]);
  });

  test("of an index counts only on a page that describes none", () => {
    const index = lines(
      "## Methods",
      table("Task | Route", "[List](list.md) | `GET /tins`", "[Add](add.md) | `POST /tins`"),
    );
    expect(routes(index)).toEqual(["get /tins", "post /tins"]);
    expect(routes(index, "## List", "GET /v1/tins")).toEqual(["get /v1/tins"]);
  });

  test("with a method of the API's own is left out, with a note", () => {
    expect(outline(lines("## List keys", "LIST /keys", LIMIT))).toEqual([
      "ListKeys { limit: number }",
      "unknown-method at 2",
    ]);
  });
});

describe("a list", () => {
  test("is named after its endpoint, and its label says which part it is", () => {
    const page = lines(
      "## Update a tin",
      "PATCH /tins/:id",
      "###### Limitations",
      "###### Query",
      LIMIT,
      "###### Form data parameters",
      NAME,
      "###### Response",
      "- `id` (string)",
      "###### 404 Not Found",
      "- `message` (string)",
    );
    expect(outline(page)).toEqual([
      "UpdateTin { name: string }",
      "UpdateTin.Query { limit: number }",
      "UpdateTin.Response { id: string }",
      "UpdateTin.ErrorResponse { message: string }",
      "PATCH /tins/{id}, query @UpdateTin.Query, body @UpdateTin, 200 @UpdateTin.Response",
    ]);
    expect(read(page).endpoints?.[0]?.body?.mediaType).toBe("application/x-www-form-urlencoded");
  });

  test.each([
    ["GET", "query"],
    ["POST", "body"],
  ])("of plain parameters is a %s's %s, without those of the path", (method, part) => {
    const parameters = table("Parameter | Type | Required", "id | integer | yes", "name | string | no");
    expect(outline(lines("## Call", `${method} /tins/:id`, "### Parameters", parameters))).toEqual([
      "Call { name?: string }",
      `${method} /tins/{id}, id: number, ${part} ~@Call`,
    ]);
  });

  test("is split by a column that says where each field goes", () => {
    const rows = table("Name | In | Type", "token | header | string", "dry | query | boolean", "name | body | string");
    expect(outline(lines("## Add", "POST /tins", rows))).toEqual([
      "Add { name: string }",
      "Add.Query { dry: boolean }",
      "POST /tins, query @Add.Query, body @Add",
    ]);
  });

  test("is told by a caption or a sentence before it", () => {
    const page = lines(
      "## Add",
      "POST /tins",
      "",
      "**Request body**",
      "",
      "Send it as JSON.",
      NAME,
      "If it succeeds, it returns the following:",
      LIMIT,
    );
    expect(outline(page).at(-1)).toBe("POST /tins, body @Add, 200 @Add.Response");
  });

  test("may describe a field of an earlier one", () => {
    const page = lines(
      "## List",
      "GET /tins",
      "### Response",
      table("Field | Type", "tins | array"),
      "Each tin has:",
      NAME,
    );
    expect(outline(page).slice(0, 2)).toEqual([
      "List.Response { tins: @List.Response.tins[] }",
      "List.Response.tins { name: string }",
    ]);
  });

  test("nests by dots in a body, but not in a query", () => {
    const rows = table("Field | Type", "lid.width | number", "size[unit] | string");
    expect(outline(lines("## Add", "POST /tins", rows))[0]).toBe("Add { lid: @Add.lid; size: @Add.size }");
    expect(outline(lines("## List", "GET /tins", rows))[0]).toBe("List { lid.width: number; size: @List.size }");
  });

  test("requires nothing because another list marks its optional fields", () => {
    const marked = table("Field | Type", "a? | string", "b | string");
    const page = lines("## Add", "POST /tins", marked, "## Edit", "PATCH /tins", NAME);
    expect(outline(page).slice(0, 2)).toEqual(["Add { a?: string; b!: string }", "Edit { name: string }"]);
  });

  test("that has a namesake is an alternative to it", () => {
    const page = lines(
      "## Edit",
      "PUT /tins",
      "### Body (round)",
      NAME,
      "### Body (square)",
      table("Field | Type", "name | string", "side | number"),
    );
    expect(outline(page).at(-1)).toBe("PUT /tins, body @Edit | @Edit.Square");
  });
});

test("endpoints that share a heading or a name are kept apart", () => {
  expect(outline(lines("## Tins", "GET /tins", LIMIT, "POST /tins", NAME)).slice(2)).toEqual([
    "GET /tins, query ~@Tins",
    "POST /tins, body ~@PostTins",
  ]);
  expect(outline(lines("## Add", "POST /tins", NAME, "## Add", "POST /lids", LIMIT)).slice(0, 2)).toEqual([
    "Add.PostTins { name: string }",
    "Add.PostLids { limit: number }",
  ]);
});

test("a heading that shares its words with the endpoint before it is still an endpoint", () => {
  const page = lines(
    "## Update a tin",
    "### HTTP request",
    "PUT /tin",
    "## Delete a tin",
    "### HTTP request",
    "DELETE /tin",
    LIMIT,
  );
  expect(outline(page)).toEqual(["DeleteTin { limit: number }", "PUT /tin", "DELETE /tin, query ~@DeleteTin"]);
});

test.each([
  [
    "GitBook's blocks",
    `{% api-method method="post" host="https://example.com" path="/tins/:tin\\_id" %}
{% api-method-summary %}
Add a lid
{% endapi-method-summary %}
{% api-method-path-parameters %}
{% api-method-parameter name="tin\\_id" type="integer" required=true %}
{% endapi-method-parameter %}
{% endapi-method-path-parameters %}
{% api-method-body-parameters %}
{% api-method-parameter name="name" type="string" required=true %}
Its name.
{% endapi-method-parameter %}
{% endapi-method-body-parameters %}
{% endapi-method %}`,
  ],
  [
    "GitBook's later blocks",
    `{% swagger method="post" path="/tins/{tin_id}" summary="Add a lid" %}
{% swagger-parameter in="path" name="tin_id" type="integer" %}
{% endswagger-parameter %}
{% swagger-parameter in="body" name="name" type="string" required="true" %}
{% endswagger-parameter %}
{% endswagger %}`,
  ],
  [
    "Mintlify's components",
    `## Add a lid\n\nPOST /tins/:tin_id\n\n<ParamField path="tin_id" type="integer" />\n<ParamField header="Token" type="string" />\n<ParamField body="name" type="string" required />`,
  ],
  [
    "API Blueprint",
    "# Lids [/tins/{tin_id}]\n\n## Add a lid [POST]\n\n+ Parameters\n    + tin_id: 7 (number)\n\n+ Request (application/json)\n    + Attributes (object)\n        + name (string, required)",
  ],
  [
    "a route as a subtitle",
    `# Add a lid\n\n## Method\n\n#### POST /tins/:tin_id\n\n## Concept\n\n## Parameters\n\n### Required\n${table("Field | Type", "tin_id | integer", "name | string")}`,
  ],
  [
    "Sphinx's httpdomain",
    `<h1>Add a lid</h1><dl class="http post"><dt>POST /tins/(int: tin_id)</dt><dd><dl class="field-list">
<dt>Parameters:</dt><dd><p><strong>tin_id</strong> (<em>int</em>) – The tin.</p></dd>
<dt>Request JSON Object:</dt><dd><ul><li><p><strong>name</strong> (<em>string</em>) – Its name. <em>Required</em></p></li></ul></dd>
<dt>Status Codes:</dt><dd><ul><li><a href="#x">200 OK</a> – Added</li></ul></dd></dl></dd></dl>`,
  ],
])("%s", (_style, body) => {
  expect(outline(lines(body)).map((line) => line.replace("PostTins", "AddLid").replace("~", ""))).toEqual([
    "AddLid { name!: string }",
    "POST /tins/{tin_id}, tin_id: number, body @AddLid",
  ]);
});

test.each([
  ["Returns a [tin](#tin) object.", "200 @Tin"],
  ["Returns a list of Tin objects.", "200 @Tin[]"],
  ["**Returns:** Array of [Tin](#tin)", "200 @Tin[]"],
  ["If successful, it returns a `201 Created` response code and a [Tin](#tin).", "201 @Tin"],
  ["Returns a 204 empty response.", "204 void"],
  ["Returns a list of [tin](#tin) IDs.", undefined],
  ["If it is missing, returns a [Tin](#tin) of rye.", undefined],
  ["Returns the weight of a [Tin](#tin).", undefined],
])("the sentence %j", (sentence, response) => {
  const page = lines("## Tin", NAME, "## Call", "GET /tins", "", sentence);
  expect(outline(page).at(-1)).toBe(["GET /tins", response].filter(Boolean).join(", "));
});

test("a sentence may name the body", () => {
  const page = lines(
    "## Tin",
    NAME,
    "## Add",
    "POST /tins",
    "",
    "In the request body, supply a JSON representation of a [Tin](#tin).",
  );
  expect(outline(page).at(-1)).toBe("POST /tins, body @Tin");
});
