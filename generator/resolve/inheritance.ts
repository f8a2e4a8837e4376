// What a type or property keeps of the one that it derives from.
import type { Treatment, TypeTreatment } from "../model/serializing.js";
import type { LocatedProperty } from "../model/type-doc.js";

/** A property that hides another may keep its description. One that refines it keeps more. */
export function inPlaceOf(own: LocatedProperty, base: LocatedProperty): LocatedProperty {
  const description = own.description.summary ? own.description : { ...base.description, ...defined(own.description) };
  if (!own.refines) return { ...own, description };
  const { wireName = base.wireName, required = base.required, encoding = base.encoding } = own;
  const inherited = base.treatments?.map((treatment): Treatment => {
    const mine = own.treatments?.find(({ serializer }) => serializer === treatment.serializer) ?? {
      required: own.required,
    };
    const { absent } = treatment;
    return { ...treatment, absent: absent?.lasting || absent?.read ? absent : undefined, ...defined(mine) };
  });
  const treatments = inherited ?? own.treatments?.map((one) => ({ ...one, required: one.required ?? base.required }));
  return { ...own, description, wireName, required, encoding, treatments, readonly: own.readonly && base.readonly };
}

export function withBase(own: TypeTreatment[], base: TypeTreatment[]): TypeTreatment[] {
  return own.map((treatment) => {
    const further = base.find(({ serializer }) => serializer === treatment.serializer);
    if (!further) return treatment;
    const sign = further.sign === "sure" ? "sure" : (treatment.sign ?? further.sign);
    return { ...further, ...defined(treatment), sign };
  });
}

function defined<Value extends object>(value: Value): Partial<Value> {
  return Object.fromEntries(Object.entries(value).filter(([, item]) => item !== undefined)) as Partial<Value>;
}
