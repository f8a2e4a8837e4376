// Elements that do a heading's or a caption's job.
import { type Element, isTag } from "domhandler";
import { type Component, componentOf } from "../../markup/components.js";
import { flatText, runsOf, textIn } from "../../markup/runs.js";
import { ENDPOINT_COMPONENT, PART_COMPONENT, SECTION_COMPONENT } from "../vocabulary/lists.js";
import { withoutPermalink } from "./titles.js";

/** An element that holds all of one endpoint, or of one chapter. */
export interface Frame {
  title: string;
  /** The elements that give its routes. A chapter has none. */
  heads: Element[];
  content: Element[];
}

export function frameOf(element: Element): Frame | undefined {
  const children = element.children.filter(isTag);
  // Sphinx's httpdomain.
  if (element.name === "dl" && /(?:^| )http(?: |$)/.test(element.attribs.class ?? "")) {
    const heads = children.filter(({ name }) => name === "dt");
    const title = flatText(withoutPermalink(runsOf(heads.slice(0, 1))));
    return { title, heads, content: children.filter(({ name }) => name === "dd") };
  }
  const component = componentOf(element);
  const chapter = component && SECTION_COMPONENT.test(component.name) ? component.attribute("title") : undefined;
  if (chapter) return { title: chapter, heads: [], content: children };
  if (!component?.attribute("method") || !ENDPOINT_COMPONENT.test(component.name) || !children.some(componentOf))
    return undefined;
  const summary = children.find((child) => componentOf(child)?.name.endsWith("summary"));
  const title = component.attribute("summary") ?? component.attribute("title") ?? textIn(summary ? [summary] : []);
  return { title, heads: [element], content: children.filter((child) => child !== summary) };
}

/** What a component says of its content: `<Tab title="200">`, `<ResponseExample>`. */
export function captionOf({ name, attribute }: Component): string {
  const words = [PART_COMPONENT.exec(name)?.[1], ...["title", "label", "status", "httpcode"].map(attribute)];
  return words.filter(Boolean).join(" ");
}
