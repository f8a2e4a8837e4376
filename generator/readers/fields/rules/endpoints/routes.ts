// Which of the routes that a passage shows are its endpoint's own. Others are examples, or an index.
import { ancestryOf, type PlacedRoute, type Section } from "../../section.js";
import { OVER_ROUTES } from "../../vocabulary/endpoints.js";
import type { Passage, TopicRoute } from "../outline/topic.js";
import { fills, formsOf, isInstance, pathOf } from "./paths.js";

const isWhole = ({ methods, path }: PlacedRoute): boolean => methods.length > 0 && path !== undefined;

const hasParameters = ({ path = "" }: PlacedRoute): boolean => pathOf(path)?.includes("{") === true;

function isIndex(route: PlacedRoute, { title, routes }: Section): boolean {
  const rows = routes.filter(({ row }) => row);
  return (
    route.row !== undefined &&
    rows.length > 1 &&
    (OVER_ROUTES.test(title) || rows.every(({ row }) => row === "linked") || rows.length > 4)
  );
}

/** Whether a section gives a route of its own, or the method for one. */
export function hasRoute(section: Section): boolean {
  return section.routes.some((route) => route.methods.length > 0 && !isIndex(route, section));
}

export function indexedRoutes(section: Section): TopicRoute[] {
  return section.routes.filter((route) => isIndex(route, section)).flatMap(spelledOut);
}

/** Without `takesExamples`, a route that only an example shows doesn't count. */
export function routesOf(passages: Passage[], takesExamples: boolean): TopicRoute[] {
  const shown = (isExample: boolean): PlacedRoute[] =>
    passages.flatMap(({ section, label }) =>
      label?.part === "response" || label?.part === "error"
        ? []
        : section.routes.filter(
            (route) =>
              !isIndex(route, section) &&
              isExample === (label?.isExample === true || (route.inMessage === true && !hasParameters(route))),
          ),
    );
  const stated = shown(false);
  const whole = stated.some(isWhole) ? stated.filter(isWhole) : joinedPieces(stated, passages);
  const all = whole.length > 0 || !takesExamples ? whole : shown(true).filter(isWhole).slice(0, 1);
  const routes: TopicRoute[] = [];
  for (const route of all.flatMap(spelledOut)) {
    const repeats = ({ method, path }: TopicRoute): boolean =>
      method === route.method && (path === route.path || (!route.path.includes("{") && fills(route.path, path)));
    if (!isInstance(route.path) && !routes.some(repeats)) routes.push(route);
  }
  return routes;
}

/** A method and a path that are given apart. The path may be in a heading above. */
function joinedPieces(pieces: PlacedRoute[], [own]: Passage[]): PlacedRoute[] {
  const method = pieces.find(({ methods }) => methods.length > 0);
  const above = own ? ancestryOf(own.section).flatMap(({ routes }) => routes.filter(({ inTitle }) => inTitle)) : [];
  const path = [...pieces, ...above].find((piece) => piece.path)?.path;
  const methods = pieces.filter(({ after }) => after === method?.after).flatMap((piece) => piece.methods);
  return method && path ? [{ ...method, methods, path }] : [];
}

function spelledOut({ methods, path: written = "", line }: PlacedRoute): TopicRoute[] {
  const path = pathOf(written);
  return path === undefined
    ? []
    : methods.flatMap((method) => formsOf(path).map((one) => ({ method, path: one, line })));
}

/** Where one heading has several endpoints, each with its lists, each gets a section that its route names. */
export function cutAtRoutes(sections: Section[]): Section[] {
  return sections.flatMap((section) => {
    const whole = section.routes.filter((route) => isWhole(route) && !route.row);
    const starts = whole.filter((route, index) => {
      const earlier = whole.slice(0, index);
      const path = pathOf(route.path ?? "") ?? "";
      const isNew = !earlier.some(
        (one) => one.methods[0] === route.methods[0] && fills(path, pathOf(one.path ?? "") ?? ""),
      );
      const last = earlier.at(-1);
      return (
        last && last.listings < route.listings && route.listings < section.listings.length && isNew && !isInstance(path)
      );
    });
    const bounds = [{ after: 0, listings: 0 }, ...starts];
    const parts = bounds.map(({ after, listings }, index): Section => {
      const next = bounds[index + 1];
      const start = starts[index - 1];
      const title = start && `${start.methods[0]} ${start.path}`;
      return {
        ...section,
        ...(title && { title, titleRuns: [{ text: title }], anchors: [], line: start.line }),
        prose: section.prose.slice(after, next?.after),
        listings: section.listings
          .slice(listings, next?.listings)
          .map((placed) => ({ ...placed, after: placed.after - after })),
        routes: section.routes
          .filter((route) => route.after >= after && route.after < (next?.after ?? Number.POSITIVE_INFINITY))
          .map((route) => ({
            ...route,
            after: route.after - after,
            ...(route === start && { inTitle: true as const }),
          })),
      };
    });
    // The sections below it know it as their parent.
    return [Object.assign(section, parts[0]), ...parts.slice(1)];
  });
}
