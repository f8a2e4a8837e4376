// ts-morph and its TypeScript. Loading them takes longer than a cached run does, so this module is imported on demand.
import { createRequire } from "node:module";
import type * as TsMorph from "ts-morph";

/** Required, as importing a CommonJS module makes Node scan its text for exports first. */
export const morph: typeof TsMorph = createRequire(import.meta.url)("ts-morph");
export const { ts } = morph;

const project = new morph.Project({
  useInMemoryFileSystem: true,
  skipLoadingLibFiles: true,
  compilerOptions: { noLib: true, noResolve: true, types: [] },
  manipulationSettings: { indentationText: morph.IndentationText.TwoSpaces, newLineKind: morph.NewLineKind.LineFeed },
});

function withSourceFile<Result>(
  content: string | TsMorph.OptionalKind<TsMorph.SourceFileStructure>,
  use: (file: TsMorph.SourceFile) => Result,
): Result {
  const file = project.createSourceFile("module.ts", content, { overwrite: true });
  const result = use(file);
  project.removeSourceFile(file);
  return result;
}

export type Statement = TsMorph.StatementStructures | TsMorph.WriterFunction;

export function printStatements(statements: Statement[]): string {
  return withSourceFile({ statements }, (file) => file.getFullText());
}

/** For text that we wrote, and so has no errors. */
export function parseOwn(text: string): TsMorph.ts.SourceFile {
  return ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest, true);
}

/** Undefined for text with syntax errors. */
export function parseFile(text: string): TsMorph.ts.SourceFile | undefined {
  return withSourceFile(text, (file) =>
    project.getProgram().getSyntacticDiagnostics(file).length === 0 ? file.compilerNode : undefined,
  );
}
