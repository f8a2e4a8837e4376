// The words of Terraform providers' pages.
import { phrase } from "./phrase.js";

// Headings.

export const ARGUMENTS = phrase(
  /^(?:(?:(?:required|optional|resource|provider|data source) )?arguments?(?: (?:&|and) attributes?)?(?: ref\w*)?|schema|configuration reference|(?:ephemeral|write.only) (?:attributes|arguments)(?: reference)?):?$/i,
  "Argument Reference",
  "Arguments and Attributes",
  "Schema",
);
export const ATTRIBUTES = phrase(
  /^(?:(?:(?:exported|computed|additional|read.only) )?attributes?(?: ref\w*| exported)?(?: \(.*\))?|read.only):?$/i,
  "Attributes Reference",
  "Attributes (computed)",
  "Attribute Refrence",
  "Read-Only",
);
/** Its list holds arguments, even without markers. */
export const OF_MORE_ARGUMENTS = phrase(/ (?:arguments|parameters)$/i, "Advanced Parameters");
export const TIMEOUTS = phrase(/^(?:operation )?timeouts?:?$/i, "Timeouts");
/** The lists below these are no part of the schema. */
export const OUTSIDE_SCHEMA = phrase(
  /^(?:import(?:ing|s)?$|identity schema|examples?\b|notes?:?$|see also|references$)/i,
  "Import",
  "Example Usage",
);
/** Its group is what the page describes, if that is no resource. It goes over a title, or a folder's name. */
export const KIND_OF_PAGE = phrase(
  /\b(data.?source|ephemeral|list.resource|action)s?\b/i,
  "Data Source: shop_order",
  "ephemeral-resources",
);
/** The words around a block's name. */
export const AROUND_NAME = phrase(
  /^(?:the|an?|each|nested|schema|for|of|blocks?|objects?|configurations?|config|arguments?|attributes?|references?|options|settings|fields|parameters|properties|structure|required|optional|supports?|exports?|contains?|following|mapping|list|has|are|is|supported|exported|consists?)$/i,
  "block",
);
export const NAMES_A_BLOCK = phrase(/\b(?:blocks?|nested schema)\b/i, "Nested Schema for");

// The sentence before a list.

export const IS_A_NOTE = phrase(/^(?:[~!-]>|note\b|warning\b|important\b)/i, "~> NOTE: It is slow.");
export const DESCRIBES_BLOCK = phrase(
  /\b(?:blocks?|objects?) (?:also )?(?:supports?|exports?|contains?)\b/i,
  "The rule block supports these, of which one is needed.",
);
export const OPENS_LIST = phrase(
  /:$|\b(?:supports?|exports?|contains?|following|as follows|consists? of)\b[^.]{0,60}\.?$/i,
  "The rule block supports the following",
);
/** It goes back to the fields of the heading above. */
export const OF_THE_WHOLE = phrase(
  /^(?:in addition\b|additionally\b|the following\b|(?:this|the) (?:resource|data source|provider)\b)/i,
  "The following arguments are optional:",
);
/** On a page that has no heading for the subject's attributes, it stands for one. */
export const OPENS_ATTRIBUTES = phrase(
  /^(?:in addition to [\w ]*arguments[\w ]*, )?the following (?:\w+ )?attributes are (?:also )?exported\b/i,
  "In addition to the arguments, the following attributes are exported:",
);
export const SAYS_EXPORTED = phrase(
  /^(?:read.only:?$|computed\b)|\b(?:export(?:s|ed)|computed attributes)\b/i,
  "It exports:",
  "Computed fields:",
);
/** Its group is the marker that all fields below have. */
export const SORTS_FIELDS = phrase(
  /^(?:the following (?:\w+ )?(?:arguments?|fields|parameters) (?:are|is) )?(required|optional)(?: (?:argument|attribute|field|parameter)s?)?:?$/i,
  "Required:",
  "The following arguments are required:",
);
export const OF_SOME_CASES = phrase(
  /\b(?:if|when|only|one of|either|unless|depending)\b|^for\b/i,
  "Exactly one of the following must be set:",
);
export const OF_VALUES = phrase(
  /\b(?:valid|possible|allowed|accepted|available|supported) (?:values|options|types)\b|\bvalues (?:are|include)\b|\bvalue range\b/i,
  "Possible values are:",
);
/** It goes on with the block above. */
export const OF_THIS_BLOCK = phrase(/^(?:this|each|the) (?:configuration |nested )?block\b/i, "This block also has:");
/** It opens one block for several fields of the list above. Its group is what their names end in. */
export const OF_EACH_ABOVE = phrase(
  /\b(?:each|all|both) of (?:these|the above) (\w+?)s\b.*\b(?:supports?|contains?|has|have)\b/i,
  "The block for each of these hooks supports:",
);
/** Its link leads to the block of every field below. Its group tells that they repeat. */
export const ARE_ALIKE = phrase(
  /^the following \w+ are (?:all |each )?(?:(lists|sets) of |[\w ]+ (?:blocks|objects):$)/i,
  "The following arguments are lists of rules:",
);
/** Its names in code are those of a case, and of no block. */
export const NAMES_A_CASE = phrase(/\b(?:if|when|either|one of|cannot|conflicts?)\b/i, "If mode is fast, these apply:");
/** What stands between a block's name and that of the block around it. */
export const WITHIN = phrase(/\b(?:within|inside|in|under|of|for)\b/i, " block within the ");

