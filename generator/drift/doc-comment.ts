import type { ts as Ts } from "ts-morph";
import { WHITE_SPACE } from "../model/prose.js";

export interface DocComment {
  source?: string;
  /** The reason, or "" where there is none. */
  deprecated?: string;
  /** All else, on one line, as a formatter may wrap it anew. */
  text: string;
}

/** Reads back the doc comment before a node. We write each tag at the start of a line, and no other `@` there. */
export function docCommentOf(node: Ts.Node): DocComment {
  const leading = node.getSourceFile().text.slice(node.getFullStart(), node.getStart());
  const body = [...leading.matchAll(/\/\*\*([\s\S]*?)\*\//g)].at(-1)?.[1] ?? "";
  const comment: DocComment = { text: "" };
  for (const block of body.replace(/^[ \t]*(\* ?)?/gm, "").split(/^(?=@)/m)) {
    const flat = block
      .replace(WHITE_SPACE, " ")
      .replace(/(?<=\*)\\(?=\/)|\\(?=@)/g, "")
      .trim();
    if (block.startsWith("@source ")) comment.source = flat.slice("@source ".length);
    else if (/^@deprecated\b/.test(block)) comment.deprecated = flat.slice("@deprecated".length).trim();
    else comment.text = `${comment.text} ${flat}`.trim();
  }
  return comment;
}
