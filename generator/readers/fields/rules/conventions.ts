// What prose says of all the rows of a table: "All parameters are optional."
import type { AnyNode } from "domhandler";
import { textIn } from "../../markup/runs.js";
import type { Listing } from "../record.js";
import type { Section } from "../section.js";

const ROWS = "(?:fields?|parameters?|params|propert(?:y|ies)|attributes?|keys?|options?|settings?|arguments?)";
const WHICH = "(?:(?:of )?(?:the|these) )?(?:(?:other|following|json|query|body|request) )?";
const WHERE = String.raw`(?: below| here| (?:to|of|in|on|for) this \w+)?`;
/** It opens a sentence or a clause, so that "Not all fields are required" and "If all…" say nothing. */
const STATEMENT = new RegExp(
  String.raw`(?<!\b(?:not|if|when|nearly|almost) )(?:\b(?:all|every|each) ${WHICH}|(?:^|[.,:] ))${ROWS}${WHERE} (?:are|is) (optional|required|mandatory)\b(.{0,40})`,
  "i",
);
/** What may follow "required" without making it a condition. */
const UNCONDITIONAL =
  /^(?:$|[.!]| by default|,? (?:unless|except where) (?:otherwise|marked|noted|stated|specified|(?:they are|it is) marked))/i;
const RULE = /\b(?:unless|by default|otherwise)\b/i;

interface Statement {
  required: boolean;
  /** It allows for exceptions, as a rule for a whole page does. */
  isRule: boolean;
}

/** Whether the rows without a marker are required, for each table of which the page says so. */
export function conventionsIn(sections: Section[]): Map<Listing, boolean> {
  const conventions = new Map<Listing, boolean>();
  const inherited = new Map<Section | undefined, boolean | undefined>();
  let ofPage: boolean | undefined;
  let inPreamble = true;
  for (const section of sections) {
    const tables = section.listings.filter(({ listing }) => listing.kind === "fields");
    const above = inherited.get(section.parent);
    inPreamble &&= tables.length === 0;
    const general = tables.length === 0 ? statementIn(section.prose) : undefined;
    if (inPreamble && general?.isRule) ofPage = general.required;
    // "All fields are required" may speak of a request, and the headings below it of the response.
    inherited.set(section, general && (general.isRule || !general.required) ? general.required : above);
    for (const [index, { listing, after }] of tables.entries()) {
      const prose = tables.length === 1 ? section.prose : section.prose.slice(tables[index - 1]?.after, after);
      const required = statementIn(prose)?.required ?? above ?? ofPage;
      if (required !== undefined) conventions.set(listing, required);
    }
  }
  return conventions;
}

function statementIn(prose: AnyNode[]): Statement | undefined {
  for (const node of prose) {
    const text = textIn([node]);
    const [, word, rest = ""] = STATEMENT.exec(text) ?? [];
    if (word === undefined) continue;
    const required = word.toLowerCase() !== "optional";
    if (!required || UNCONDITIONAL.test(rest)) return { required, isRule: RULE.test(text) };
  }
  return undefined;
}
