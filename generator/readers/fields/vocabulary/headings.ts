// The words of headings.
import { phrase } from "./phrase.js";

/** What is no part of a name, in the order in which it is taken off, and what stays of it. */
export const ORNAMENTS: [pattern: RegExp, kept: string][] = [
  // On its own, a route is the name.
  [phrase(/(?<=\w)[ %:|]{1,4}(?:GET|POST|PUT|PATCH|DELETE) \/.*/, "Send invoice POST /invoices"), ""],
  [phrase(/ ?<[A-Z]\w* [^<>]*\/>|^Table [\d.-]+:? /g, 'Invoice <Badge text="new"/>', "Table 3: Invoice"), ""],
  [phrase(/^\[\[?([\w.-]+)\]\]?/, "[[servers]]"), "$1"],
  [phrase(/^type (\w+) struct$/, "type Invoice struct"), "$1"],
  [phrase(/^(\w+): (?:an?|the) .*/, "Invoice: a bill"), "$1"],
  [phrase(/^[^\p{L}\p{N}_$/]+/u, "📄 Invoice"), ""],
  [phrase(/^(?:[A-Z]?\.?\d+(?:\.\d+)*[.):]?|[A-Z][.)]) (?:[-–—] )?/, "3.2 Invoice", "A. Invoice"), ""],
  [
    phrase(
      / ?\([^()]*\)| \[[^[\]]*\]| [-–—] .*| extends .*/g,
      "Invoice (beta)",
      "Invoice — a bill",
      "Invoice extends Paper",
    ),
    "",
  ],
  [phrase(/[^\p{L}\p{N}_\]}]+$/u, "Fields:"), ""],
];

export const ARTICLE = phrase(/^(?:the|an?) /i, "The Invoice object");
export const HTTP_METHOD = phrase(/^(?:GET|POST|PUT|PATCH|DELETE)$/, "POST");
export const PART_OF = phrase(/^(?:fields|properties|attributes|members) (?:of|for|in) /i, "Fields of an Invoice");

/** Its group names a type that is nested in the one before the dash. */
export const PART_OF_A_TYPE = phrase(
  /\w [-–—] (\w[\w ]{0,60}) (?:properties|fields|attributes)$/,
  "Order - Tax line properties",
);

const KIND = "object|structure|struct|resource|model|schema|entity|interface|class|message|enum|enumeration";
const PART = "structure|schema|fields|properties|attributes|members|values|(?:type )?definition|reference";

/** "Message Entity" and "Model Config" are names, and announce none. */
export const ANNOUNCES_NAME = phrase(
  /^[a-z]|^\w+ ?:|^\w+ [A-Z][a-z]+[A-Z]|^(?:Enum|Type|Interface|Struct) /,
  "message Invoice",
  "Enum: Status",
);
export const KIND_BEFORE_NAME = phrase(
  new RegExp(`^(?:(?:${KIND}|type|definition) ?: ?|(?:${KIND}|type) (?=[A-Z]\\w*$))`, "i"),
  "interface Invoice",
);
/** One kind at most, since the word before it belongs to the name. */
export const KIND_AFTER_NAME = phrase(
  new RegExp(
    ` (?:(?:object|resource|model|schema|enum) (?:${PART})|resource type|${KIND}|${PART}|objects|section|block)$`,
    "i",
  ),
  "Error Message Object",
);
/** Kinds that end names as well. */
export const MAY_END_NAME = phrase(
  / (?:message|class|interface|entity|reference|section|block|model|resource|members|values)$/i,
  "Storage Class",
);

/** `fields` and `input` stand for the type above, and `values` for its values. A `part` is a type of its own below it. What stands under `code` is no data. */
export type LabelKind = "fields" | "input" | "part" | "values" | "aside" | "code";

const QUALIFIER =
  "(?:(?:required|optional|common|additional|other|main|core|all|available|supported|object|json|top level|read only|writable|fixed|basic|standard|general|advanced|computed|conditional(?:ly)?|public|instance|inherited|deprecated|legacy|beta|experimental|new|extra|more) )*";
