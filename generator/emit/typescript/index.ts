// Prints a module with ts-morph, as one structure for the whole file.
import type { CodeBlockWriter, PropertyDeclarationStructure, StatementStructures } from "ts-morph";
import { type Constant, type Declaration, type Field, type Module, shapesIn } from "../../model/module.js";
import { codeSpan } from "../../model/prose.js";
import type { Description } from "../../model/type-doc.js";
import { morph, printStatements } from "./compiler.js";
import { copyStatement, OBJECT_MEMBERS } from "./constructor.js";
import { docCommentOf } from "./jsdoc.js";
import { propertyKey, valueLiteral } from "./literals.js";
import { HEADER } from "./mark.js";
import { type Import, type Scope, scopeOf } from "./scope.js";
import { Slots } from "./slots.js";
import { operand, parameterName, typeText } from "./type-text.js";

const { StructureKind, VariableDeclarationKind } = morph;

interface File {
  scope: Scope;
  slots: Slots;
}

export function emit(module: Module): string {
  const file: File = { scope: scopeOf(module), slots: new Slots() };
  const { imports, opaque } = file.scope;
  const statements = [
    ...imports.map(importOf),
    ...opaque.map((alias) => opaqueAlias(alias, file)),
    ...module.declarations.flatMap((declaration) => structuresOf(declaration, file)),
  ];
  return `${HEADER}\n${imports.length === 0 ? "\n" : ""}${file.slots.fill(printStatements(statements.map(spaced)))}`;
}

const SPACED = new Set([StructureKind.ImportDeclaration, StructureKind.Class, StructureKind.Interface]);

/** ts-morph leaves a blank line before classes and interfaces, but not before what else we declare. */
function spaced(statement: StatementStructures, index: number): StatementStructures {
  if (index === 0 || SPACED.has(statement.kind)) return statement;
  return { ...statement, leadingTrivia: (writer: CodeBlockWriter) => void writer.blankLineIfLastNot() };
}

function docsOf(description: Description, { scope, slots }: File, source?: string): string[] {
  const comment = docCommentOf(description, scope, source);
  return comment === undefined ? [] : [slots.mark(comment)];
}

function importOf({ from, namespace, names }: Import): StatementStructures {
  const bindings = namespace ? { namespaceImport: namespace } : { namedImports: names };
  return { kind: StructureKind.ImportDeclaration, isTypeOnly: true, moduleSpecifier: from, ...bindings };
}

function opaqueAlias({ name, sources }: Scope["opaque"][number], file: File): StatementStructures {
  const summary = `The pages give no shape for ${sources.map(codeSpan).join(" or ")}.`;
  return { kind: StructureKind.TypeAlias, name, type: "unknown", docs: docsOf({ summary }, file) };
}

function structuresOf(declaration: Declaration, file: File): StatementStructures[] {
  const { name, description, source } = declaration;
  const typeParameters = typeParametersOf(declaration, file.scope);
  const docs = docsOf(description, file, source);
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
      return [alias(typeText(declaration.type, file.scope))];
    case "enum": {
      const declarations = [{ name, initializer: constantsOf(declaration.members, file) }];
      const declarationKind = VariableDeclarationKind.Const;
      return [
        { kind: StructureKind.VariableStatement, docs, isExported, declarationKind, declarations },
        alias(declaration.open ? "number" : `(typeof ${name})[keyof typeof ${name}]`),
      ];
    }
    case "interface": {
      const properties = declaration.fields.map((field) => propertyOf(field, file, false));
      return [{ kind: StructureKind.Interface, docs, isExported, name, typeParameters, properties }];
    }
    case "class": {
      const { fields } = declaration;
      const properties = fields.map((field) => propertyOf(field, file, true));
      const args = {
        name: fields.length === 0 ? "_args" : "args",
        type: typeParameters.length === 0 ? name : `${name}<${typeParameters.join(", ")}>`,
        initializer: fields.some(({ required }) => required) ? undefined : "{}",
      };
      const body = fields.map((field) => copyStatement(field.name)).join("\n");
      const ctors = [{ parameters: [args], statements: body === "" ? [] : [file.slots.mark(body)] }];
      return [{ kind: StructureKind.Class, docs, isExported, name, typeParameters, properties, ctors }];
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

function propertyOf(field: Field, file: File, inClass: boolean): Omit<PropertyDeclarationStructure, "kind"> {
  const { name, type, required, readonly, description } = field;
  // Every object literal has these members, so one that leaves the key out has it with the inherited type.
  const admitsInherited = !required && OBJECT_MEMBERS.has(name);
  const own = admitsInherited && type.kind !== "union" ? operand(type, file.scope) : typeText(type, file.scope);
  return {
    docs: docsOf(description, file),
    hasDeclareKeyword: inClass,
    isReadonly: readonly,
    // A class may have a field of this name only in brackets.
    name: inClass && name === "constructor" ? '["constructor"]' : propertyKey(name),
    hasQuestionToken: !required,
    type: admitsInherited ? `${own} | globalThis.Object["${name}"]` : own,
  };
}

/** In a slot, as ts-morph would indent an initializer's further lines once more. */
function constantsOf(members: Constant[], { scope, slots }: File): string {
  const lines = members.flatMap(({ name, value, description }) => [
    ...(docCommentOf(description, scope)?.split("\n") ?? []),
    // Only in brackets is `__proto__` a key like any other.
    `${name === "__proto__" ? '["__proto__"]' : propertyKey(name)}: ${valueLiteral(value)},`,
  ]);
  return slots.mark(`{\n${lines.map((line) => `  ${line}\n`).join("")}} as const`);
}
