// Fields that no layout has found. On a page that gives other types, they would be lost without a word.
import type { AnyNode } from "domhandler";
import { componentOf } from "../../../markup/components.js";
import { flatText, isBlank, type Run, textIn } from "../../../markup/runs.js";
import { opensWithScalar } from "../../notation/scalars.js";
import type { Page, Section } from "../../section.js";
import { HIDING_COMPONENT, IMPORTS_SNIPPET, INCLUDES_FILE } from "../../vocabulary/lists.js";
import { OPENS_WITH_WORD } from "../../vocabulary/markers.js";
import { looseLabelIn } from "../labels.js";
import { itemsOf } from "../listings.js";

export function withUnreadFields(sections: Section[], { text }: Page): Section[] {
  const imports = text.matchAll(new RegExp(IMPORTS_SNIPPET, "gm"));
  const snippets = new Set(Array.from(imports, ([, name = ""]) => name.toLowerCase()));
  // Elsewhere a snippet is more likely a note.
  const hasSnippet = ({ title, prose }: Section): boolean =>
    prose.some((node) => snippets.has(componentOf(node)?.name ?? "")) && looseLabelIn(title)?.part !== undefined;
  const hides = (node: AnyNode): boolean => itemsOf(node).filter(isField).length > 1 || hasComponent(node);
  return sections.filter((section) => section.prose.some(hides) || hasSnippet(section));
}

/** "`id` (string)" and "**id**: `string`", but not "`text` - Text as it is". */
function isField(item: Run[]): boolean {
  const [name, ...rest] = item.filter((run) => !isBlank(run));
  if (!name || !(name.code || name.strong) || !/^[\w.$[\]-]+:?$/.test(name.text.trim())) return false;
  const after = flatText(rest).replace(/^[\s:–—-]+/, "");
  const isSetApart =
    after.startsWith("(") || rest.find(({ text }) => /\w/.test(text))?.code === true || /^\w+(?:[.,]|$)/.test(after);
  return isSetApart && (opensWithScalar(after.replace(/^\(\s*/, "")) || OPENS_WITH_WORD.test(after));
}

function hasComponent(node: AnyNode): boolean {
  return HIDING_COMPONENT.test(componentOf(node)?.name ?? "") || INCLUDES_FILE.test(textIn([node]));
}
