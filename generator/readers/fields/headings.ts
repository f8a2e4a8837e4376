// What a heading says: an API version, a type's name, or a label for a part of the type above it.
import { flatText, type Run } from "./page/runs.js";

const VERSION = String.raw`v\d+(?:[a-z]+\d*){0,3}`;
const GROUP_VERSION = new RegExp(`^[a-z0-9./_-]*/(?:${VERSION}|unversioned)$`);
const PLAIN_VERSION = new RegExp(`^(?:API )?(?:[Vv]ersion )?(${VERSION})(?: API)?$`);
const IDENTIFIER = /^[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.|::)[^\s.:[]+|\[\w*\])*$/u;
/** Longer than any name, and short enough for any pattern. */
const LONGEST_TITLE = 400;
const MOST_WORDS = 8;

export function isGroupVersion(text: string): boolean {
  return text.length < LONGEST_TITLE && GROUP_VERSION.test(text);
}

export function versionIn(title: string): string | undefined {
  const bare = title.slice(0, LONGEST_TITLE).replace(/^(?:Package|API (?:group|version):?) /i, "");
  return isGroupVersion(bare) ? bare.replace(/^\//, "") : PLAIN_VERSION.exec(bare)?.[1];
}

/** The name in a generator's heading, which has nothing else but perhaps a note: `Mode (string alias)`. */
export function exactName(title: string): string | undefined {
  const name =
    title
      .slice(0, LONGEST_TITLE)
      .replace(/^Interface /, "")
      .split(" (")[0] ?? "";
  return IDENTIFIER.test(name) ? name.replaceAll("::", ".") : undefined;
}

const KIND = "object|structure|struct|resource|model|schema|entity|interface|class|message|enum|enumeration";
const BEFORE_NAME = new RegExp(`^(?:(?:${KIND}|type|definition) ?: ?|(?:${KIND}|type) (?=[A-Z]\\w*$))`, "i");
const PART = "structure|schema|fields|properties|attributes|members|values|(?:type )?definition|reference";
/** One kind at most, since the word before it belongs to the name: "Error Message Object". */
const AFTER_NAME = new RegExp(
  ` (?:(?:object|resource|model|schema|enum) (?:${PART})|${KIND}|${PART}|objects|section|block)$`,
  "i",
);
/** Kinds that end names as well: "Error Message", "Storage Class". */
const MAY_END_NAME = / (?:message|class|interface|entity|reference|section|block|model|resource|members|values)$/i;
const PART_OF = /^(?:fields|properties|attributes|members) (?:of|for|in) /i;
/** A route after an operation's name. On its own, it is the name. */
const ROUTE = /(?<=\w)[ %:|]{1,4}(?:GET|POST|PUT|PATCH|DELETE) \/.*/;

/**
 * The name in a heading that a person wrote: "3.2 The Invoice object", "`Invoice`", "Line item".
 * `mentions` has the keys of what the page's fields give as types.
 */
export function nameIn(runs: Run[], title: string, mentions?: Set<string>): string | undefined {
  const [code, ...moreCode] = runs.filter((run) => run.code);
  const inCode = code && moreCode.length === 0 ? exactName(code.text.trim()) : undefined;
  const bare = bareTitle(title);
  const whole = withoutKind(bare.replace(PART_OF, "").replace(/^(?:the|an?) /i, ""));
  const text = MAY_END_NAME.test(whole) && mentions?.has(nameKey(whole)) ? whole : whole.replace(AFTER_NAME, "");
  // "The Invoice type" and "LineItem type" end in a kind, where "Payment type" is the name of an enum.
  const name = /^the |[a-z][A-Z]/.test(bare.replace(/^The/, "the")) ? text.replace(/ type$/i, "") : text;
  return exactName(name) ?? inCode ?? pascalCase(name);
}

/** "Message Entity" and "Model Config" are names; "message Invoice" and "Enum: Status" announce one. */
function withoutKind(text: string): string {
  const announced = /^[a-z]|^\w+ ?:|^\w+ [A-Z][a-z]+[A-Z]|^(?:Enum|Type|Interface|Struct) /.test(text);
  return announced ? text.replace(BEFORE_NAME, "") : text;
}

/** Without numbering, ornaments, notes in brackets and what follows a dash. */
function bareTitle(title: string): string {
  return title
    .slice(0, LONGEST_TITLE)
    .replace(ROUTE, "")
    .replace(/ ?<[A-Z]\w* [^<>]*\/>|^Table [\d.-]+:? /g, "")
    .replace(/^\[\[?([\w.-]+)\]\]?/, "$1")
    .replace(/^type (\w+) struct$/, "$1")
    .replace(/^(\w+): (?:an?|the) .*/, "$1")
    .replace(/^[^\p{L}\p{N}_$/]+/u, "")
    .replace(/^(?:[A-Z]?\.?\d+(?:\.\d+)*[.):]?|[A-Z][.)]) (?:[-–—] )?/, "")
    .replace(/ ?\([^()]*\)| \[[^[\]]*\]| [-–—] .*| extends .*/g, "")
    .replace(/[^\p{L}\p{N}_\]}]+$/u, "");
}

