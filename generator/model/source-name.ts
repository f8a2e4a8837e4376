// Source names are dotted, and a generic part carries its number of type parameters: Acme.Page`1.Item.

export function shortName(source: string): string {
  return source.slice(source.lastIndexOf(".") + 1);
}

/** All but the last part; "" for a name of one part. */
export function parentName(source: string): string {
  return source.slice(0, Math.max(0, source.lastIndexOf(".")));
}

export function withoutArity(source: string): string {
  return source.includes("`") ? source.replace(/`+\d+/g, "") : source;
}

/** A name as it survives in a link: file names lose letters outside ASCII, and some hosts lose capitals. */
export function looseName(source: string): string {
  return source.toLowerCase().replace(/[^a-z0-9.]/g, "-");
}
