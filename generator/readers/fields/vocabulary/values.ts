// The words around a list of values, and those that show it to be open or no list of values at all.
import { phrase } from "./phrase.js";

export const VALUES_FOLLOW = phrase(
  /\b(?:one of|(?:possible|allowed|valid|accepted|supported) values(?: are)?|enum)\b/i,
  "Allowed values are",
);
/** How a sentence leads up to the field's own values. "Requires one of…" and "Its owner is one of…" don't. */
export const LEADS_UP = phrase(
  /(?:^|[,;:(–—-]|\b(?:be|be set to|accepts|takes|the)|(?:^|[,;] |\b(?:it|this|which|value|each|item|element) )is)$/i,
  "Must be",
);
/** Words before a list that make it a ban, a condition or a sample. */
export const HEDGE = phrase(
  /\b(?:not|never|cannot|no|except|excluding|unless|if|when|whenever|while|example|examples|instance|such as|like|e\.g|usually|typically|normally|generally|mostly|often|commonly|common|some|recommended|preferably|ideally|should|prefix|suffix|defaults?|also|only for)\b|n['’]t\b|^(?:for|in|on|with|before|after|since|during|until)\b/i,
  "For example,",
  "For cards,",
);
export const EACH = phrase(/\b(?:each|every)\b/i, "Each is");

/** Anywhere in a description, these say that other values, or combinations of these, are allowed too. */
export const OPEN_ENDED = [
  phrase(
    /\b(?:separated|delimited|combinations?|combined|joined)\b|\b(?:several|multiple) values\b/i,
    "A comma-separated list.",
  ),
  phrase(
    /\b(?:others?|custom|additional|further|more|new|unknown|arbitrary|own|else|any)(?: [\w-]+){0,4} (?:is|are|may|can|will|might|could)(?: also)?(?: be)? (?:allowed|accepted|added|possible|supported|valid|used|passed|given|permitted|appear|occur|exist|follow|come|returned|introduced|defined|treated|read|taken|fine|ok)\b/i,
    "Other values may be added.",
  ),
  phrase(
    /\b(?:can|may) also be\b|\balso (?:accepts?|accepted|allows?|allowed|takes|supported|valid|possible|works?)\b|\b(?:accepts|allows|takes|or|use|pass) (?:any|a custom|your own)\b|\balternatively\b/i,
    "Also accepts a URL.",
  ),
  phrase(
    /\bnot (?:an? )?(?:exhaustive|complete|limited)\b|\b(?:non-exhaustive|partial list|among others|and (?:others|more|so on)|etc|extensible|free-?form)\b|\b(?:full|complete) list\b/i,
    "This list is not exhaustive.",
  ),
  phrase(
    /\b(?:can|may) also (?:use|pass|send|give|specify|set|supply|provide)\b|\b(?:their|your|its) own\b|\b(?:may|will|can|might) (?:grow|be extended|expand)\b|\b(?:an? )?empty string\b|\bany other (?:string|value)\b/i,
    "Plugins can register their own.",
    "An empty string clears it.",
  ),
];
/** Right before a value in code, these offer it for the same field. */
export const OFFERS_VALUE = phrase(
  /\b(?:use|pass|send|specify|give|also|set(?: it| this)? to|(?:prefix|suffix)(?:ed)?(?: it)? with|append|prepend|values?(?: of)?:?|alias(?:es)?:?)\s*$/i,
  "Set to ",
  "Deprecated values: ",
);
/** After a semicolon or a bracket that ends a list, these still belong to its sentence. */
export const QUALIFIES_LIST = phrase(/^[;)].{0,60}\b(?:if|when|unless|otherwise|or)\b/, "; otherwise any");
/** As a default, these are no value. */
export const NO_VALUE = phrase(/^(?:null|nil|)$/i, "nil");
/** What introduces a list of some of the values. */
export const SAMPLE_FOLLOWS = phrase(
  /\b(?:values|types|options) (?:\w+ )?include\b|\b(?:some|common|typical|example|sample|popular)(?: \w+){0,3} (?:values|ones)\b|\b(?:such as|for example|e\.g\.|including|examples):?$/i,
  "Possible values include:",
);

/** An item that stands for the values that are not listed. */
export const AND_SO_ON = phrase(
  /^(?:\.{2,}|…|etc\.?|e\.g\.?|(?:and )?(?:so on|more|others)|(?:any|all)(?:thing)? (?:other|else|string|value|text).*|other (?:values?|strings?))$/i,
  "etc.",
  "any other value",
);
/** An item that is a range, a pattern or a format, and no value. */
export const PLACEHOLDER = phrase(
  /^-?[\d.]+ ?[-–~] ?-?[\d.]+$|^(?:a-z|A-Z)$|\.\.|…|<[\w -]+>|\{[\w -]+\}|\[\w-\w|^\^|\\[dw]|\w[:./_-]\*$|^\*[./]\w|YYYY|yyyy|^(?:MM|DD|dd|HH|hh)\b|RRGGBB|[xX]{3}|^[<>≤≥]=? ?\d/,
  "1-100",
  "YYYY-MM-DD",
  "<name>",
);
/** Without quotes or code formatting, these words describe values. */
export const DESCRIBES_VALUES = phrase(
  /^(?:strings?|integers?|numbers?|booleans?|letters|digits|hyphens|dashes|underscores|spaces|dots|characters|alphanumerics?|numeric|lowercase|uppercase|positive|negative|non-\w+|unique|anything|varies|see|tbd|required|optional|greater|higher|less|lower|above|below|similar|uuid|guid|ur[il])$/i,
  "digits",
);
export const BETWEEN_VALUES = phrase(
  /\s*[,;|\n][\s,]*(?:(?:or|and) )?\s*|\s+(?:or|and|\/)\s+|(?<=[`"'])\s*\/?\s*(?=[`"'])/y,
  ", or ",
);

// Notes in brackets after a type.

export const NOTES_NULL = phrase(/(?<!\b(?:not|never|non|no|cannot|t)(?: be)? )\bnull\b/, "may be null");
export const NOTES_LIST = phrase(
  /^(?:(?:an? |as (?:an? )?)?(?:array|list)(?: of)?|repeated|repeatable|multiple|multi-?valued|many|(?:one|zero|[01]) or more|[01](?:\.\.n| \*))$/,
  "one or more",
);
/** The note speaks of several values, and not of one string that holds them. */
export const NOTES_SEVERAL = phrase(
  /^(?!.*(?:separated|delimited|json|encoded|serialized)).*\b(?:array|multiple values|repeated)\b/,
  "can be an array",
);
export const OF_TIME = phrase(/^(?:timestamp|date|time|date-?time|duration)$/i, "timestamp");
export const TIME_AS_NUMBER = phrase(
  /^s$|\b(?:unix|epoch|(?:milli|micro|nano)?seconds|ms|integer|int(?:32|64)?|number)\b/,
  "unix seconds",
);
export const TIME_AS_TEXT = phrase(/\b(?:iso|rfc|string|yyyy|hh)/, "iso 8601");
/** Prose mentions seconds and numbers for many reasons, so a description must say more than a note. */
export const FROM_EPOCH = phrase(
  /\b(?:unix|posix) (?:time|epoch|(?:milli|micro|nano)?seconds|ms)|\bsince (?:the )?(?:epoch|1970)|\bepoch (?:time|(?:milli)?seconds|ms)/,
  "milliseconds since the epoch",
);
export const NUMBER_AS_TEXT = phrase(
  /^(?:(?:\w+ )?(?:as|in) (?:a )?)?string(?:[- ]encoded)?$|^(?:quoted|stringified)$/,
  "encoded as a string",
  "string-encoded",
);
/** A value that is described so stands for those that are not listed. */
export const CATCHES_ALL = phrase(
  /^(?:any|all|every) other (?:string|value|text|number)/i,
  "Any other string is kept.",
);

// Links in a description.

/** Right before a link, these say that it leads to the field's type. */
export const POINTS_TO_TYPE = phrase(
  /(?:\b(?:see(?: also)?(?: the)?|(?:list|array|collection|instance) of(?: partial)?|described (?:in|under)|as in):?|^\s*an?)\s*$/i,
  "Its lines. See ",
  "A list of ",
);
export const POINTS_TO_VALUES = phrase(
  /\b(?:one of(?: the)?|(?:possible|allowed|valid) values(?: are)?|see(?: the)?):?\s*$/i,
  "One of the ",
);
/** A field that is described so holds the keys of such objects. */
export const HOLDS_KEYS = phrase(
  /\b(?:ids?|identifiers?|names|keys|urls?|map|mapping|keyed|dictionary)\b/i,
  "role ids",
);
export const COMBINES_VALUES = phrase(/\b(?:flags?|bit\w*|mask|sum|permissions?|count|number of)\b/i, "a bitfield");
