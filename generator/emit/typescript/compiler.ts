// ts-morph and its TypeScript. Loading them takes longer than a cached run does, so this module is imported on demand.
import { createRequire } from "node:module";
import type * as TsMorph from "ts-morph";

/** Required, as importing a CommonJS module makes Node scan its text for exports first. */
export const morph: typeof TsMorph = createRequire(import.meta.url)("ts-morph");
export const { ts } = morph;

let project: TsMorph.Project | undefined;
const PRINTED = Symbol("printed");

/**
 * The text that ts-morph prints for these statements. It would go on to parse that text, which takes twice as long
 * as printing and which we have no use for, so a last statement takes the text from the writer and leaves.
 */
export function printStatements(statements: (TsMorph.StatementStructures | string)[]): string {
  project ??= new morph.Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    manipulationSettings: { indentationText: morph.IndentationText.TwoSpaces, newLineKind: morph.NewLineKind.LineFeed },
  });
  let text = "";
  const leave: TsMorph.WriterFunction = (writer) => {
    text = writer.toString();
    throw PRINTED;
  };
  try {
    project.createSourceFile("module.ts", { statements: [...statements, leave] });
  } catch (signal) {
    if (signal !== PRINTED) throw signal;
  }
  return `${text.trimEnd()}\n`;
}

/** Undefined for text with syntax errors. */
export function parseFile(text: string): TsMorph.ts.SourceFile | undefined {
  const file = ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest, true);
  const { parseDiagnostics } = file as unknown as { parseDiagnostics: unknown[] };
  return parseDiagnostics.length === 0 ? file : undefined;
}

/** Whether `text` is one type, with no comment or statement beside it. */
export function parsesAsType(text: string): boolean {
  const [statement, ...more] = parseFile(`type T = ${text}`)?.statements ?? [];
  return (
    statement !== undefined &&
    more.length === 0 &&
    ts.isTypeAliasDeclaration(statement) &&
    statement.type.getText() === text.trim()
  );
}
