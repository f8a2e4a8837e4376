// Cuts a page's parts into a section for each heading with a uid.

import type { AnyNode } from "domhandler";
import { GROUP_IDS } from "./groups.js";
import type { Heading, Part, Row } from "./html-parts.js";

export interface UidSection {
  heading: Heading;
  uid: string;
  /** The id of the last group heading, such as "properties". */
  group?: string;
  parts: Part[];
  /** Examples have no wrapper: they run from their heading to the template's next one. */
  examples: AnyNode[];
  /** The rows of tables under a group heading: an enum's members, or members that have pages of their own. */
  grouped: { group: string; row: Row }[];
}

const OTHER_HEADINGS = new Set(["seealso", "implements", "extensionmethods"]);

/** `pageUid` stands in where a theme's title has no uid of its own. */
export function uidSectionsOf(parts: Part[], pageUid: string | undefined): UidSection[] {
  const sections: UidSection[] = [];
  let section: UidSection | undefined;
  let group: string | undefined;
  let inExamples = false;
  const addContent = (part: Part, node: AnyNode): void =>
    void (inExamples ? section?.examples.push(node) : section?.parts.push(part));

  for (const part of parts) {
    if (part.kind === "heading") {
      const { id = "", level, node } = part;
      const uid = part.uid ?? (level === 1 && !section ? pageUid : undefined);
      if (node && !uid && !GROUP_IDS.has(id) && !OTHER_HEADINGS.has(id)) {
        addContent({ kind: "loose", node }, node);
        continue;
      }
      inExamples = !uid && id.endsWith("_examples");
      if (uid && level === 1) group = undefined;
      if (uid) {
        section = { heading: part, uid, group, parts: [], examples: [], grouped: [] };
        sections.push(section);
      } else if (GROUP_IDS.has(id)) group = id;
    } else if (part.kind === "table" && group !== undefined && section?.heading.level === 1) {
      for (const row of part.rows()) section.grouped.push({ group, row });
    } else if ("node" in part && part.node) addContent(part, part.node);
    else section?.parts.push(part);
  }
  return sections;
}
