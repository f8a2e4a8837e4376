// What DocFX's templates write on every page and nothing reads. It is a third of an article, and dropping it
// costs far less than parsing it. Where a theme writes any of it another way, it stays and is ignored later.

const CHAFF = new RegExp(
  [
    // Lists of inherited members, derived types and extension methods, in the modern and the classic template.
    String.raw`<dl class="typelist (?:inheritedMembers|derived|extensionMethods)">(?:[^<]+(?=<)|<(?!/?dl\b)){0,20000}</dl>`,
    String.raw`<div class="inheritedMembers">\s*<h5>[^<]*</h5>(?:\s*<div>(?:[^<]+(?=<)|<(?!/?div\b)){0,200}</div>){0,2000}\s*</div>`,
    // The anchor of a member's overloads, and its links to the source.
    '<a id="[^"<>]*" data-uid="[^"<>]*"></a>',
    String.raw`<span class="small pull-right mobile-hide">(?:[^<]+(?=<)|<(?:/?a\b|span class="divider">\|</span>)){0,20}</span>`,
    // Boxes for prose that the member doesn't have.
    String.raw`<div class="markdown (?:level\d )?(?:summary|conceptual|remarks)"></div>`,
  ].join("|"),
  "g",
);

/** Indentation between blocks, each run of which would be a node. */
const INDENTATION = /\n(?<=>\n)\s{0,400}(?=<(?:\/?(?:d[ltd]|div|h[1-6]|t[rdh]|thead|tbody)|pre|table)[ >])/g;

export function withoutChaff(article: string): string {
  return article.replace(CHAFF, "").replace(INDENTATION, "");
}
