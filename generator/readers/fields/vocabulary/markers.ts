// The words and signs that mark a field.
import { phrase } from "./phrase.js";

export type Flag = "required" | "optional" | "conditional" | "deprecated" | "nullable" | "readonly";

export const FLAGS = new Map<string, Flag>([
  ["required", "required"],
  ["mandatory", "required"],
  ["compulsory", "required"],
  ["optional", "optional"],
  ["conditional", "conditional"],
  ["deprecated", "deprecated"],
  ["nullable", "nullable"],
  ["readonly", "readonly"],
  ["read-only", "readonly"],
]);

export const PRESENCE_WORD = phrase(/^(?:required|mandatory|optional|conditional|recommended|)$/i, "Mandatory", "");
export const YES_OR_NO = phrase(/^(?:yes|no|y|n|true|false|)$/i, "Yes", "");

/** In Markdown. The declaration shows it, so it leaves the description. */
export const OPENING_MARKER = phrase(
  /^\*{0,2}(?:[([](?:optional|required)[)\]]|(?:optional|required)(?=\*{0,2}[.:]|\*))[.:]?\*{0,2}[.:]?\s*/i,
  "*Optional*. Text.",
);
/** Notes that the declaration shows by itself. */
export const SHOWN_NOTE = phrase(
  /\[(?:optional|readonly)\]|\[default to .*|^(?:Required|Optional)(?:: \{ ?\})?$|^(?:items:)?Enum: \[.*/g,
  "[optional]",
  "Required: {}",
);

// Answers, in lower case.

export const YES = phrase(
  /^(?:[✓✔✅☑√●•*]|:(?:heavy_check_mark|white_check_mark|check):|yes|y|true|1|always|checked)$/u,
  "✓",
  "yes",
);
export const NO = phrase(/^(?:[✗✘❌✖×]|:(?:x|heavy_minus_sign):|no|n|false|0|never)$/u, "❌", "no");
export const BLANK = phrase(/^(?:[-–—]*|n\/a)$/, "", "-");
/** A tick on some pages. Beside a circle, as in Korean and Japanese docs, it means no. */
export const CROSS = phrase(/^x$/, "x");
/** "Optional" on some pages. Beside a cross it means yes. */
export const CIRCLE = phrase(/^[o○◯〇⭕]$/u, "o");
export const SAYS_REQUIRED = phrase(/^(?:required|mandatory|req|m|r)$/, "mandatory", "m");
export const SAYS_OPTIONAL = phrase(/^(?:opt|no|recommended)/i, "Optional");
/** Also any "yes" that is followed by a condition or a footnote. */
export const SAYS_NOT_ALWAYS = phrase(
  /^(?:opt|no|yes|true|req|mandatory|cond|recommended|depends|sometimes|if|when|unless|only|for|on|either|one of|at least|c$|[y✓✔✅]\W)/u,
  "optional",
  "yes, if `a` is set",
);

// Conditions.

/** Anywhere near "required", these take it back. */
export const CONDITION = phrase(
  /\b(?:if|when|whenever|unless|except|excluding|depend(?:s|ing)|conditional(?:ly)?|sometimes|otherwise|(?<!(?:read|write).)only)\b/i,
  "required, unless it is a draft",
);
/** These do so right after it. */
export const CONDITION_FOLLOWS = phrase(
  /^[\s.:;,()[\]–—-]*(?:if|when|unless|only|except|but|for(?! example| instance))\b|^[\s:;,([–—-]*(?:on|in|with|without|during|while|until|by|to|at least one|either|or|and only)\b|^\)?[*†¹²³]|^\d/i,
  " (for cards)",
  " on create",
  "*",
);
/** And these right before it. */
export const HEDGING_WORD = phrase(
  /^(?:not|non|never|conditionally|sometimes|usually|normally|partially|partly|semi|maybe|possibly|often|rarely|only|longer|be|is|if|when|one)$/,
  "conditionally",
);
/** A title over some of a list's fields, which hold only in one case. */
export const OF_ONE_CASE = phrase(
  /(?:^|\()(?:for|on|with|in case|case|option \w|variant|alternative|either|or)\b|\bone of\b|=|\b(?:create|update|post|put|patch)\)/i,
  "For card payments",
  "kind = card",
);

/** Under a label such as "Applies to", these leave no case out. */
export const EVERY_CASE = phrase(/^(?:[-–—*]*|all\b.{0,12}|any|always|both|none|n\/a)$/i, "all types", "");

// Descriptions.

export const LABELLED_ANSWER = phrase(
  /(?:^|[.;,!\n([|] ?)(?:is )?(required|mandatory|optional)(?: ?[:=?–—-]{1,2}\s?)\(?(yes|true|always|y|no|false|never|n(?!\/))\b/i,
  "The key. Required: No",
);
/** What may follow an answer that is the whole of its statement. */
export const ENDS_ANSWER = phrase(/^(?:$|[.;)\]\n]| \p{Lu}| ?[|–—-] )/u, ". The key.");
export const OPENS_WITH_WORD = phrase(
  /^(?:[([](required|mandatory|optional)\b([^()[\]]*)[)\]]|(required|mandatory|optional)\b)/i,
  "(Optional) The key.",
  "Required.",
);
export const CLOSES_WITH_WORD = phrase(
  /(?:[([](required|mandatory|compulsory|optional)[)\]]\.?|[.;\n] ?(required|mandatory|optional)\.?)$/i,
  "The key (required).",
);
export const IS_REQUIRED = phrase(
  /(?:^|[.\n] ?)(?:this (?:field|parameter|property|attribute|argument) is) (?:required|mandatory)(?=\.|$)/i,
  "The key. This field is required.",
);
/** After "Required:", these are an answer, and open no description. */
export const VAGUE_ANSWER = phrase(
  /^(?:n\/a|none|not|optional|conditional\w*|depend\w*|sometimes|maybe|varies|recommended|see|one of|exactly one|at (?:least|most) one|either)\b/i,
  "Conditional",
);

/** Prose that takes back a marker which says "required". */
export const EXCEPTION = phrase(
  /\b(?:required|mandatory|needed|necessary) (?:only )?(?:if|when|unless)\b|(?<!\bthe )\bonly (?:required|mandatory|needed)\b|\b(?:required|mandatory|needed) only\b|\bnot (?:required|needed)\b|(?:^|[.(] ?)(?:required|mandatory) (?:in|for|with) (?!both|all|every|each)|\b(?:use|provide|specify|supply) (?!true|false)\S+ (?:only )?(?:if|when)\b|\bmust (?:be (?:null|blank|empty|omitted|absent)|not be (?:set|sent|given|present))\b[^.]{0,20}\b(?:for|if|when)\b|\boptional (?:if|when|for|on|in|since|from|as of|after)\b|\bbecomes optional\b|\bmutually exclusive\b|\bexactly one of (?:them|these|the two)\b|\b(?:may|can) be (?:omitted|left out)\b|\b(?:either|one of)\b[^.]{1,80}\b(?:is required|must be (?:set|given|provided|specified|present))/i,
  "Only required for cards.",
  "The zone. Required in cron mode.",
  "Must be null or blank for admins.",
  "Either `a` or `b` is required.",
);

/** Prose that lets a field be absent, without being a marker. */
export const DOUBTS = [
  phrase(
    /\boptional(?:ly)?\b|^(?:required|conditional|if)\b|\bconditionally\b/i,
    "An optional name.",
    "If true, skips it.",
  ),
  phrase(
    /\bdefault(?:s|ed|ing)? (?:to|is|value|of)\b|\bdefaults? ?[:=]|[([,;.] ?default\b|\b(?:by|the) default\b|^default \S+$|\bfalls? back\b/i,
    "Default is 10.",
    "Whole words (default `false`).",
  ),
  phrase(
    /\b(?:if|when|unless|where|once) (?:(?:this|it|one)(?: \w+)? (?:is |was )?)?(?:not |un|left )?(?:omitted|absent|set|specified|provided|given|present|supplied|passed|defined|missing|empty|blank|available|applicable|known|enabled|used|any)\b/i,
    "If set, filters by tag.",
  ),
  phrase(
    /\b(?:omit|omitted|omitting|absent|unset)\b|\bleave\b.{0,20}\b(?:out|blank|empty)\b|\b(?:may|can|might) (?:be missing|not (?:be|exist))\b|\bnot (?:always|present|included|returned)\b/i,
    "Omit it for all.",
  ),
  phrase(
    /\bonly (?:if|when|for|on|in|with|present|included|returned|set|sent|used|available|applies|applicable|valid)\b|\b(?:present|included|returned|set|sent|used|available|applies) (?:only|if|when)\b|\bonly[.)]/i,
    "Only present for owners.",
  ),
  phrase(
    /\bmutually exclusive\b|\b(?:cannot|can't) be (?:used|combined|set)\b|\binstead of\b|\bdeprecated\b|\bignored\b/i,
    "Mutually exclusive with `b`.",
  ),
];

export const MAY_BE_NULL = [
  phrase(
    /\b(?:may|can|could|might|will) (?:also )?be null\b|\bor null(?! (?:to|and|values?|bytes?|characters?)\b)\b/i,
    "May be null.",
  ),
  phrase(/\b(?:otherwise,?|else|(?:set(?: it| this)?|defaults) to) null\b/i, "Set to null to clear it."),
  phrase(
    /(?:^|[.;(,] ?)(?:null (?:if|when|for|unless|until|otherwise|means|to|on|in|while|before)\b|nullable(?:[.,;)]|$|: (?:yes|true)))/i,
    "Null if it never ran.",
  ),
  phrase(
    /(?:^|[.;(,] ?)(?:(?:(?:this|it|the)(?: value| field)? )?(?:is(?: always)?|always|returns|stays|remains|becomes|accepts|allows)|pass|use|send|specify|if|when) null\b(?!-)/i,
    "This is null until paid.",
    "Pass null to remove it.",
  ),
];
export const ITEMS_MAY_BE_NULL = phrase(
  /\b(?:items?|entry|entries|elements?|(?:each|a|any) value|values) (?:may|can|could|might) (?:also )?be null\b|\b(?:may|can) (?:contain|hold|include) nulls?\b/i,
  "Each entry can be null.",
);
export const IS_READ_ONLY = phrase(/(?:^|[.;] |\()read-?only(?:\.|\)|$)/i, "Its key. Read-only.");
/** Go's convention is a paragraph of its own, anywhere in the comment. */
export const DEPRECATION = phrase(
  /(?:^|\n|[.!] )[*_]{0,2}(?:Deprecated|DEPRECATED)[*_]{0,2}(?:[:.!]| in favou?r| since)/,
  "Turns it on.\nDeprecated: use mode.",
);

// Other labelled values.

export const NO_DEFAULT = phrase(/^(?:[-–—]*|n\/a|none|no default|undefined|\(?(?:required|optional)\)?)$/i, "n/a");
/** It may mean that there is no default, or that the default is nothing. */
export const NOTHING_AS_DEFAULT = phrase(/^(?:none|undefined)$/i, "None");
export const REQUIRED_AS_DEFAULT = phrase(/^\(?required\)?$/i, "(required)");
export const NOTED_FLAG = phrase(
  /^(required|mandatory|optional|read-?only|nullable|deprecated)(?:: ?(\{ ?\}|true|yes|false|no))?$/i,
  "Required: {}",
  "readonly",
);
/** What a Go struct tag may have behind the name. */
export const TAG_OPTIONS = phrase(/^(?:,(?:omitempty|omitzero|inline|string|case:\w+))+/, ",omitempty");
/** What stands for any key, or for more rows. */
export const PLACEHOLDER_NAME = phrase(/^(?:<.*>|\{.*\}|\.{3}.*|….*|\[[^\]]*)$|[-._]\*$/, "<name>", "x-*", "[key");
export const FOOTNOTE = phrase(/(?:\[\^\w+\]|[†‡¹²³⁴-⁹])+$/, "id[^1]");
/** Rust lets a keyword be a name with `r#`, and Kotlin and Swift with backticks. */
export const ESCAPED_NAME = phrase(/^r#(\w+)$|^`(\w+)`$/, "r#type");

export const RANGE = phrase(/^(\d+) ?(?:\.{2,3}|…|[-–:,]|to) ?(\d+|[*nm∞]|many|unbounded)$/, "0..*", "1-5");
/** How often a field occurs, at least and at most. */
export const OCCURRENCES: [pattern: RegExp, least: number | undefined, most: number][] = [
  [phrase(/^(?:required|(?:exactly )?once|exactly one)$/, "exactly one"), 1, 1],
  [phrase(/^(?:optional|\?|(?:zero|0) or (?:one|1)|at most (?:one|once|1))$/, "zero or one"), 0, 1],
  [phrase(/^(?:one|single)$/, "single"), undefined, 1],
  [
    phrase(/^(?:\+|1\+|(?:one|1) or (?:more|many)|at least (?:one|once|1))$/, "one or more"),
    1,
    Number.POSITIVE_INFINITY,
  ],
  [phrase(/^(?:\*|0\+|(?:zero|0) or (?:more|many)|any(?: number)?)$/, "zero or more"), 0, Number.POSITIVE_INFINITY],
  [
    phrase(/^(?:repeated|repeatable|many|multiple|unbounded|list|array|n)$/, "repeated"),
    undefined,
    Number.POSITIVE_INFINITY,
  ],
];
