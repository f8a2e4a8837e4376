import { shortName } from "../../model/source-name.js";
import { parseDeclaration } from "./csharp/declaration.js";

/**
 * Which of an entry's code blocks is its declaration, in forms that don't mark it: examples are code blocks too.
 * It is the first that declares the name in the title; failing that, the first that looks like a signature.
 */
export function pickDeclaration<Code>(
  blocks: Code[],
  textOf: (block: Code) => string,
  title: string,
): Code | undefined {
  if (blocks.length < 2) return blocks[0];
  const words = new Set(title.split(/[^\p{L}\p{N}_]+/u));
  const declares = (block: Code): boolean => {
    const declaration = parseDeclaration(textOf(block));
    const isStatement = declaration?.kind === "field" && declaration.modifiers.length === 0;
    return declaration !== undefined && !isStatement && words.has(shortName(declaration.name));
  };
  return blocks.find(declares) ?? blocks.find((block) => /^(\[|public |protected )/.test(textOf(block))) ?? blocks[0];
}
