// A small library with something of every kind, for tests that compare forms or ways of saving.
import { type } from "./docfx-pages.js";
import { property } from "./types.js";

export const LIBRARY = [
  type("Shop", "public abstract class Entity", [property("Guid Id", { summary: "The key." })]),
  type(
    "Shop",
    "public sealed class Order : Entity",
    [
      "public Order(string number, int? floor = null)",
      { code: "public const int Most = 9" },
      { code: "[JsonInclude]\npublic decimal Total", summary: "What is owed, in € or £." },
      property("string Number", { summary: "Printed on the label.", remarks: "Never reused." }),
      property('[JsonPropertyName("bill-to")]\nAddress? BillTo', { links: ["Shop.Billing.Address"] }),
      property("List<Order.Line> Lines", {
        links: ["System.Collections.Generic.List`1", "Shop.Order", "Shop.Order.Line"],
        value: "At least one.",
      }),
      property('[Obsolete("Use \\"Speed\\".")]\nbool? Rush', { summary: "Skips the queue." }),
      property("Speed Speed", { links: ["Shop.Speed"] }),
      property("Dictionary<string, int?[]> Properties"),
      "public static Order Empty { get; }",
      "protected string Secret { get; set; }",
      "public string this[int index] { get; }",
      "public void Cancel()",
      "public event EventHandler Paid",
    ],
    { summary: "One purchase.", ancestors: ["object", { shown: "Entity", links: ["Shop.Entity"] }] },
  ),
  type("Shop", "public class Order.Line", [property("required string SKU")]),
  type("Shop", "public class Page<T>", [property("IReadOnlyList<T> Items")]),
  type("Shop", "[JsonConverter(typeof(JsonStringEnumConverter))]\npublic enum Speed", [
    { code: "Fast = 1", summary: "Next day." },
    "Slow = 0",
  ]),
  type("Shop.Billing", "public record Address", [property("string Street")]),
];
