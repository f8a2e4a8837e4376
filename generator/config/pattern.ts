/** Whether a name fits a pattern, in which `*` stands for any characters and nothing else is special. */
export function matches(pattern: string, name: string): boolean {
  if (!pattern.includes("*")) return pattern === name;
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop() ?? "";
  if (!name.startsWith(first)) return false;
  let position = first.length;
  for (const part of middle) {
    const found = name.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return name.length - last.length >= position && name.endsWith(last);
}

/** Whether it is written as a method and a path, and so goes over routes. No source name is. */
export function isRoutePattern(pattern: string): boolean {
  return /^[A-Z*]+ [/*]/.test(pattern);
}

/** Whether a route's name fits, whatever either calls the path's parameters. */
export function matchesRoute(pattern: string, name: string): boolean {
  return isRoutePattern(pattern) && matches(withoutParameterNames(pattern), withoutParameterNames(name));
}

export function withoutParameterNames(route: string): string {
  return route.replace(/\{[^{}]+\}/g, "{}");
}
