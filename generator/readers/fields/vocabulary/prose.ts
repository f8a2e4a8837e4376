// The phrases of the prose under a heading.
import { phrase } from "./phrase.js";

export const OF_A_TYPE = phrase(
  /^(?:this (?:object|type|structure|class) (?:represents|describes|contains|is)|(?:an? )?placeholder)\b|\b(?:holds|has) no (?:information|fields|keys|properties|attributes)\b/i,
  "This object represents a loaf.",
  "Currently holds no information.",
);

/** What generators put under a type's heading, and under no other. */
export const OPENS_TYPE = phrase(/^(?:\( ?Appears on|Appears in|Underlying type):/, "Appears in:");
export const NAVIGATION = phrase(/^(?:\( ?Appears on:|Underlying type:|↩ Parent$|\[?Back to |Top$)/i, "Back to top");

export const ONE_OF = phrase(
  /\b(?:one|any|either) ?of\b|\beither\b|\b(?:possible|allowed|valid) values\b|^Implementing Classes$/i,
  "It is one of these:",
);
export const ONE_OF_PLAIN_NAMES = phrase(
  /\b[Oo]ne of:? ([A-Z]\w*(?:(?:,? or |, )[A-Z]\w*){1,60})\.?$/,
  "One of Circle or Square.",
);
/** What may stand between a phrase and its list, and between the list's items. */
export const BEFORE_LIST = phrase(/^\s*(?:(?:the following|these)(?: \w+)?|an?)?[\s:]*$/, " the following values: ");
export const BETWEEN_ITEMS = phrase(/^[,|/:]? ?(?:or|and)?(?: ?an?)?$/, ", or a");
export const DEFAULT_NOTE = phrase(/\(default\)/i, "(default)");

export const EXTENDS = phrase(
  /(?:^|\. )(?:extends|inherits(?: (?:all )?(?:fields|properties))? from)\b/i,
  "Inherits all fields from",
);
export const EXTENDS_IN_TITLE = phrase(/ \(?extends (\w+)\)?$/, "Invoice (extends Paper)");
