// Headings repeat, and no list may be lost to another of the same name.
import { groupedBy } from "../../../../model/order.js";
import { typeNameOfRoute } from "../endpoints/paths.js";
import { qualifierIn } from "../headings.js";
import { rename, sourceOf, type Topic } from "./topic.js";

/** Each way gives a topic a fuller name, or none. The next is tried for those that are still alike. */
const WAYS: ((topic: Topic, index: number) => string | undefined)[] = [
  // "Create" may head a list in both "Invoices" and "Customers".
  ({ above, name }) => (above?.name ? `${above.name.replace(/.*\./, "")}.${name}` : undefined),
  ({ sections: [own], name }) => {
    const qualifier = qualifierIn(own?.title ?? "");
    return qualifier && `${name}.${qualifier}`;
  },
  ({ routes: [route], name }) => route && `${name}.${typeNameOfRoute(route.method, route.path)}`,
  ({ name }, index) => (index === 0 ? undefined : `${name}${index + 1}`),
];

/** What tells a second description of one type from another type. */
function contentOf({ fields, values, routes }: Topic): string {
  const names = fields.flatMap(({ list }) => list.records.map(({ name }) => name));
  return JSON.stringify([
    names,
    values.map(({ items }) => items.map(({ value }) => value)),
    routes.map(({ method, path }) => method + path),
  ]);
}

export function keepNamesakesApart(topics: Topic[]): void {
  for (const [step, way] of WAYS.entries()) {
    for (const all of groupedBy(topics, sourceOf).values()) {
      // One that is declared only where it is used takes no name from another.
      const [sure, spare] = [all.filter(({ onDemand }) => !onDemand), all.filter(({ onDemand }) => onDemand)];
      const namesakes = sure.length === 1 ? [...sure, ...spare] : all;
      const names = namesakes.map((topic, index) => (sure.length === 1 && index === 0 ? undefined : way(topic, index)));
      if (new Set(names).size === 1 || (step > 0 && new Set(namesakes.map(contentOf)).size === 1)) continue;
      for (const [index, topic] of namesakes.entries()) rename(topic, names[index] ?? topic.name);
    }
  }
}
