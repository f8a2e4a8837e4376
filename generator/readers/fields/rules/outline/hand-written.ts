// The types on a page that a person wrote, where headings name types, their parts, and much else.
import type { Finding } from "../../../../diagnostics/diagnostic.js";
import { groupedBy } from "../../../../model/order.js";
import { isBlank } from "../../../markup/runs.js";
import type { Placed, Section } from "../../section.js";
import { normalLabel } from "../../vocabulary/labels.js";
import { fieldsInProse, listWithoutHeading, listWithoutTypes } from "../findings.js";
import { type Label, labelIn, leadInTitle, nameIn, nameKey, versionIn } from "../headings.js";
import { statementsIn } from "../presence/conventions.js";
import { isCondition } from "../presence/marked.js";
import { labelsOn } from "./labels.js";
import { isWorthDeclaring, mentionsIn } from "./mentions.js";
import { type Identity, identityOf, nestedIn, sourceOf, type Topic, topicOf } from "./topic.js";
import { hasUnreadFields } from "./unread-fields.js";

/** Where a section stands: in which API version, in which type, and below which of that type's labels. */
interface Place {
  namespace: string;
  owner?: Topic;
  label?: Label;
}

interface Outline {
  topics: Topic[];
  /** The types that labels gave, by their owner and name. */
  parts: Map<Topic, Map<string, Topic>>;
  /** The label under which each type's first list stood. */
  labels: Map<Topic, Label | undefined>;
  /** The name of the heading above the one that each type is under. */
  above: Map<Topic, string | undefined>;
  findings: Finding[];
}

export function handWrittenTopics(sections: Section[], findings: Finding[]): Topic[] {
  const outline: Outline = { topics: [], parts: new Map(), labels: new Map(), above: new Map(), findings };
  const mentions = mentionsIn(sections);
  const labelOf = labelsOn(sections, mentions);
  const places = new Map<Section | undefined, Place>();
  let lastType: Topic | undefined;

  const placeOf = (section: Section): Place => {
    const outer = places.get(section.parent) ?? { namespace: "" };
    const version = versionIn(section.title);
    if (version !== undefined) return { namespace: version };
    // "Fields" may follow its type's heading on the same level.
    const owner = lastType?.sections[0]?.level === section.level ? lastType : outer.owner;
    const label = labelOf(section, owner !== undefined);
    if (label) return { ...outer, owner, label: outer.label?.kind === "part" ? outer.label : label };
    const name = nameIn(section.titleRuns, section.title, mentions);
    if (name === undefined) return { namespace: outer.namespace };
    if (outer.owner?.name === name && outer.owner.fields.length === 0) return { ...outer, label: undefined };
    lastType = topicOf(identityOf(name, outer.namespace), section.line);
    outline.topics.push(lastType);
    outline.above.set(lastType, outer.owner?.name);
    return { namespace: outer.namespace, owner: lastType };
  };

  for (const section of sections) {
    const place = placeOf(section);
    places.set(section, place);
    if (place.label?.kind !== "part") place.owner?.sections.push(section);
    for (const placed of section.listings) addListing(outline, placed, place, section.listings.length > 1);
  }
  const statements = statementsIn(sections);
  for (const own of outline.topics.flatMap(({ fields }) => fields)) own.statement = statements.get(own.list);
  const described = new Set(outline.topics.filter(({ fields }) => fields.length > 0).map(({ name }) => nameKey(name)));
  if (!outline.topics.some(describesData)) return [];
  for (const { line } of sections.filter(hasUnreadFields)) findings.push(fieldsInProse(line));
  return distinct(
    outline.topics.filter((topic) => isWorthDeclaring(topic, mentions, described)),
    outline.above,
  );
}

/** An empty list that has no place for types is more likely some tool's index than a type without fields. */
function describesData({ fields, values }: Topic): boolean {
  const asksType = (label: string): boolean => /\btype\b/.test(normalLabel(label));
  return values.length > 0 || fields.some(({ list }) => list.records.length > 0 || list.labels.some(asksType));
}

