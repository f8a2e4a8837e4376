// One heading may have several endpoints, or a type and then an endpoint. Each further one gets a section that its route names.
import { flatText } from "../../../markup/runs.js";
import { isTypedTable } from "../../record.js";
import type { PlacedRoute, Section } from "../../section.js";
import { OF_INPUT } from "../../vocabulary/endpoints.js";
import { plainWords } from "../../vocabulary/labels.js";
import { looseLabelIn } from "../labels.js";
import { fills, isInstance, pathOf } from "./paths.js";
import { isWhole, LOOKED_BACK } from "./routes.js";

export function cutAtRoutes(sections: Section[]): Section[] {
  const lastParts = new Map<Section | undefined, Section>();
  return sections.flatMap((section) => {
    // A label belongs to the route just above it.
    const above = lastParts.get(section.parent);
    if (above && looseLabelIn(section.title)) section.parent = above;
    const [own, ...others] = partsOf(section, startsIn(section));
    const last = others.at(-1);
    if (last) lastParts.set(section, last);
    // The sections below it know it as their parent.
    return [Object.assign(section, own), ...others];
  });
}

function startsIn(section: Section): PlacedRoute[] {
  const whole = section.routes.filter((route) => isWhole(route) && !route.row && !route.inCommand);
  return whole.filter((route, index) => {
    const earlier = whole.slice(Math.max(index - LOOKED_BACK, 0), index);
    const path = pathOf(route.path ?? "") ?? "";
    const last = earlier.at(-1);
    if (isInstance(path)) return false;
    if (!last) return followsType(route, section);
    const isRepeated = (one: PlacedRoute): boolean =>
      one.methods[0] === route.methods[0] && fills(path, pathOf(one.path ?? "") ?? "");
    return last.listings < route.listings && route.listings < section.listings.length && !earlier.some(isRepeated);
  });
}

/** Whether the table above a section's first route is the heading's own, and no list of that route's parameters. */
function followsType(route: PlacedRoute, { title, routes, listings: [first] }: Section): boolean {
  if (route.listings === 0 || route.inMessage || route !== routes[0] || first?.listing.kind !== "fields") return false;
  const words = plainWords(`${flatText(first.leadIn)} ${first.listing.labels[0]}`);
  return isTypedTable(first.listing) && !looseLabelIn(title) && !OF_INPUT.test(words);
}

function partsOf(section: Section, starts: PlacedRoute[]): Section[] {
  const bounds = [{ after: 0, listings: 0 }, ...starts];
  let taken = 0;
  return bounds.map(({ after, listings }, index): Section => {
    const next = bounds[index + 1];
    const start = starts[index - 1];
    const title = start && `${start.methods[0]} ${start.path}`;
    const from = taken;
    while (taken < section.routes.length && (!next || (section.routes[taken]?.after ?? 0) < next.after)) taken++;
    return {
      ...section,
      ...(title && { title, titleRuns: [{ text: title }], anchors: [], line: start.line }),
      prose: section.prose.slice(after, next?.after),
      listings: section.listings
        .slice(listings, next?.listings)
        .map((placed) => ({ ...placed, after: placed.after - after })),
      routes: section.routes.slice(from, taken).map((route) => ({
        ...route,
        after: route.after - after,
        ...(route === start && { inTitle: true as const }),
      })),
    };
  });
}
