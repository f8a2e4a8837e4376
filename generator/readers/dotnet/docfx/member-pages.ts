// DocFX's Markdown with a page for each member.

import type { ListedMember } from "../../../model/type-doc.js";
import { anchorOf, MEMBER_TITLE } from "./anchors.js";
import { holdsValues } from "./groups.js";
import { uidOfLink } from "./links.js";

/** A link under a group's heading on the type's page. */
export function listedMember(group: string | undefined, text: string): ListedMember[] {
  if (group === "constructors") return [{ name: "#ctor", role: "initializers" }];
  return holdsValues(group) && !/[\s([.]/.test(text) ? [{ name: text.replace(/^@/, ""), role: "property" }] : [];
}

export interface MemberPage {
  title: string;
  anchor: string;
  namespace?: string;
  path: string;
}

/** The uid of the page of a member that bears on its type's data. Undefined for any other, such as a method or an indexer. */
export function uidOfMemberPage({ title, anchor, namespace, path }: MemberPage): string | undefined {
  const name = nameIn(title);
  const end = name === undefined ? -1 : anchor.lastIndexOf(`_${anchorOf(name)}`);
  if (end < 0) return undefined;
  const owner = anchor.slice(0, end);
  // The file's name has the signs that the anchor lacks. Without it, a wrong owner shows as a missing one.
  const named = uidOfLink(path).slice(0, end);
  if (anchorOf(named) === owner) return `${named}.${name}*`;
  const prefix = namespace === undefined ? "" : `${namespace}.`;
  const type = owner.slice(prefix.length).replace(/_(\d+)(?=_|$)/g, "`$1");
  return `${prefix}${type.replaceAll("_", ".")}.${name}*`;
}

function nameIn(title: string): string | undefined {
  const [, kind, name = ""] = MEMBER_TITLE.exec(title) ?? [];
  if (kind === "Constructor") return "#ctor";
  if (kind === "Operator") return "op_Explicit";
  // Events have no heading on their type's page, and so may be listed as properties there.
  return kind === "Method" || /[[.]|^$/.test(name) ? undefined : name.replace(/^@/, "");
}