export function pascalCase(text: string): string | undefined {
  const words = text.split(/[^\p{L}\p{N}]+/u).filter((word) => word !== "" && !/^(?:an?|the)$/.test(word));
  if (words.length === 0 || words.length > MOST_WORDS) return undefined;
  const isMethod = (word: string): boolean => /^(?:GET|POST|PUT|PATCH|DELETE)$/.test(word);
  return words.map((word) => capitalised(isMethod(word) ? word.toLowerCase() : word)).join("");
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** A name without case or punctuation, as anchors and prose spell it. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}

export interface Label {
  /** `fields` and `input` stand for the type above; a `part` is a type of its own below it; an `aside` is neither. */
  kind: "fields" | "input" | "part" | "values" | "aside";
  /** The name of the type that it gives, below its owner. */
  name: string;
  /** What it says of all its rows: "Required fields". */
  required?: boolean;
}

const QUALIFIER =
  "(?:(?:required|optional|common|additional|other|main|core|all|available|supported|object|json|top level|read only|writable|fixed|basic|standard|general|advanced|computed) )*";
const FIELDS = "(?:fields?|propert(?:y|ies)|attributes?|members|keys|schema|structure|definition|columns)";
const INPUT = "(?:parameters?|params|arguments|args|options|settings|inputs?|body|payload|props)";
const ANY = `(?: ${FIELDS}| ${INPUT}| data| object| format)*`;

const LABELS: [RegExp, Label["kind"], name?: string][] = [
  [
    new RegExp(`^${QUALIFIER}${FIELDS}(?: (?:reference|descriptions?|details|definitions|list|table|and \\w+))?$`),
    "fields",
  ],
  [
    new RegExp(
      `^(?:(?:success(?:ful)? )?(?:responses?|returns?|results?|outputs?)(?: 2\\d\\d(?: ok)?| values?)?${ANY}|2\\d\\d(?: \\w+)?)$`,
    ),
    "part",
    "Response",
  ],
  [/^(?:error responses?|(?:response )?[45]\d\d(?: [a-z ]+)?)$/, "part", "ErrorResponse"],
  [new RegExp(`^${QUALIFIER}(?:query(?: string)?|path|url|uri|header|form)(?: ${INPUT}| ${FIELDS})$`), "part"],
  [/^(?:request |response )?headers$/, "part"],
  [new RegExp(`^${QUALIFIER}(?:request|${INPUT})${ANY}$`), "input"],
  [/^(?:(?:possible|allowed|valid|enum|supported) )?(?:values|enum|variants|constants|one of)$/, "values"],
  [
    /^(?:examples?|notes?|description|overview|details|remarks|usage|see also|summary|(?:json|yaml) (?:representation|example)|example \w+|syntax)$/,
    "aside",
  ],
];

export function labelIn(title: string): Label | undefined {
  const words = bareTitle(title)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ");
  const status = /^([2-5]\d\d)\b/.exec(title)?.[1];
  const row = words.length > 60 ? undefined : LABELS.find(([pattern]) => pattern.test(status ?? words));
  if (!row) return undefined;
  const required = /^(?:required|optional) /.test(words) ? words.startsWith("required") : undefined;
  return { kind: row[1], name: row[2] ?? pascalCase(words.replace(/^(?:required|optional) /, "")) ?? "", required };
}

/** The text of a paragraph that does a heading's job: it is all bold, or a few words and a colon. */
export function leadInTitle(runs: Run[]): string | undefined {
  const text = flatText(runs);
  const isBold = runs.every((run) => run.strong || /^[\s:]*$/.test(run.text));
  return text !== "" && text.length < 80 && (isBold || labelIn(text)) ? text : undefined;
}
