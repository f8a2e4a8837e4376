// Where a page gives an endpoint's method and path: in a line of its own, a code block, a table or a component.
import { type AnyNode, isTag } from "domhandler";
import { isNamed } from "../../markup/blocks.js";
import { componentOf } from "../../markup/components.js";
import { inside, outermost, rawText } from "../../markup/html.js";
import { linesOf, runsOf, textIn } from "../../markup/runs.js";
import type { RouteText } from "../record.js";
import { COMMON_VERB, METHOD_LIST, OF_A_ROUTE, OVER_ROUTES } from "../vocabulary/endpoints.js";
import { normalLabel } from "../vocabulary/labels.js";

const ADDRESS = String.raw`(?:https?:\/\/|\{\{?[\w.-]+\}\}?|<[\w .-]+>|\[\w+\]|\$\{?\w+\}?|[\w-]+(?:\.[\w-]+)*)?\/(?:<[\w :-]+>|\{[\w -]+\}|[^\s])*|https?:\/\/\S+`;
const ROUTE = new RegExp(
  String.raw`^(?:(.{0,30}?)[\s:：]+)??[[(]?(${METHOD_LIST})[\])]?[\s:|–—-]*(${ADDRESS})(?: HTTP\/[\d.]+)?$`,
  "i",
);
const ROUTE_REVERSED = new RegExp(String.raw`^(${ADDRESS})[\s:|–—-]+[[(]?(${METHOD_LIST})[\])]?$`);
const PIECE = new RegExp(String.raw`^(?:(.{0,30}?)[\s:：]+)??(?:(${METHOD_LIST})|(${ADDRESS}))$`);
const IN_TITLE = new RegExp(
  String.raw`(?:^|[\s[(])(${METHOD_LIST})[\])]?[\s:|–—-]*(\/(?:[(<]\w+: \w+[)>]|\S)*|https?:\/\/\S+|(?<=^[A-Z]+ )\w+\/\S+)`,
);
const PIECE_IN_TITLE = new RegExp(String.raw`^(${METHOD_LIST})$|[[(](${METHOD_LIST})[\])]|(?:^|\[)(\/[^\s\]]*)\]?$`);
const ONLY_METHODS = new RegExp(`^${METHOD_LIST}$`);
const DESCRIBED_METHOD = new RegExp(`^(${METHOD_LIST}) ?[-–—:] [A-Z]`);
const IN_LOWER_CASE = new RegExp(`^(?:${COMMON_VERB.toLowerCase()})$`);
/** The protocol may be noted behind it. */
const AFTER_LABEL = new RegExp(`(?<=[:：] ?)(${COMMON_VERB})(?: ?[(（]https?[)）])?$`, "i");
const BEFORE_ROUTE = new RegExp(String.raw` (?=(?:${COMMON_VERB}) |(?:Method|URL|Path|Endpoint) ?:|[^\s：]{2,8}：)`);
const LONGEST = 400;

const methodsIn = (text: string): string[] => text.toUpperCase().split(/ ?(?:[,/|]|\bOR\b) ?/);

const isLabel = (text = ""): boolean => OF_A_ROUTE.test(normalLabel(text));

/** A line may give a whole route, or only its method or its path. */
function routeInLine(line: string): RouteText | undefined {
  if (line.length > LONGEST) return undefined;
  if (ONLY_METHODS.test(line) || IN_LOWER_CASE.test(line)) return { methods: methodsIn(line) };
  const [, label, methods, path] = ROUTE.exec(line) ?? [];
  // "Get a/b" is prose.
  const isPath = methods === methods?.toUpperCase() || /^(?:\/|http)/.test(path ?? "");
  if (methods && isLabel(label) && isPath) return { methods: methodsIn(methods), path };
  const described = DESCRIBED_METHOD.exec(line)?.[1];
  if (described) return { methods: methodsIn(described) };
  const [, before, after] = ROUTE_REVERSED.exec(line) ?? [];
  if (after) return { methods: methodsIn(after), path: before };
  const [piece, name, method, address] =
    PIECE.exec(line.replace(AFTER_LABEL, (_all, word: string) => word.toUpperCase())) ?? [];
  return piece && isLabel(name) ? { methods: method ? methodsIn(method) : [], path: address } : undefined;
}

export function routeInTitle(title: string): RouteText | undefined {
  if (title.length > LONGEST) return undefined;
  const [, methods, path] = IN_TITLE.exec(title) ?? [];
  if (methods)
    return { methods: methodsIn(methods), path: /[[(]/.test(path ?? "") ? path : path?.replace(/[\])]$/, "") };
  const [piece, alone, noted, address] = PIECE_IN_TITLE.exec(title) ?? [];
  const method = alone ?? noted;
  return piece ? { methods: method ? methodsIn(method) : [], path: address } : routeInLine(title);
}

