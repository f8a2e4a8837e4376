// Which type each list of a hand-written page describes: its heading's, a part of that, or one nested in a field.
import type { Finding } from "../../../../diagnostics/diagnostic.js";
import { anchorKey } from "../../../../model/address.js";
import { flatText, isBlank } from "../../../markup/runs.js";
import { singulars } from "../../notation/names.js";
import { holdsOnlyScalars } from "../../notation/scalars.js";
import { type FieldList, isTypedTable, markerText } from "../../record.js";
import type { Placed, Section } from "../../section.js";
import type { Part } from "../../vocabulary/endpoints.js";
import { OF_AN_OBJECT } from "../../vocabulary/headings.js";
import { GOES_ON, OF_A_FIELD } from "../../vocabulary/lists.js";
import { splitByPart } from "../endpoints/parts.js";
import { listWithoutHeading, listWithoutTypes } from "../findings.js";
import { nameIn, qualifierIn } from "../headings.js";
import {
  captionsIn,
  type Label,
  labelFor,
  labelIn,
  labelInSentence,
  leadInTitle,
  looseLabelIn,
  within,
} from "../labels.js";
import { isCondition } from "../presence/marked.js";
import type { Place } from "./places.js";
import { familyOf, identityOf, type Topic, topicBelow, topicOf } from "./topic.js";

export interface Outline {
  /** Those that stand by themselves. Others are among their `parts`. */
  topics: Topic[];
  findings: Finding[];
}

const NEAR = 25;

/** A list, and all that tells whose it is. */
interface Listed extends Placed {
  list: FieldList;
  section: Section;
  label?: Label;
  /** The one case in which its fields apply. */
  condition?: string;
}

export function addListings(outline: Outline, section: Section, place: Place): void {
  const captions = section.listings.length > 0 && place.owner ? captionsIn(section) : [];
  const isEndpoint = (place.owner?.routes.length ?? 0) > 0;
  let said: Label | undefined;
  for (const [index, placed] of section.listings.entries()) {
    const { listing, leadIn, after } = placed;
    const title = leadInTitle(leadIn);
    const isNew = captions[after] !== captions[section.listings[index - 1]?.after ?? 0];
    const caption = isEndpoint || captions[after]?.part ? captions[after] : undefined;
    const own = title === undefined ? undefined : (isEndpoint ? looseLabelIn : labelIn)(title);
    const isOpen =
      isEndpoint &&
      (own !== undefined || !isNew || (caption?.part ?? "input") === "input") &&
      (place.label?.part ?? "input") === "input";
    const sentence = isOpen && !own?.part ? labelInSentence(flatText(leadIn)) : undefined;
    // "If it is a card, it also takes these parameters:" is a condition on the list before it.
    said =
      (own && sentence?.kind !== "part" ? undefined : sentence) ??
      (isNew ? (caption ?? own) : own ? within(said, own) : said);
    const label = said ? within(place.label, said) : place.label;
    if (label?.kind === "code") continue;
    if (listing.kind === "fields" && place.group && joinedGroup(place.group, { ...placed, list: listing, section }))
      continue;
    if (listing.kind === "fields") addList(outline, { ...placed, list: listing, section, label }, place);
    else if (listing.subject === "fields") outline.findings.push(listWithoutTypes(listing));
    else if (label?.kind !== "part" && label?.kind !== "aside") place.owner?.values.push(listing);
  }
}

/** Adds a list to the one above it, unless it may describe an object. A table with types is always one of its own. */
function joinedGroup({ owner, label }: Place, listed: Listed): boolean {
  const { list, section } = listed;
  const target =
    owner && familyOf(owner).findLast((topic) => topic.fields.length > 0 && topic.label?.name === label?.name);
  const keys = new Set(
    target?.fields.flatMap((own) => own.list.records.flatMap(({ name }) => [name, ...singulars(name)].map(anchorKey))),
  );
  const isObject = [section.title, ...section.title.split(" "), ...list.records.map(({ name }) => name)].some((word) =>
    keys.has(anchorKey(word)),
  );
  if (!target || isTypedTable(list) || isObject) return false;
  // Its fields may hold only in the case that its heading names.
  target.fields.push({ list, section, condition: section.title });
  return true;
}

function addList(outline: Outline, listed: Listed, { owner: heading, namespace }: Place): void {
  const { list, leadIn, section, label } = listed;
  const owner = heading?.name === "" ? undefined : heading;
  const family = owner ? nearestOf(familyOf(owner).filter(({ fields }) => fields.length > 0)) : [];
  const title = leadInTitle(leadIn);
  const isLabel = title !== undefined && (owner?.routes.length ? looseLabelIn : labelIn)(title) !== undefined;
  // Components that say where they are sent belong to the endpoint, and a tab around them names one case or group.
  const isSent = OF_AN_OBJECT.test(title ?? "") ? /^(?:body|query)$/ : /^(?:body|query|response)$/;
  const isCase =
    title !== undefined &&
    !isLabel &&
    (owner?.routes.length ?? 0) > 0 &&
    list.labels.length === 0 &&
    list.records.every((record) => isSent.test(markerText(record, "location")));
  const mayName =
    title !== undefined && !isLabel && !isCase && (section.listings.length > 1 || owner?.fields.length !== 0);
  const name = mayName ? nameIn(leadIn, title) : undefined;
  const introduced = isLabel ? undefined : fieldIntroduced(listed, family, name === undefined);
  if (introduced) {
    const [holder, field] = introduced;
    addTo(topicBelow(holder, field, list.line), listed, undefined);
  } else if (name !== undefined && name !== owner?.name) {
    const topic = { ...topicOf(identityOf(name, namespace), list.line), above: owner };
    outline.topics.push(topic);
    addTo(topic, listed, undefined);
  } else if (!owner) outline.findings.push(listWithoutHeading(list));
  else {
    for (const [part, records] of splitByPart(list, label?.part, owner)) {
      const one = {
        ...listed,
        list: records,
        condition: isCase ? title : undefined,
        label: part
          ? relabelled(label, part, owner, records.records.length === list.records.length && list.labels.length > 0)
          : label,
      };
      addTo(topicUnder(owner, one), one, one.label);
    }
  }
}

