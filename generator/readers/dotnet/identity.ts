import { LIMITS, limitExceeded } from "../../diagnostics/limits.js";
import { parentName, shortName, withoutArity } from "../../model/source-name.js";
import type { TypeDeclaration } from "./csharp/declaration.js";
import { type NameSyntax, parseTypeText } from "./csharp/type-syntax.js";
import type { Page } from "./page.js";

export interface PageSubject {
  source: string;
  namespace: string;
  path: string[];
  typeParameters: string[];
}

/** Which type a page is about. A uid doesn't tell namespaces from enclosing types; the title does. */
export function subjectOf(page: Page, declaration: TypeDeclaration | undefined): PageSubject | undefined {
  const { uid, title } = page.head;
  // Most pages state their namespace, and are about a plain type in it.
  if (uid && page.namespace === parentName(uid) && !uid.includes("`")) {
    return { source: uid, namespace: page.namespace, path: [shortName(uid)], typeParameters: [] };
  }
  const titled = nameInTitle(title, uid, declaration);
  const own = titled?.name ?? (declaration && declaredName(declaration));
  const source = uid ?? (own && [page.namespace, own].filter(Boolean).join("."));
  if (!source) return undefined;
  const parts = source.split(".");
  const isStated = page.namespace !== undefined && source.startsWith(`${page.namespace}.`);
  const length = isStated ? parts.length - (page.namespace ?? "").split(".").length : (own ?? "").split(".").length;
  const inTitle = titled?.args.map((argument) => (argument.kind === "name" ? argument.name : "T")) ?? [];
  const declared = declaration?.typeParameters ?? [];
  if (Math.max(inTitle.length, declared.length) > LIMITS.typeParameters)
    throw limitExceeded(`a type has more than ${LIMITS.typeParameters} type parameters`, page.head.line);
  return {
    source,
    namespace: parts.slice(0, -length).join("."),
    path: parts.slice(-length).map(withoutArity),
    // A nested type's parameter may hide one of the type around it.
    typeParameters: (inTitle.length > declared.length ? inTitle : declared).map((name, index, all) =>
      all.lastIndexOf(name) > index ? `${name}${index + 1}` : name,
    ),
  };
}

function declaredName({ name, typeParameters }: TypeDeclaration): string {
  return typeParameters.length > 0 ? `${name}\`${typeParameters.length}` : name;
}

/** The word of a title, in any language and order, that is the type's name. */
export function nameInTitle(title: string, uid?: string, declaration?: TypeDeclaration): NameSyntax | undefined {
  const known = `.${withoutArity(uid ?? declaration?.name ?? "")}`;
  const words = title.slice(0, 2000).replace(/, /g, ",").split(" ").map(parseTypeText);
  return words
    .filter((word) => word?.kind === "name")
    .findLast(({ name }) => {
      const plain = `.${withoutArity(name)}`;
      return uid === undefined ? plain.endsWith(known) : known.endsWith(plain);
    });
}
