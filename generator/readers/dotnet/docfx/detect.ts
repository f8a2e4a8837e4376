// Tells the DocFX forms apart by content. These run on every file, so they load no parser.

/** Marks lie near the top, below at most a title or front matter. */
const top = (text: string): string => text.slice(0, 4096);

/** A guide may quote such YAML in a code block, and the YAML may hold code blocks: what comes first decides. */
function opensWith(text: string, mark: RegExp): boolean {
  const start = top(text);
  const at =
    start.includes("YamlMime") || start.includes("- uid: ") || start.includes("- api1: ") ? start.search(mark) : -1;
  return at >= 0 && !/```|<pre/.test(start.slice(0, at).replace(/^\s*```\w*\n$/, ""));
}

export function isManagedReference(text: string): boolean {
  return opensWith(text, /^[ \t]*(#+ ?YamlMime: ?ManagedReference\b|items:\n\s*- uid: .*\n\s+(commentId|id): )/m);
}

export function isApiPageYaml(text: string): boolean {
  return opensWith(text, /^[ \t]*(#+ ?YamlMime: ?ApiPage\b|- api1: )/m);
}

/** Claims a site's guides too, so that their tables are not taken for types. */
export function isDocfxHtml(text: string): boolean {
  return (
    text.includes('<meta name="docfx:') ||
    /<meta\s[^<>]{0,200}docfx|<(?:h[1-6]|article)\s[^<>]{0,2000}data-uid\s*=/i.test(text)
  );
}

export function isDocfxMarkdown(text: string): boolean {
  const title = /^[ \t]*# (?:<a id="[^"]*"><\/a> ?)?(Class|Struct|Interface|Enum|Delegate|Namespace) \S/m.exec(
    top(text),
  );
  if (!title) return false;
  return (
    title[0].includes("<a id") ||
    (title[1] !== "Namespace" && /^[ \t]*Namespace: /m.test(text) && /```csharp/.test(text))
  );
}

export function isDocfxText(text: string): boolean {
  const declares =
    /^[ \t]*(?:\[.{0,2000}\] ?)?(?:public|protected)\s[\w ]{0,60}\b(?:class|struct|interface|enum|record|delegate)\s/m;
  const titled =
    /^[ \t]*(?:Class|Struct|Interface|Enum|Delegate|Record|Property|Field|Constructor)[ \t]+[\p{L}_]\S*(?:, \S+){0,16}[ \t]*$/mu;
  const isSourceOrMarkup = /^[ \t]*(?:namespace [\w.]+|```|<\/?(?:html|body|pre)\b)/m;
  const hasLabels = /^[ \t]*(?:Namespace\b|Inheritance[ \t]*$)/m;
  return (titled.test(text) && hasLabels.test(text)) || (declares.test(text) && !isSourceOrMarkup.test(text));
}
