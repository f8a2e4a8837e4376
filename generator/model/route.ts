// How routes are named and told apart.
import type { Route } from "./endpoint.js";

const PARAMETER = /\{([^{}]+)\}/g;

/** "PATCH /v1/rooms/{id}". */
export function routeName({ method, path }: Route): string {
  return `${method.toUpperCase()} ${path}`;
}

export function isRouteName(name: string): boolean {
  return /^[A-Z]+ \//.test(name);
}

/** The same for routes that differ only in what they call their parameters, as a server can't tell those apart. */
export function routeKey({ method, path }: Route): string {
  return routeName({ method, path: path.replace(PARAMETER, "{}") });
}

/** In the order of the path, with repeats. */
export function parametersIn(path: string): string[] {
  return [...path.matchAll(PARAMETER)].map(([, name = ""]) => name);
}
