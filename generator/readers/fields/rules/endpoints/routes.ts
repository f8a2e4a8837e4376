// Which of the routes that a passage shows are its endpoint's own. Others are examples, or an index.
import { ancestryOf, type PlacedRoute, type Section } from "../../section.js";
import { OVER_ROUTES } from "../../vocabulary/endpoints.js";
import type { Passage, TopicRoute } from "../outline/topic.js";
import { fills, formsOf, isInstance, pathOf, queryIn } from "./paths.js";

/** An example of a route follows it closely, so no more routes than these are compared with it. */
export const LOOKED_BACK = 20;

export const isWhole = ({ methods, path }: PlacedRoute): boolean => methods.length > 0 && path !== undefined;

const hasParameters = ({ path = "" }: PlacedRoute): boolean => pathOf(path)?.includes("{") === true;

/** Whether the routes in a section's tables are an index. */
function hasIndex({ title, routes }: Section): boolean {
  const rows = routes.filter(({ row }) => row);
  return rows.length > 1 && (OVER_ROUTES.test(title) || rows.every(({ row }) => row === "linked") || rows.length > 4);
}

function ownRoutes(section: Section): PlacedRoute[] {
  return hasIndex(section) ? section.routes.filter(({ row }) => !row) : section.routes;
}

/** Whether a section gives a route of its own, or the method for one. */
export function hasRoute(section: Section): boolean {
  return ownRoutes(section).some(({ methods }) => methods.length > 0);
}

export function indexedRoutes(section: Section): TopicRoute[] {
  return hasIndex(section) ? section.routes.filter(({ row }) => row).flatMap(spelledOut) : [];
}

/** Without `takesExamples`, a route that only an example shows doesn't count. */
export function routesOf(passages: Passage[], takesExamples: boolean): TopicRoute[] {
  const shown = (isExample: boolean): PlacedRoute[] =>
    passages.flatMap(({ section, label }) =>
      label?.part === "response" || label?.part === "error"
        ? []
        : ownRoutes(section).filter(
            (route) =>
              isExample ===
              (label?.isExample === true ||
                route.inCommand === true ||
                (route.inMessage === true && !hasParameters(route))),
          ),
    );
  const stated = shown(false);
  // Where only the path is stated, an example tells the method.
  const pieces = stated.some(({ path }) => path) ? [...stated, ...shown(true).slice(0, 1)] : stated;
  const whole = stated.some(isWhole)
    ? stated.filter(isWhole).map((route) => withBase(route, passages))
    : joinedPieces(pieces, passages);
  const all = whole.length > 0 || !takesExamples ? whole : shown(true).filter(isWhole).slice(0, 1);
  const routes: TopicRoute[] = [];
  for (const route of all.flatMap(spelledOut)) {
    const repeats = ({ method, path }: TopicRoute): boolean =>
      method === route.method && (path === route.path || (!route.path.includes("{") && fills(route.path, path)));
    if (!isInstance(route.path) && !routes.slice(-LOOKED_BACK).some(repeats)) routes.push(route);
  }
  return routes;
}

function titledAbove(passage: Passage | undefined): PlacedRoute[] {
  return passage ? ancestryOf(passage.section).flatMap(({ routes }) => routes.filter(({ inTitle }) => inTitle)) : [];
}

/** "GET /{id}" below the heading "/tins" goes on from that. */
function withBase(route: PlacedRoute, [own]: Passage[]): PlacedRoute {
  const [base, path] = [titledAbove(own).find(({ methods }) => methods.length === 0), route].map((one) =>
    pathOf(one?.path ?? ""),
  );
  const isRelative =
    base && path && base !== "/" && /^\/(?:\{|$)/.test(path) && !path.includes(base.split("/")[1] ?? "");
  return isRelative ? { ...route, path: base + path.replace(/^\/$/, "") } : route;
}

/** A method and a path that are given apart. The path may be in a heading above. */
function joinedPieces(pieces: PlacedRoute[], [own]: Passage[]): PlacedRoute[] {
  const method = pieces.find(({ methods }) => methods.length > 0);
  const above = titledAbove(own);
  const path = [...pieces, ...above].find((piece) => piece.path)?.path;
  const methods = pieces.filter(({ after }) => after === method?.after).flatMap((piece) => piece.methods);
  return method && path ? [{ ...method, methods, path }] : [];
}

function spelledOut({ methods, path: written = "", line }: PlacedRoute): TopicRoute[] {
  const path = pathOf(written);
  return path === undefined
    ? []
    : methods.flatMap((method) => formsOf(path).map((one) => ({ method, path: one, query: queryIn(written), line })));
}

/** On a page that states its routes, a command is only an example, and makes no heading an endpoint's. */
export function withoutCommands(sections: Section[]): Section[] {
  const isStated = sections.some(({ routes }) =>
    routes.some((route) => isWhole(route) && !route.inCommand && !route.inMessage && !route.row),
  );
  for (const section of isStated ? sections : []) section.routes = section.routes.filter(({ inCommand }) => !inCommand);
  return sections;
}
