// Prints a module with ts-morph, as one structure for the whole file.
import type { CodeBlockWriter, PropertyDeclarationStructure, StatementStructures } from "ts-morph";
import { type Constant, type Declaration, type Field, type Module, shapesIn } from "../module.js";
import { codeSpan } from "../prose.js";
import { morph, printStatements } from "./compiler.js";
import { copyStatement, OBJECT_MEMBERS } from "./constructor.js";
import { commentText, docsOf } from "./jsdoc.js";
import { propertyKey, valueLiteral } from "./literals.js";
import { HEADER } from "./mark.js";
import { type Import, type Scope, scopeOf } from "./scope.js";
import { operand, parameterName, typeText } from "./type-text.js";

const { StructureKind, VariableDeclarationKind } = morph;

export function emit(module: Module): string {
  const scope = scopeOf(module);
  const statements = [
    ...scope.imports.map(importOf),
    ...scope.opaque.map(opaqueAlias),
    ...module.declarations.flatMap((declaration) => structuresOf(declaration, scope)),
  ];
  return `${HEADER}\n${scope.imports.length === 0 ? "\n" : ""}${printStatements(statements.map(spaced))}`;
}

const SPACED = new Set([StructureKind.ImportDeclaration, StructureKind.Class, StructureKind.Interface]);

/** ts-morph leaves a blank line before classes and interfaces, but not before what else we declare. */
function spaced(statement: StatementStructures, index: number): StatementStructures {
  if (index === 0 || SPACED.has(statement.kind)) return statement;
  return { ...statement, leadingTrivia: (writer: CodeBlockWriter) => void writer.blankLineIfLastNot() };
}

function importOf({ from, namespace, names }: Import): StatementStructures {
  const bindings = namespace ? { namespaceImport: namespace } : { namedImports: names };
  return { kind: StructureKind.ImportDeclaration, isTypeOnly: true, moduleSpecifier: from, ...bindings };
}

function opaqueAlias({ name, sources }: Scope["opaque"][number]): StatementStructures {
  const note = `The pages give no shape for ${sources.map((source) => codeSpan(source)).join(" or ")}.`;
  return { kind: StructureKind.TypeAlias, name, type: "unknown", docs: [commentText(note)] };
}

function structuresOf(declaration: Declaration, scope: Scope): StatementStructures[] {
  const { name, description, source } = declaration;
  const typeParameters = typeParametersOf(declaration, scope);
  const common = { name, isExported: true, typeParameters, docs: docsOf(description, scope, source) };
  switch (declaration.kind) {
    case "alias":
      return [{ kind: StructureKind.TypeAlias, ...common, type: typeText(declaration.type, scope) }];
    case "enum": {
      const initializer = (writer: CodeBlockWriter): void => writeConstants(writer, declaration.members, scope);
      const type = declaration.open ? "number" : `(typeof ${name})[keyof typeof ${name}]`;
      const { isExported, docs } = common;
      const declarationKind = VariableDeclarationKind.Const;
      return [
        {
          kind: StructureKind.VariableStatement,
          isExported,
          docs,
          declarationKind,
          declarations: [{ name, initializer }],
        },
        { kind: StructureKind.TypeAlias, ...common, type },
      ];
    }
    case "interface":
      return [
        {
          kind: StructureKind.Interface,
          ...common,
          properties: declaration.fields.map((field) => propertyOf(field, scope, false)),
        },
      ];
    case "class": {
      const { fields } = declaration;
      const properties = fields.map((field) => propertyOf(field, scope, true));
      const args = {
        name: fields.length === 0 ? "_args" : "args",
        type: typeParameters.length === 0 ? name : `${name}<${typeParameters.join(", ")}>`,
        initializer: fields.some(({ required }) => required) ? undefined : "{}",
      };
      const statements = fields.length === 0 ? [] : [fields.map((field) => copyStatement(field.name)).join("\n")];
      return [{ kind: StructureKind.Class, ...common, properties, ctors: [{ parameters: [args], statements }] }];
    }
  }
}

/** One that nothing uses starts with `_`, as `noUnusedParameters` asks. A class's constructor uses them all. */
function typeParametersOf(declaration: Declaration, scope: Scope): string[] {
  if (declaration.typeParameters.length === 0) return [];
  const used = new Set(shapesIn([declaration]).flatMap((shape) => (shape.kind === "parameter" ? [shape.name] : [])));
  return declaration.typeParameters.map((name) =>
    parameterName(declaration.kind === "class" || used.has(name) ? name : `_${name}`, scope),
  );
}

function propertyOf(
  { name, type, required, readonly, description }: Field,
  scope: Scope,
  inClass: boolean,
): Omit<PropertyDeclarationStructure, "kind"> {
  // Every object literal has these members, so one that leaves the key out has it with the inherited type.
  const admitsInherited = !required && OBJECT_MEMBERS.has(name);
  const own = admitsInherited && type.kind !== "union" ? operand(type, scope) : typeText(type, scope);
  return {
    // A class may have a field of this name only in brackets.
    name: inClass && name === "constructor" ? '["constructor"]' : propertyKey(name),
    hasDeclareKeyword: inClass,
    type: admitsInherited ? `${own} | globalThis.Object["${name}"]` : own,
    hasQuestionToken: !required,
    isReadonly: readonly,
    docs: docsOf(description, scope),
  };
}

function writeConstants(writer: CodeBlockWriter, members: Constant[], scope: Scope): void {
  // ts-morph would indent an initializer's further lines once more.
  writer.setIndentationLevel(0).inlineBlock(() => {
    for (const { name, value, description } of members) {
      for (const doc of docsOf(description, scope)) {
        const lines = doc.split("\n");
        writer.writeLine(
          lines.length === 1
            ? `/** ${doc} */`
            : ["/**", ...lines.map((line) => ` * ${line}`.trimEnd()), " */"].join("\n"),
        );
      }
      // Only in brackets is `__proto__` a key like any other.
      writer.writeLine(`${name === "__proto__" ? '["__proto__"]' : propertyKey(name)}: ${valueLiteral(value)},`);
    }
  });
  writer.write(" as const");
}
