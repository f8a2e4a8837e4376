// The words that tell whether a list outside a table holds fields.
import { phrase } from "./phrase.js";

/** Over a heading or the sentence before a list, in English. */
export const ANNOUNCES_FIELDS = phrase(
  /\b(?:fields?|param(?:eter)?s?|propert(?:y|ies)|attributes?|arguments?|keys|(?:request|json|post) (?:body|payload|data)|json (?:objects?|array)|query string|data (?:model|structure))\b|^(?:the )?\S+(?: \S+)? object$|^object \S+$|^(?:body|query|payload|schema|inputs?|outputs?|results?|filters|read.only|(?:response|return)s?(?: (?:body|format|data|object|description))?)\W*$|^(?:required|optional)(?: \w+)?\W*$|\b(?:block|object|structure)s?\b.{0,40}\b(?:supports?|contains?|exports?|has|have|with|consists? of)\b(?: the following)?\W*$/i,
  "Query parameters",
  "The `tls` block supports:",
  "Optional:",
);
/** The last words before a list, which make it one of values, whatever they are the values of. */
export const ANNOUNCES_VALUES = phrase(
  /\b(?:(?<!keys and )values|one of(?: the following| these)?|codes|errors|scopes?|permissions?|roles|states|statuses|modes|types|field type|operators|formats|events|endpoints|methods|steps|reasons|cases|ways)\b(?! (?:of|for) (?:the )?(?:field|param))(?: (?:are|include|is))?(?: (?:as follows|supported|allowed|available))?\W*$/i,
  "The `mode` field takes these values:",
  "Status Codes",
);
/** Headings below which a list tells of fields without describing a type. */
export const NO_REFERENCE = phrase(
  /^(?:change ?log|release notes|what's new|breaking changes|migrating|upgrading|prerequisites|installing|getting started|quick ?start|tutorial|troubleshooting|(?:changes|(?:version )?history|migration|upgrade|requirements|install(?:ation)?|faq|added|changed|removed|fixed)(?: guide)?$|\[?v?\d+\.\d+\.\d+\]?(?:$| [(–—-])|\d{4}-\d\d-\d\d)/i,
  "Changelog",
  "v2.1.0",
);

export const CHANGELOG = phrase(
  /^(?:api )?(?:change ?log|release notes|what's new|(?:version|change) history)$/i,
  "Changelog",
);
export const CHANGELOG_ENTRY = phrase(
  /^(?:(?:added|changed|removed|deprecated|fixed)$|\[?v?\d+[.-]\d)|\b20\d\d\b/i,
  "Removed",
  "2.1.0",
  "May 2024",
);
export const MIGRATION = phrase(/^(?:migrating|upgrading) (?:to|from)\b/i, "Migrating to v2");

/** The words before a list that adds to the one above it. */
export const GOES_ON = phrase(
  /\b(?:also|additional(?:ly)?|in addition|further|other|optional(?:ly)?)\b/i,
  "It also takes:",
);
/** One of its groups is the field whose own fields follow. */
export const OF_A_FIELD = phrase(
  /\b(?:each|every) (?:\w+ (?:of|in) (?:the )?)?(\w+)|(\w+) (?:objects?|array|block|structure|fields|properties|attributes)\b/i,
  "Each entry in rooms has:",
  "The address object:",
);

export const BLUEPRINT_LABEL = phrase(
  /^(?:Attributes|Parameters|Request|Response|Body|Headers|Schema|Members)$/,
  "Attributes",
);

/** The labels of an entry's lines, such as "Type: string", as normal labels. */
export const LINE_LABELS = {
  type: "type, data type, datatype, value type, field type, parameter type",
  required: "required, is required, mandatory",
  optional: "optional",
  nullable: "nullable",
  readonly: "read only, readonly",
  default: "default, default value, defaults to",
  values: "allowed value, possible value, valid value, accepted value, enum",
  location: "in, location",
  description: "description",
} as const;

/** In an entry's brackets. Its group is the value. */
export const NOTES_DEFAULT = phrase(
  /^(?:defaults?(?: value)?(?: to | is |\s*[:=]\s*| )|= ?)(.+)/is,
  "default: 10",
  "Defaults to 5 minutes",
);
export const NOTES_MARKER = phrase(
  /\b(?:required|mandatory|optional|conditional|deprecated|nullable|read-?only)\b/i,
  "Required if `a` is set",
);
/** The words that a type in running text may have, beside names of types. */
export const JOINS_TYPES = phrase(/^(?:an?|of|or|to|objects?|partial)$/i, "of");

// Components, by their names in lower case without hyphens.

export const FIELD_COMPONENT = phrase(/(?:field|param|parameter|property|prop|attribute|argument)$/, "paramfield");
/** One that holds all of an endpoint, and so stands for a heading. */
export const ENDPOINT_COMPONENT = phrase(/^(?:apimethod|swagger|openapi|apiendpoint|endpoint)$/, "swagger");
/** One that stands for a heading where it has a title. */
export const SECTION_COMPONENT = phrase(/^(?:api|doc|docs)?section$/, "section");
/** One whose name says which part of an endpoint it holds. Its group is that part. */
export const PART_COMPONENT = phrase(
  /(path|query|header|body|formdata|response|request)(?:s|parameters|params|fields?|example)?$/,
  "apimethodqueryparameters",
  "responseexample",
);
/** One that takes its fields from code or from another file. */
export const HIDING_COMPONENT = phrase(
  /^(?:include|snippet|partial|readfile)|(?:type|option|param|props?|propert(?:y|ies)|field)s?table$/,
  "optiontable",
  "include",
);
/** The group is the component that stands for the other file's text. */
export const IMPORTS_SNIPPET = phrase(/^import (\w+) from ["'][^"'\n]*\.mdx?["']/m, 'import Paging from "/paging.mdx"');
export const INCLUDES_FILE = phrase(/^@include /, "@include 'fields.mdx'");