const FIELDS = "(?:fields?|propert(?:y|ies)|attributes?|members|keys|schema|structure|definition|columns)";
const INPUT = "(?:parameters?|params|arguments|args|options|settings|inputs?|body|payload|props)";
const ANY = `(?: ${FIELDS}| ${INPUT}| data| object| format)*`;

/** Headings that label a part of the type above them, in lower case without punctuation. */
export const LABELS: [pattern: RegExp, kind: LabelKind, name?: string][] = [
  [
    phrase(
      /^(?:(?:public|protected|private|static|instance|inherited|extension|nested|enum|member|all) )*(?:constructors?|methods|functions|operators|classes|namespaces|packages|modules|(?:method|function|class|constant|interface|package) (?:summary|details?|index|documentation))(?: summary)?$|^(?:protected|private|static)(?: \w+){1,2}$|^(?:\w )?index$/,
      "public member functions",
      "enum constant summary",
    ),
    "code",
  ],
  [
    phrase(
      new RegExp(
        `^${QUALIFIER}${FIELDS}(?: (?:reference|descriptions?|details|definitions|list|table|summary|index|documentation|and \\w+))?$`,
      ),
      "optional fields",
    ),
    "fields",
  ],
  [
    phrase(
      /^(?:advanced|deprecated|experimental|required|optional|read only|relationships|navigation(?: properties)?)$|^(?:if|when|only for) .|. only$/,
      "advanced",
      "card payments only",
    ),
    "fields",
  ],
  [
    phrase(
      /^(?:show|hide|expand) (?:child |nested )?(?:attributes|properties|fields|parameters)$/,
      "show child attributes",
    ),
    "aside",
  ],
  [
    phrase(
      new RegExp(
        `^(?:(?:success(?:ful)? )?(?:responses?|returns?|results?|outputs?)(?: 2\\d\\d(?: ok)?| values?)?${ANY}|2\\d\\d(?: \\w+)?)$`,
      ),
      "response body",
      "200 ok",
    ),
    "part",
    "Response",
  ],
  [phrase(/^(?:error responses?|(?:response )?[45]\d\d(?: [a-z ]+)?)$/, "404 not found"), "part", "ErrorResponse"],
  [
    phrase(
      new RegExp(`^${QUALIFIER}(?:query(?: string)?|path|url|uri|header|form)(?: ${INPUT}| ${FIELDS})$`),
      "query parameters",
    ),
    "part",
  ],
  [phrase(/^(?:request |response )?headers$/, "request headers"), "part"],
  [phrase(new RegExp(`^${QUALIFIER}(?:requests?|${INPUT})${ANY}$`), "request body"), "input"],
  [
    phrase(
      /^(?:(?:possible|allowed|valid|enum|supported) )?(?:values|enum|variants|constants|one of)$/,
      "possible values",
    ),
    "values",
  ],
  [
    phrase(
      /^(?:examples?|notes?|description|overview|details|remarks|usage|see also|summary|(?:json|yaml) (?:representation|example)|example \w+|syntax)$/,
      "see also",
    ),
    "aside",
  ],
];

export const SORTS_BY_PRESENCE = phrase(/^(?:conditionally )?(required|optional)(?: |$)/, "required fields");

/** Headings below these are types. */
export const OVER_TYPES = phrase(/\b(?:types|models|objects|schemas|definitions|entities|structures)$/i, "Data types");
/** "Response Object" is a name beside "Server Object". */
export const OF_AN_OBJECT = phrase(/ object$/i, "Server Object");
export const NEVER_A_NAME = phrase(
  /\b(?:fields|properties|attributes|members|parameters|params|arguments|values)\b/i,
  "Body parameters",
);
export const OF_AN_ENUM = phrase(/\benum\b/i, "Status enum");
