// Which serializers may write a type, as its marks show, and what they make of each property.
import type { Finding } from "../diagnostics/diagnostic.js";
import { type Decision, inferred } from "../model/decision.js";
import type { Absence, Encoding, Sign, Treatment, TypeTreatment } from "../model/serializing.js";
import type { Property } from "../model/type-doc.js";
import type { FlatProperty, FlatType } from "./flatten.js";

export interface Writers {
  /** Those that the marks point to, or all where there are none. Empty for a family that has no choice. */
  treatments: TypeTreatment[];
  sign?: Sign;
  /** The options that some property's marks imply, by their `cause`. */
  implied: Set<string>;
}

export function writersOf({ treatments, properties }: FlatType): Writers {
  const marks = treatments.length === 0 ? [] : properties.flatMap(({ stated }) => stated.treatments ?? []);
  const implied = new Set(marks.flatMap(({ needs }) => (needs?.implied ? [needs.cause] : [])));
  for (const sign of ["sure", "weak"] as const) {
    const shown = new Set(
      [...treatments, ...marks].filter((mark) => mark.sign === sign).map((mark) => mark.serializer),
    );
    if (shown.size > 0)
      return { treatments: treatments.filter(({ serializer }) => shown.has(serializer)), sign, implied };
  }
  return { treatments, implied };
}

/** Something about a property that rests on a serializer or option that the pages don't show. */
export interface Doubt {
  aspect: "presence" | "name" | "required" | "type";
  /** A clause. */
  cause: string;
  /** The result is right with a likely choice. Otherwise it may well be wrong. */
  likely?: true;
}

const WAYS_OUT: Record<Doubt["aspect"], string> = {
  presence: '"omit" to true or false',
  name: 'its "name"',
  required: '"required"',
  type: 'its "type"',
};

/** `subject` names the type or property. */
export function findingOf({ aspect, cause, likely }: Doubt, subject: string): Finding {
  return {
    id: likely ? "assumed-serializer" : "serializer-dependent",
    message: `${subject} depends on how it is serialised: ${cause}.`,
    hint: `Check what the API sends. Then set ${WAYS_OUT[aspect]} under "overrides" in the config, or list this id under "allow".`,
  };
}

/** What goes over the wire for a property. */
export interface WireProperty {
  absent: boolean;
  wireName?: Decision<string>;
  required?: Decision<boolean>;
  nullable?: boolean;
  readonly?: true;
  encoding?: Encoding;
  doubts: Doubt[];
}

/** `plainName` is what the property is called where no mark names it. */
export function wirePropertyOf(flat: FlatProperty, writers: Writers, plainName: string): WireProperty {
  const property = flat.stated;
  const { ignored, wireName, required, encoding } = property;
  const all = writers.treatments.map((type) => writtenBy(type, flat, writers, plainName));
  const [first] = all;
  if (!first) return { absent: ignored === true, wireName, required, encoding, doubts: [] };
  const present = all.filter(({ absent }) => !absent);
  if (present.length === 0) return { ...first, absent: true };
  const doubts = [
    ...present.flatMap((one) => one.doubts),
    ...unheard(property, writers, present[0]?.wireName?.value ?? plainName),
  ];
  const skipping = all.find(({ absent }) => absent);
  if (skipping?.absent) {
    const { cause, read } = skipping.absent;
    doubts.push({ aspect: "presence", cause: `it is kept, but ${cause}`, likely: read });
  }
  const agreed = <Value>(
    aspect: Doubt["aspect"],
    of: (one: Written) => Value,
    told: (value: Value) => string,
  ): Value => {
    const values = present.map(of);
    const chosen = values.find((value) => value !== undefined) as Value;
    if (values.every((value) => told(value) === told(chosen))) return chosen;
    const cause = present.map((one) => `${one.serializer} ${told(of(one))}`).join(", and ");
    doubts.push({ aspect, cause, likely: aspect === "required" || undefined });
    return chosen;
  };
  const name = agreed(
    "name",
    (one) => one.wireName,
    (one) => `writes "${one?.value ?? plainName}"`,
  );
  const demand = agreed(
    "required",
    (one) => one.required,
    (one) => (one?.value ? "requires it" : "doesn't require it"),
  );
  const weighed = <Value>(
    decision: Decision<Value> | undefined,
    aspect: Doubt["aspect"],
  ): Decision<Value> | undefined =>
    decision && doubts.some((doubt) => doubt.aspect === aspect)
      ? inferred(decision.value, decision.evidence)
      : decision;
  const refusesNull = present.every(({ nullable }) => nullable === false);
  return {
    absent: false,
    wireName: weighed(name, "name"),
    // What one serializer leaves out can't be counted on.
    required: skipping && !skipping.absent?.read ? undefined : weighed(demand, "required"),
    nullable: refusesNull ? false : present.some(({ nullable }) => nullable) || undefined,
    readonly: present.every(({ readonly }) => readonly) || undefined,
    encoding: agreed("type", (one) => one.encoding, effectOf),
    doubts,
  };
}