export function routesIn(node: AnyNode): RouteText[] {
  const component = componentOf(node);
  const method = component?.attribute("method");
  if (component && method) {
    const path = ["path", "url", "endpoint", "route", "uri"].map(component.attribute).find(Boolean);
    const isListed = node.parent !== null && OVER_ROUTES.test(componentOf(node.parent)?.name ?? "");
    return [
      {
        methods: methodsIn(method),
        path: path ?? (/^\S*\/\S*$/.test(textIn([node])) ? textIn([node]) : undefined),
        ...(isListed && { row: "linked" as const }),
      },
    ];
  }
  const positional =
    component?.attribute("1") && routeInLine(`${component.attribute("0")} ${component.attribute("1")}`);
  if (positional) return [positional];
  const called = isNamed(node, /^pre$/) ? routeInCommand(rawText(node).slice(0, 10 * LONGEST)) : undefined;
  if (called) return [called];
  if (isNamed(node, /^table$/)) return outermost(node, "tr").flatMap((row) => routesInRow(row.children.filter(isTag)));
  if (isNamed(node, /^pre$/)) {
    // Headers or a body may follow, and a path in those is none of the endpoint's.
    const lines = rawText(node)
      .slice(0, 10 * LONGEST)
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => !/^(?:#|\/\/|$)/.test(line));
    // A fence's title may be the method.
    const titled = /\btitle="([A-Z]+)"/.exec(inside(node, "code")[0]?.attribs.title ?? "")?.[1];
    const routes = [...(titled ? [titled] : []), ...lines].map(routeInLine);
    const end = routes.indexOf(undefined);
    const isMessage = /^[A-Z][\w-]+: /.test(lines[end] ?? "");
    return routes
      .slice(0, end < 0 ? undefined : end)
      .flatMap((route) => (route ? { ...route, ...(isMessage && { inMessage: true as const }) } : []));
  }
  // Markdown may give a paragraph a class: `{.route}`.
  const tidied = (line: string): string => line.replace(/\s+/g, " ").replace(/ \{:? ?[.#][\w-]+ ?\}$/, "");
  return linesOf(runsOf([node])).flatMap((line) => routeInLine(tidied(line)) ?? routesSideBySide(line));
}

function routeInCommand(block: string): RouteText | undefined {
  const text = /^[ \t]*(?:[$>] )?curl\s.*/ms.exec(block)?.[0];
  if (text === undefined) return undefined;
  // An address in a header or in the data is not the one that is called.
  const own = text.replace(
    /\s(?:-[Hdu]|--(?:header|data[\w-]*|json|form))[\s=]+(?:'[^']*'|"(?:[^"\\]|\\.)*"|\S+)/gs,
    " ",
  );
  const path = /\s["']?((?:https?:\/\/|\$\{?\w+\}?\/)[^\s"'\\]+)/.exec(own)?.[1];
  const stated = /\s(?:-X|--request)[\s=]*["']?([A-Za-z]+)/.exec(own)?.[1]?.toUpperCase();
  const sends = /\s(?:-[dF]|--(?:data[\w-]*|json|form))\b/.test(text) && !/\s(?:-G|--get)\b/.test(own);
  return path ? { methods: [stated ?? (sends ? "POST" : "GET")], path, inCommand: true } : undefined;
}

/** Markdown joins lines that the author wrote one below the other. */
function routesSideBySide(line: string): RouteText[] {
  const parts = line.length > 10 * LONGEST ? [] : line.split(BEFORE_ROUTE);
  const routes = parts.map((part) => routeInLine(part.trim()));
  return parts.length > 1 && routes.every((route) => route !== undefined) ? routes : [];
}

function routesInRow(cells: AnyNode[]): RouteText[] {
  const found = cells.flatMap((cell) => routeInLine(textIn([cell])) ?? []);
  const methods = found.flatMap((route) => route.methods);
  const path = found.find((route) => route.path)?.path;
  const isLinked = runsOf(cells).some(
    ({ href }) => href?.startsWith("#") || /^[^:]*\.(?:mdx?|html)\b/.test(href ?? ""),
  );
  if (methods.length > 0 && path) return [{ methods, path, row: isLinked ? "linked" : "plain" }];
  // A table may have a row for the method and one for the path.
  const isAddress = /^https?:/.test(found[0]?.path ?? "") && textIn(cells).startsWith("http");
  return isAddress || (cells.length === 2 && isLabel(textIn(cells.slice(0, 1)))) ? found : [];
}
