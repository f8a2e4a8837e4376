// Prints a module with ts-morph.
import type { PropertyDeclarationStructure, StatementStructures, WriterFunction } from "ts-morph";
import type { PrintOptions } from "../../config/settings.js";
import { type Declaration, type Field, type Module, shapesIn } from "../../model/module.js";
import { codeSpan } from "../../model/prose.js";
import type { Printed } from "../target.js";
import { morph, printStatements, type Statement } from "./compiler.js";
import { copyStatement, OBJECT_MEMBERS } from "./constructor.js";
import { endpointsInterface } from "./endpoints.js";
import { fileOf, HEADER } from "./files.js";
import { commentLines, docsOf } from "./jsdoc.js";
import { propertyKey, valueLiteral } from "./literals.js";
import { type Import, type Scope, scopeOf } from "./scope.js";
import { operand, parameterName, typeText } from "./type-text.js";
import { wrapped } from "./wrappers.js";

const { StructureKind } = morph;

/** ts-morph builds a syntax tree of all that it prints. In runs of about this many members, those trees die young. */
const RUN = 200;

export function print(bare: Module, options: PrintOptions): Printed {
  const module = wrapped(bare, options);
  const scope = scopeOf(module);
  const statements = [
    ...scope.opaque.map((alias) => opaqueAlias(alias, scope)),
    ...module.declarations.flatMap((declaration) => structuresOf(declaration, scope, options)),
    ...(scope.endpointsName ? [endpointsInterface(scope.endpointsName, module.endpoints ?? [], scope)] : []),
  ];
  const blocks = [`${HEADER}\n${scope.imports.length === 0 ? "" : printStatements(scope.imports.map(importOf))}`];
  for (const run of runsOf(statements)) blocks.push(printStatements(run.map(spaced)));
  const imports = scope.imports.filter(({ isOwn }) => !isOwn).map(({ from }) => from);
  return { path: fileOf(module.name), text: blocks.join("\n"), imports };
}

function* runsOf(statements: Statement[]): Generator<Statement[]> {
  let [start, members] = [0, 0];
  for (const [index, statement] of statements.entries()) {
    members += 1 + (("properties" in statement && statement.properties?.length) || 0);
    if (members < RUN && index < statements.length - 1) continue;
    yield statements.slice(start, index + 1);
    [start, members] = [index + 1, 0];
  }
}

/** ts-morph leaves a blank line before classes and interfaces, but not before what else we declare. */
function spaced(statement: Statement, index: number): Statement {
  if (index === 0) return statement;
  if (typeof statement === "function") return (writer) => statement(writer.blankLineIfLastNot());
  if (statement.kind !== StructureKind.TypeAlias) return statement;
  return { ...statement, leadingTrivia: (writer) => void writer.blankLineIfLastNot() };
}

function importOf({ from, namespace, names }: Import): StatementStructures {
  const bindings = namespace ? { namespaceImport: namespace } : { namedImports: names };
  return { kind: StructureKind.ImportDeclaration, isTypeOnly: true, moduleSpecifier: from, ...bindings };
}

function opaqueAlias({ name, sources }: Scope["opaque"][number], scope: Scope): StatementStructures {
  const summary = `The pages give no shape for ${sources.map(codeSpan).join(" or ")}.`;
  return { kind: StructureKind.TypeAlias, name, type: "unknown", docs: docsOf({ summary }, scope) };
}

function structuresOf(declaration: Declaration, scope: Scope, { style }: PrintOptions): Statement[] {
  const { name, description, source } = declaration;
  const isClass = declaration.kind === "object" && style === "class";
  const typeParameters = typeParametersOf(declaration, scope, isClass);
  const docs = docsOf(description, scope, source);
  const isExported = true;
  const alias = (type: string): StatementStructures => ({
    kind: StructureKind.TypeAlias,
    docs,
    isExported,
    name,
    typeParameters,
    type,
  });
  switch (declaration.kind) {
    case "alias":
      return [alias(typeText(declaration.type, scope))];
    case "enum":
      return [
        constantsOf(declaration, scope),
        alias(declaration.open ? "number" : `(typeof ${name})[keyof typeof ${name}]`),
      ];
    case "object": {
      const { fields } = declaration;
      const properties = fields.map((field) => propertyOf(field, scope, isClass));
      if (!isClass) return [{ kind: StructureKind.Interface, docs, isExported, name, typeParameters, properties }];
      const args = {
        name: fields.length === 0 ? "_args" : "args",
        type: typeParameters.length === 0 ? name : `${name}<${typeParameters.join(", ")}>`,
        initializer: fields.some(({ required }) => required) ? undefined : "{}",
      };
      const body = fields.map((field) => copyStatement(field.name)).join("\n");
      const ctors = [{ parameters: [args], statements: body === "" ? [] : [body] }];
      return [{ kind: StructureKind.Class, docs, isExported, name, typeParameters, properties, ctors }];
    }
  }
}

/** One that nothing uses starts with `_`, as `noUnusedParameters` asks. A class's constructor uses them all. */
function typeParametersOf(declaration: Declaration, scope: Scope, isClass: boolean): string[] {
  if (declaration.typeParameters.length === 0) return [];
  const used = new Set(shapesIn([declaration]).flatMap((shape) => (shape.kind === "parameter" ? [shape.name] : [])));
  return declaration.typeParameters.map((name) => parameterName(isClass || used.has(name) ? name : `_${name}`, scope));
}

function propertyOf(field: Field, scope: Scope, inClass: boolean): Omit<PropertyDeclarationStructure, "kind"> {
  const { name, type, required, readonly, description } = field;
  // Every object literal has these members, so one that leaves the key out has it with the inherited type.
  const admitsInherited = !required && OBJECT_MEMBERS.has(name);
  const own = admitsInherited && type.kind !== "union" ? operand(type, scope) : typeText(type, scope);
  return {
    docs: docsOf(description, scope),
    hasDeclareKeyword: inClass,
    isReadonly: readonly,
    // A class may have a field of this name only in brackets.
    name: inClass && name === "constructor" ? '["constructor"]' : propertyKey(name),
    hasQuestionToken: !required,
    type: admitsInherited ? `${own} | globalThis.Object["${name}"]` : own,
  };
}

/** Through the writer: as a variable's structure, the object's lines would get a hanging indent, and its members no docs. */
function constantsOf(
  { name, source, description, members }: Declaration & { kind: "enum" },
  scope: Scope,
): WriterFunction {
  return (writer) => {
    for (const line of commentLines(description, scope, source)) writer.writeLine(line);
    writer.write(`export const ${name} = `).inlineBlock(() => {
      for (const member of members) {
        for (const line of commentLines(member.description, scope)) writer.writeLine(line);
        // Only in brackets is `__proto__` a key like any other.
        const key = member.name === "__proto__" ? '["__proto__"]' : propertyKey(member.name);
        writer.writeLine(`${key}: ${valueLiteral(member.value)},`);
      }
    });
    writer.write(" as const;");
  };
}
