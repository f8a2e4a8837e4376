// What a page says of the fields on all pages: "In this reference, optional fields end in a question mark."
import { excerpt } from "../../../../diagnostics/wording.js";
import { stated } from "../../../../model/decision.js";
import type { SiteRule } from "../../../../model/type-doc.js";
import { currentText } from "../../../markup/runs.js";
import type { Section } from "../../section.js";
import * as words from "../../vocabulary/prose.js";

/** `isIntroduction` tells that the page is about the API as a whole, so its rules need not say that they are. */
export function siteRulesIn(sections: Section[], isIntroduction: boolean): SiteRule[] {
  const sentences = sections.flatMap(({ prose }) =>
    prose.flatMap((node) =>
      currentText([node])
        .slice(0, 2000)
        .split(/(?<=[.!]) /),
    ),
  );
  return sentences.flatMap((sentence): SiteRule[] => {
    const isOfSite = isIntroduction || words.OF_THE_SITE.test(sentence);
    if (!isOfSite || !words.REQUIRES_UNMARKED.some((pattern) => pattern.test(sentence))) return [];
    const required = stated(true, `no marker, and the sentence "${excerpt(sentence)}"`);
    const [ofRequests, ofData] = [words.OF_REQUESTS.test(sentence), words.OF_RESOURCES.test(sentence)];
    return [
      ...(ofRequests || !ofData ? (["request"] as const) : []),
      ...(ofData || !ofRequests ? (["data"] as const) : []),
    ].map((of) => ({ of, required }));
  });
}