/** Marks that no serializer of the type acts on. Their author may have had another in mind. */
function unheard({ treatments = [] }: Property, writers: Writers, name: string): Doubt[] {
  if (writers.sign !== "sure") return [];
  const names = writers.treatments.map(({ serializer }) => serializer);
  const others = `its type is marked for ${names.join(" and ")}`;
  return treatments.flatMap(({ serializer, sign, absent, inContract }): Doubt[] => {
    const type = writers.treatments.find((one) => one.serializer === serializer);
    if (absent && sign && !type)
      return [{ aspect: "presence", cause: `it is kept although ${absent.cause}, as ${others}`, likely: true }];
    const idle = type?.contract ? undefined : inContract?.wireName;
    if (!idle || idle.value === name) return [];
    return [{ aspect: "name", cause: `${idle.evidence} is not applied, as ${others}`, likely: true }];
  });
}

function effectOf(encoding: Encoding | undefined): string {
  if (encoding?.kind === "custom") return `uses ${encoding.converter}`;
  return encoding ? `writes ${encoding.kind}` : "has no converter for it";
}

type Written = Omit<WireProperty, "absent"> & { serializer: string; absent?: Pick<Absence, "cause" | "read"> };

/** Where a property and its twin are both written, one that only refines the twin goes by the twin's stated name. */
function treatmentBy(serializer: string, property: Property, plainName: string): { own: Treatment; doubts: Doubt[] } {
  const { treatments, required, refines } = property;
  const own = treatments?.find((one) => one.serializer === serializer) ?? { serializer, required };
  const { twin, wireName } = own;
  if (!twin?.wireName || own.absent) return { own, doubts: [] };
  const [name, twinName] = [wireName?.value ?? plainName, twin.wireName.value];
  if (name === twinName) return { own: { ...own, wireName: wireName ?? twin.wireName }, doubts: [] };
  const cause = `${serializer} writes it as "${name}", and the base's property as "${twinName}" beside it`;
  return { own: refines && !wireName ? twin : own, doubts: [{ aspect: "name", cause, likely: refines }] };
}

function writtenBy(type: TypeTreatment, flat: FlatProperty, { sign, implied }: Writers, plainName: string): Written {
  const { serializer, optIn = type.contract } = type;
  const property = flat.stated;
  const contract = flat.ownerTreatments.some((one) => one.serializer === serializer && one.contract);
  const { own, doubts } = treatmentBy(serializer, property, plainName);
  const { inContract, needs } = own;
  const fallback = own.ownRequirement ? undefined : type;
  // Where nothing else points to this serializer, the marks are most likely meant for one that reads them anywhere.
  const isGuess = inContract !== undefined && !contract && sign !== "sure";
  const marks = contract || isGuess ? inContract : undefined;
  if (isGuess && inContract.wireName && inContract.wireName.value !== property.name)
    doubts.push({ aspect: "name", cause: inContract.others });
  if (isGuess && inContract.required) doubts.push({ aspect: "required", cause: inContract.others, likely: true });

  const absence = (): Written["absent"] => {
    if (own.absent && !(optIn && own.absent.unlessOptIn) && !(contract && own.absent.unlessInContract))
      return { cause: `${serializer} doesn't write it, as ${own.absent.cause}`, read: own.absent.read };
    if (optIn && !own.optedIn && !marks)
      return { cause: `${serializer} doesn't write it, as only marked members of its type are` };
    return needs && !implied.has(needs.cause) ? { cause: needs.cause, read: true } : undefined;
  };
  const absent = absence();
  // A contract may be there for another purpose, such as XML.
  const isByContract = absent && !own.absent && type.contract && type.optIn === undefined;
  if (absent && (absent.read || isByContract))
    doubts.push({ aspect: "presence", cause: `it is left out, as ${absent.cause}`, likely: true });
  else if (needs && !absent) doubts.push({ aspect: "presence", cause: `it is kept, but ${needs.cause}`, likely: true });
  return {
    serializer,
    absent,
    wireName: own.wireName ?? marks?.wireName,
    required: own.required ?? marks?.required ?? fallback?.required,
    nullable: own.nullable ?? fallback?.nullable,
    readonly: own.readonly,
    encoding: own.encoding,
    doubts,
  };
}
