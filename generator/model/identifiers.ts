// The names that generated types may have. All targets share them, so they keep to what JavaScript accepts.

/** Letters that are newer than the compiler's own tables would not compile, so this keeps to the Basic Multilingual Plane. */
const IDENTIFIER = /^(?!.*[\u{10000}-\u{10ffff}])[\p{L}$_][\p{L}\p{Nd}\p{Mn}\p{Mc}$_]*$/u;

const RESERVED = new Set(
  `any as asserts await bigint boolean break case catch class const continue debugger default delete do else enum eval
  arguments export extends false finally for function globalThis if implements import in infer instanceof interface
  intrinsic keyof let never new null number object package private protected public readonly return static string super
  switch symbol this throw true try type typeof undefined unique unknown var void while with yield`.split(/\s+/),
);

export function isIdentifier(text: string): boolean {
  return (
    /^[A-Za-z_$][\w$]*$/.test(text) || (IDENTIFIER.test(text) && /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(text))
  );
}

export function isTypeName(text: string): boolean {
  return isIdentifier(text) && !RESERVED.has(text);
}

/** The nearest name that a type or parameter can have. */
export function toTypeName(text: string): string {
  if (isTypeName(text)) return text;
  const plain = [...text].map((character) => (isIdentifier(`_${character}`) ? character : "_")).join("");
  const name = isIdentifier(plain) ? plain : `_${plain}`;
  return RESERVED.has(name) ? `${name}_` : name;
}