/** A list is introduced by a field of one of the first lists under its heading, or of one shortly before it. */
function nearestOf(family: Topic[]): Topic[] {
  return family.length > 2 * NEAR ? [...family.slice(0, NEAR), ...family.slice(-NEAR)] : family;
}

/** The label of the fields that say for themselves where they are sent. A table that is all of one part keeps its name. */
function relabelled(label: Label | undefined, part: Part, owner: Topic, isWholeTable: boolean): Label {
  const own = { ...labelFor(part), required: label?.required, mediaType: label?.mediaType };
  const takesOwner = owner.fields.length === 0 && (isWholeTable || (part === "query" && label?.part === "input"));
  return label?.kind === "part" && isWholeTable ? { ...label, part } : takesOwner ? { ...own, kind: "input" } : own;
}

function addTo(
  topic: Topic,
  { list, anchors, section, label: said, condition }: Listed,
  label: Label | undefined,
): void {
  const { required, title = "" } = label ?? (said?.kind === "fields" ? said : {});
  // A type's first list is all that it has, whatever its title adds.
  const isPartial = required === true || topic.fields.length > 0;
  if (topic.fields.length === 0) topic.label = label;
  topic.anchors.push(...anchors, ...(label?.kind === "part" ? section.anchors : []));
  topic.fields.push({ list, required, section, condition: isPartial && isCondition(title) ? title : condition });
}

/** The type that a list describes: the owner, or a part of it. */
function topicUnder(owner: Topic, listed: Listed): Topic {
  const { label, list } = listed;
  if (label?.kind !== "part" && owner.fields.length === 0) return owner;
  const first = owner.label;
  // "Optional fields" goes on from "Required fields", but a second "Fields" is some other type's.
  if (
    label?.kind === "fields" &&
    label.part === first?.part &&
    (first?.name !== label.name || first.required !== label.required)
  )
    return owner;
  const isOwners =
    label?.kind !== "part" && (label?.name === first?.name || label?.kind !== "input") && label?.part === first?.part;
  const name = label?.name || "Fields";
  const earlier = isOwners ? owner : owner.parts.find((part) => part.key === name);
  if (!earlier) return topicBelow(owner, name, list.line);
  const siblings = owner.parts.filter((part) => part.label?.part === earlier.label?.part && part.variantOf === earlier);
  const latest = siblings.at(-1) ?? earlier;
  if (goesOn(latest, listed)) return latest;
  const qualifier = qualifierIn(label?.title ?? "");
  const key = qualifier ?? `${earlier === owner ? name : earlier.key}${siblings.length + 2}`;
  const variant = topicBelow(owner, qualifier && earlier !== owner ? `${earlier.key}${key}` : key, list.line);
  // A further list below the same label more likely describes something within the first.
  return Object.assign(variant, {
    variantOf: earlier,
    isAlternative: qualifier !== undefined || latest.fields.at(-1)?.section !== listed.section,
  });
}

/** Whether a list holds more fields of the type before it. */
function goesOn(topic: Topic, { list, leadIn, label, section }: Listed): boolean {
  if (label?.required !== undefined && label.required !== topic.fields.at(-1)?.required) return true;
  const names = new Set(topic.fields.flatMap((own) => own.list.records.map(({ name }) => name)));
  const text = flatText(leadIn);
  if (list.records.some(({ name }) => name !== "" && names.has(name))) return false;
  const isNext = topic.fields.at(-1)?.section === section;
  if (label?.part === "path" || label?.part === "header" || GOES_ON.test(text) || GOES_ON.test(label?.title ?? ""))
    return true;
  // A note may break a list in two, and each component says where it belongs.
  return list.labels.length === 0 && (isNext ? !/[:：]$/.test(text) : label?.title === "");
}

/** A sentence before a response's fields may name a parameter. */
function isOfPart({ label, holder }: Topic, part: Part | undefined): boolean {
  if (!label && holder) return isOfPart(holder, part);
  return part === undefined || (part === "response") === (label?.part === "response");
}

/** The field that words such as "Each of `items` has these fields:" introduce a list for, and the type that has it. */
function fieldIntroduced({ leadIn, label }: Listed, family: Topic[], mayBePlain: boolean): [Topic, string] | undefined {
  const marked = leadIn.filter((run) => (run.code || (mayBePlain && (run.strong || run.emphasis))) && !isBlank(run));
  const plain = mayBePlain ? (OF_A_FIELD.exec(flatText(leadIn).slice(-200))?.slice(1).find(Boolean) ?? "") : "";
  for (const text of [...marked.map((run) => run.text), plain].filter(Boolean)) {
    const key = anchorKey(text.replace(/.*\.(?=\w)/, ""));
    for (const topic of family.filter((one) => isOfPart(one, label?.part)).reverse()) {
      const record = topic.fields
        .flatMap(({ list }) => list.records)
        .find(
          ({ name, type }) =>
            [name, ...singulars(name)].map(anchorKey).includes(key) && !holdsOnlyScalars(flatText(type)),
        );
      const name = record?.name.replace(/\[\]$/, "");
      if (name && !topic.parts.some((part) => part.key === name)) return [topic, name];
    }
  }
  return undefined;
}