function addListing(outline: Outline, placed: Placed, place: Place, isOneOfSeveral: boolean): void {
  const { listing } = placed;
  const title = leadInTitle(placed.leadIn);
  const ownLabel = title === undefined ? undefined : labelIn(title);
  const label = place.label?.kind === "part" ? place.label : (ownLabel ?? place.label);
  if (label?.kind === "code") return;
  if (listing.kind === "items") {
    if (listing.subject === "fields") outline.findings.push(listWithoutTypes(listing));
    else if (label?.kind !== "part" && label?.kind !== "aside") place.owner?.values.push(listing);
    return;
  }
  const { owner } = place;
  const isFree = owner?.fields.length === 0;
  const field = owner && !isFree ? fieldIntroduced(placed, owner) : undefined;
  const name =
    title !== undefined && !ownLabel && (isOneOfSeveral || !isFree) ? nameIn(placed.leadIn, title) : undefined;
  let topic: Topic | undefined;
  if (owner && field !== undefined) topic = added(outline, nestedIn(owner, field), listing.line);
  else if (name !== undefined && name !== owner?.name)
    topic = added(outline, identityOf(name, place.namespace), listing.line);
  else if (owner) topic = topicUnder(outline, owner, label, listing.line);
  if (!topic) outline.findings.push(listWithoutHeading(listing));
  else if (owner && topic !== owner) outline.above.set(topic, name ? owner.name : outline.above.get(owner));
  const { required, title: said = "" } = ownLabel?.required === undefined ? (label ?? {}) : ownLabel;
  // A type's first list is all that it has, whatever its title adds.
  const isPartial = required === true || (topic?.fields.length ?? 0) > 0;
  topic?.fields.push({ list: listing, required, condition: isPartial && isCondition(said) ? said : undefined });
}

function added(outline: Outline, identity: Identity, line: number): Topic {
  const topic = topicOf(identity, line);
  outline.topics.push(topic);
  return topic;
}

/** The type that a list under `label` describes: the owner, or a part of it. */
function topicUnder(outline: Outline, owner: Topic, label: Label | undefined, line: number): Topic | undefined {
  if (label?.kind !== "part" && owner.fields.length === 0) {
    outline.labels.set(owner, label);
    return owner;
  }
  if (!label || label.kind === "aside" || label.kind === "values") return undefined;
  const first = outline.labels.get(owner);
  // "Optional fields" goes on from "Required fields", but a second "Fields" is some other type's.
  if (label.kind === "fields" && (first?.name !== label.name || first.required !== label.required)) return owner;
  if (label.kind === "input" && first?.name === label.name && label.required !== first.required) return owner;
  if (label.kind === "fields" || first?.name === label.name) return undefined;
  const parts = outline.parts.get(owner) ?? new Map<string, Topic>();
  const part = parts.get(label.name);
  if (part) return label.required === undefined ? undefined : part;
  outline.parts.set(owner, parts.set(label.name, added(outline, nestedIn(owner, label.name), line)));
  return parts.get(label.name);
}

/** The field that a sentence such as "Each of `items` has these fields:" introduces a list for. */
function fieldIntroduced({ leadIn }: Placed, owner: Topic): string | undefined {
  const [code, ...more] = leadIn.filter((run) => run.code && !isBlank(run));
  const name = code?.text.replace("[]", "").trim();
  const list = owner.fields[0]?.list;
  if (!name || !list || more.length > 0) return undefined;
  return list.records.some((record) => record.name === name) ? name : undefined;
}

/** "Create" may head a list in both "Invoices" and "Customers". Namesakes take the name above them as well. */
function distinct(topics: Topic[], above: Outline["above"]): Topic[] {
  for (const namesakes of groupedBy(topics, sourceOf).values()) {
    const scopes = namesakes.map((topic) => above.get(topic));
    if (new Set(scopes).size === 1) continue;
    for (const [index, topic] of namesakes.entries()) {
      const scope = scopes[index];
      if (scope) Object.assign(topic, identityOf(`${scope}.${topic.name}`, topic.namespace));
    }
  }
  return topics;
}
