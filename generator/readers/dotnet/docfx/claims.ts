// Tells the DocFX forms apart by content. These run on every file, so they load no parser.
import type { Claim, Source } from "../../reader.js";
import { renderedTitleIn } from "./rendered-title.js";

const isForced = ({ options }: Source): boolean => options.reader === "docfx";

/** Marks lie near the top, below at most a title or front matter. Where the user vouches for a page, they count anywhere. */
const top = (source: Source): string => (isForced(source) ? source.text : source.text.slice(0, 4096));

/** A guide may quote such YAML in a code block, and the YAML may hold code blocks: what comes first decides. */
function opensWith(source: Source, mark: RegExp): boolean {
  const start = top(source);
  const at =
    start.includes("YamlMime") || start.includes("- uid: ") || start.includes("- api1: ") ? start.search(mark) : -1;
  return at >= 0 && !/```|<pre/.test(start.slice(0, at).replace(/^\s*```\w*\n$/, ""));
}

const certainIf = (isMarked: boolean): Claim | undefined => (isMarked ? "certain" : undefined);

export function claimYaml(source: Source): Claim | undefined {
  return certainIf(
    opensWith(source, /^[ \t]*(#+ ?YamlMime: ?ManagedReference\b|items:\n\s*- uid: .*\n\s+(commentId|id): )/m),
  );
}

export function claimApiPage(source: Source): Claim | undefined {
  return certainIf(opensWith(source, /^[ \t]*(#+ ?YamlMime: ?ApiPage\b|- api1: )/m));
}

export function claimRenderedMarkdown({ text }: Source): Claim | undefined {
  return certainIf(renderedTitleIn(text) !== undefined);
}

const OWN_META = /<meta\s(?:[^<>]{0,200}\s)?(?:name|property)\s*=\s*["']?docfx:/i;
const GENERATOR_META =
  /<meta(?=[^<>]{0,200}\sname\s*=\s*["']?generator["'\s/>])[^<>]{0,200}\scontent\s*=\s*["']?docfx\b/i;
const UID = /<(?:h[1-6]|article)\s[^<>]{0,2000}data-uid\s*=/i;

/** Claims a site's guides too, so that their tables are not taken for types. */
export function claimHtml({ text }: Source): Claim | undefined {
  return certainIf(
    text.includes('<meta name="docfx:') || [UID, OWN_META, GENERATOR_META].some((mark) => mark.test(text)),
  );
}

const MEMBER_PAGE =
  /^[ \t]*# <a id="[^"]*"><\/a> ?(?:Property|Field|Constructor|Operator|Method|Event) \S.*\n\s*(?:Namespace|Assembly): /m;

export function claimMarkdown(source: Source): Claim | undefined {
  const { text } = source;
  const title = /^[ \t]*# (?:<a id="[^"]*"><\/a> ?)?(Class|Struct|Interface|Enum|Delegate|Namespace) \S/m.exec(
    top(source),
  );
  if (!title) return certainIf(MEMBER_PAGE.test(top(source)));
  if (title[0].includes("<a id")) return "certain";
  return title[1] !== "Namespace" && /^[ \t]*Namespace: /m.test(text) && /```csharp/.test(text) ? "likely" : undefined;
}

const DECLARES =
  /^[ \t]*(?:\[.{0,2000}\] ?)?(?:public|protected)\s[\w ]{0,60}\b(?:class|struct|interface|enum|record|delegate)\s/m;
const TITLED =
  /^[ \t]*(?:Class|Struct|Interface|Enum|Delegate|Record|Property|Field|Constructor)[ \t]+[\p{L}_]\S*(?:, \S+){0,16}[ \t]*$/mu;
const LABELLED = /^[ \t]*(?:Namespace\b|Inheritance[ \t]*$)/m;
const SOURCE_OR_MARKUP = /^[ \t]*(?:namespace [\w.]+|```|<\/?(?:html|body|pre)\b)/m;

export function claimText(source: Source): Claim | undefined {
  const { text } = source;
  const [declares, isLaidOut] = [DECLARES.test(text), TITLED.test(text) && LABELLED.test(text)];
  if (declares && isLaidOut) return "likely";
  return isLaidOut || (declares && (isForced(source) || !SOURCE_OR_MARKUP.test(text))) ? "possible" : undefined;
}