/** A paragraph that should have been a bullet. */
export const UNLISTED_ARGUMENT = phrase(
  /^[a-z]\w* ?[:-]? ?\((?:Required|Optional)\b|^[a-z]+_\w+(?::| -) [A-Z]/,
  "name - (Required) The name.",
  "shop_id: The ID.",
);

/** What stands before the description in such a paragraph. Its groups are the name and the marker. */
export const OPENS_ARGUMENT = phrase(
  /^([a-z]\w*)(?:$| ?[:-]? ?(\((?:Required|Optional)\b[^()]*\))| - )/,
  "rule - (Optional) A rule.",
  "rule",
);

// Descriptions.

/** An argument's, where the bullets below it may be its fields although they have no markers. */
export const HAS_PARTS = phrase(
  /\b(?:blocks?|objects?|attributes|arguments|fields|properties|structure|configuration|settings|filter|supports?)\b/i,
  "An object with the plan.",
);
/** An argument's, where they are its fields whatever else it says. */
export const ANNOUNCES_PARTS = phrase(
  /\b(?:includes|has|contains|with) (?:these|the following|the(?= \w+ below)) (?:fields|arguments|attributes)\b/i,
  "It has the fields below.",
);
/** A field's description, and no value's. */
export const DESCRIBES_FIELD = phrase(
  /^(?:(?:the|an?) )?(?:[\w-]+ ){0,3}(?:ID|identifier|name|list|array|number|value|path)s?\b/i,
  "The network ID",
);
/** A field's name, and no value. */
export const NAMES_FIELD = phrase(
  /(?:_(?:id|name|url|key|type|value|count|size|unit)|^(?:start|end)_\w+|^timezone)s?$/,
  "image_id",
  "start_time",
);
export const ENDS_IN_VALUES = phrase(
  /\b(?:one of(?: the following| these)?|can be|values?|options|types?, supports?):$/i,
  "It is one of:",
);
export const POINTS_TO_BLOCK = phrase(
  /\b(?:blocks?|structure|nested|below|above|(?:documented|defined|detailed) (?:at|in))\b/i,
  "Structure is documented below.",
);
/** The description of a field that is a block, although the page may list none. It goes over the first sentence. */
export const IS_A_BLOCK = phrase(
  /^(?:an? |one |one or more |(?:an? )?(?:list|set) of )?(?:`\w+` |configuration |nested )blocks?\b|^(?:an?|one or more) blocks?\b/i,
  "A `rule` block as defined below.",
  "Configuration block for logs.",
);
/** One of its groups is the name of the field's block. */
export const HAS_BLOCK = phrase(
  /^(?:specifies )?(?:an?|the|one(?: or more)?|(?:an? )?(?:list|set) of) `(\w+)` (?:\w+ )?(?:block|object)|`(\w+)` (?:block|object|structure)s?,? (?:\S+ ){0,5}(?:defined|documented|described|detailed|below)\b/i,
  "One `login` block.",
  "It is set in the `login` block as defined below.",
);
/** Its group is the heading of the field's block. */
export const REFERS_TO_TITLE = phrase(/\b[Ss]ee (?:the )?[`"]([A-Z][\w -]+)[`"]/, "See `Opening Hours` for more.");
/** A link in such a description may lead to another field's block. */
export const NAMES_ANOTHER = phrase(
  /\b(?:conflicts|instead|deprecated|together)\b/i,
  "Conflicts with the block below.",
);
export const REPEATS = phrase(
  /^(?:[\w-]+ ){0,2}(?:one or (?:more|many|two)|zero or more|lists?|sets? of|arrays?|collection of|multiple)\b|\b(?:one or more|zero or more|list of|set of|up to \d+) (?:\S+ ){0,2}blocks\b|\bblock\(s\)|`\w+` blocks\b|\b(?:specified|repeated|defined|used|declared|set) (?:multiple|several|more than once|up to \w+ times)|\b(?:multiple|several) (?:\S+ ){0,2}(?:blocks|instances|times)\b|\brepeatable\b|\bcan be repeated\b/i,
  "One or more `rule` blocks.",
  "Can be specified multiple times.",
);
export const AT_MOST_ONE = phrase(
  /\bmax(?:items|imum)?(?: of|:)? ?(?:1|one)\b|\b(?:only|at most) (?:one|once)\b(?! of)|\bsingle (?:\S+ )?block\b/i,
  "Max: 1",
  "Can be specified only once.",
);
/** Names in the plural that one block has. */
export const PLURAL_OF_ONE = phrase(
  /(?:settings|options|params|parameters|properties|details|preferences|credentials|limits|resources|attributes|features|timeouts|tls|dns|https)$/,
  "log_settings",
);
export const JUST_ONE = phrase(/^(?:an?|one) (?:\S+ ){0,2}block\b/i, "A `rule` block.");

// What a description shows of its field's type. These go over its first sentence, without `LEAD`.

export const LEAD = phrase(
  /^(?:(?:specif(?:y|ies)|defines?|sets|indicates?|contains|provides?|denotes|represents|determines|controls|optional[.:]?|required[.:]|output only\.|immutable\.|this is|this field|an?|the) )+/i,
  "Specifies the ",
);
export const SHOWS_LIST = phrase(
  /^(?:(?!comma|space|json|string|\w+ed\b)[\w-]+ )?(?:(?:list|set|array|collection) of|one or more)\b/i,
  "list of zones",
);
export const SHOWS_MAP = phrase(
  /^(?:(?!json)[\w-]+ )?(?:(?:map|mapping|dictionary) of|key.value (?:map|pairs))|^(?:set|list|array) of (?:\w+ \(?)?key.value\b/i,
  "mapping of tags",
);
/** A list or a map that is written out as one string. */
export const IS_ENCODED = phrase(
  /\b(?:(?:comma|space|semicolon).(?:separated|delimited)|separated by|json.(?:string|encoded|formatted))/i,
  "comma-separated list",
);
export const SHOWS_BOOLEAN = phrase(
  /^(?:whether\b|(?:boolean|bool)\b|(?:if|when) (?:set to )?`?(?:true|false)\b|set (?:this |it )?to `?(?:true|false)\b|`?true`? (?:if|when|to)\b|flag (?:to|that|which|indicating)\b|(?:should|is|are|does|can) [^.]*\?$)/i,
  "whether it is on",
  "Should it be on?",
);
/** What a switch may take in the place of a boolean. */
export const OTHER_SWITCH = phrase(
  /[`"](?:[Oo]n|[Oo]ff|[Ee]nabled?|[Dd]isabled?|yes|no|[01YN]|(?!TRUE|FALSE)[A-Z_]{2,})[`"]|\bDefaults to (?!TRUE|FALSE)[A-Z]{2}/,
  "`on`: it is used.",
);
export const SHOWS_NUMBER = phrase(
  /^(?:(?:max(?:imum)?|min(?:imum)?|total|desired|initial) )?(?:number|count) of\b|^(?:integer|how many|port number)\b/i,
  "maximum number of retries",
);
/** Things that are always text. It goes over the end of a field's name, whose description must name the thing too. */
export const TEXT_NOUN = phrase(
  /^(?:name|description|id|arn|urn|ocid|uuid|url|uri|link|email|password|secret|token|hostname|fqdn|domain|path|prefix|suffix|region|zone|location|cidr|address|ip|fingerprint|etag|endpoint|username|title|comment|message|namespace|slug|project)$/,
  "name",
);
export const SHOWS_TEXT = phrase(
  /^(?:(?!of |for |to |in |with |number |list |set |map )[\w'-]+ ){0,3}(?:name|arn|url|uri|uuid|description|string)(?: (?:of|for|to|that|which|used)\b|\.?$)|\brfc ?3339\b|\biso.?8601\b/i,
  "display name of the group",
);
export const TEXT_ITEMS = phrase(
  /\b(?:of|more) (?:(?!of |for |to |in |with |that )[\w'()/-]+ ){0,4}(?:string|name|id|arn|url|uri|uuid|email|addresse|domain|path|prefixe|region|zone|cidr|ip|range|tag|label|scope|hostname)s\b/i,
  "list of subnet IDs",
);
export const NUMERIC = phrase(/\b(?:numeric(?:al)?|integers?|number|vlan)\b/i, "The numeric ID");
/** Its group is the value. */
export const DEFAULTS_TO = phrase(
  /\bdefaults?(?: value)?(?: to| is|:)? (`[^`]+`|"[^"]*"|true\b|false\b|-?\d+(?:\.\d+)?(?=\.?(?:$|\)| [A-Z])))/i,
  "Defaults to `false`.",
);
/** Its group is the first of them. */
export const NAMES_VALUES = phrase(
  /\b(?:(?:valid|possible|allowed|accepted|supported) (?:values?|options)(?: are| is| include)?|(?:must|can) be(?: either| one of)?):? (`[^`]+`)(?=,| or | and |\.| \()/i,
  "Possible values are `a` and `b`.",
);
