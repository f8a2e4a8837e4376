import { expect, test } from "vitest";
import { lines, outline, propertyOf, read } from "../reading.js";

const ORDER = lines(
  "---\ntitle: Order\n---",
  '`apiVersion: v1`\n\n`import "k8s.io/api/core/v1"`',
  "## Order {#Order}",
  "- **apiVersion**: v1\n\n- **kind**: Order\n",
  '- **metadata** (<a href="{{< ref "../common/object-meta#ObjectMeta" >}}">ObjectMeta</a>)\n',
  "### Contents",
  "- **lines** ([]Line), required\n\n  *Patch strategy: merge*\n\n  What is bought.\n",
  '  <a name="Line"></a>\n  *Line is one thing, as told by events.*\n',
  "  - **lines.sku** (string)\n\n    Required.\n",
  "  - **lines.limits** (map[string]Quantity)\n",
  '  - **lines.at** (Time)\n\n    <a name="Time"></a>\n    *Time is a wrapper.*\n',
  "## Operations {#Operations}",
  "### `get` read it",
  "- **name** (*in path*): string, required",
);

test("types are headings or stand in brackets, and operations are left out", () => {
  expect(outline(ORDER)).toEqual([
    'core/v1.Order { apiVersion?: "v1"; kind?: "Order"; metadata?: ?ObjectMeta; lines!: @core/v1.Line[] }',
    "core/v1.Line { sku?: string; limits?: map<number | string>; at?: string }",
  ]);
});

test("lines in italics are not the field's description", () => {
  expect(propertyOf(ORDER, "lines")?.description.summary).toBe("What is bought.");
  expect(read(ORDER).types[1]?.description.summary).toBe("Line is one thing, as told by events.");
});

test("a common definition has its fields below its title, and its scope in its import", () => {
  const page = lines(
    "---\ntitle: Owner\n---",
    '`import "k8s.io/apimachinery/pkg/apis/meta/v1"`\n',
    "- **uid** (string)",
  );
  expect(outline(page)).toEqual(["meta/v1.Owner { uid?: string }"]);
});

test("a resource that is shown again has its literals too", () => {
  const page = lines(
    '`apiVersion: shop.io/v1`\n\n`import "shop.io/api/v1"`',
    "## Cart",
    "- **apiVersion** (string)\n- **kind** (string)\n- **metadata** ([ObjectMeta](meta#ObjectMeta))",
  );
  expect(outline(page)).toEqual([
    'shop.io/v1.Cart { apiVersion?: "shop.io/v1"; kind?: "Cart"; metadata?: ?ObjectMeta }',
  ]);
});
