// Turns a selected type into its declaration.

import type { Rules } from "../config/settings.js";
import type { Finding } from "../diagnostics/diagnostic.js";
import { listed } from "../diagnostics/wording.js";
import type { Grounds } from "../model/decision.js";
import type { Content, Declaration, Field, Type } from "../model/module.js";
import { groupedBy, sortedBy } from "../model/order.js";
import { literal, mapChildren, unionOf, withoutNull } from "../model/shape.js";
import type { Candidate } from "./candidates.js";
import { unknownConverter } from "./doubts.js";
import { decideEnum, namesOf } from "./enums.js";
import { type Linked, linkTo } from "./link.js";
import { OVERRIDDEN } from "./overrides.js";
import type { DecidedProperty } from "./properties.js";
import type { Selection } from "./select.js";

export interface Declared {
  declaration: Declaration;
  candidate: Candidate;
  /** In the order of the declaration's fields. */
  properties: DecidedProperty[];
  /** Why an enum has the values that it has. */
  grounds?: Grounds;
}

interface Context {
  rules: Rules;
  selection: Selection;
  findings: Finding[];
}

export function declare(candidate: Candidate, context: Context): Declared {
  const { source, name, role, flat } = candidate;
  const { description, typeParameters = [], file, line } = flat.page;
  const { rules, selection, findings } = context;
  const declared = (content: Content, properties: DecidedProperty[] = [], grounds?: Grounds): Declared => ({
    declaration: { source, name, typeParameters, description, ...content },
    candidate,
    properties,
    grounds,
  });
  const alias = (type: Linked): Declared => declared({ kind: "alias", type: selection.settle(type, { file, line }) });

  if (role.kind === "alias") return alias(role.type);
  if (role.kind === "implementers") {
    return alias(unionOf(selection.implementersOf(candidate).map(({ flat }) => linkTo(flat.page))));
  }
  if (role.kind === "enum") {
    const { content, grounds, finding } = decideEnum(flat.page, rules.enums);
    if (finding) findings.push(finding);
    return declared(content, [], grounds);
  }
  const properties = distinctProperties(candidate, findings);
  return declared(
    { kind: "object", fields: properties.map((property) => fieldOf(property, candidate, context)) },
    properties,
  );
}

function withoutNulls(type: Type): Type {
  return mapChildren(withoutNull(type), withoutNulls);
}

function fieldOf(property: DecidedProperty, { flat }: Candidate, { rules, selection, findings }: Context): Field {
  const { name, required, description, origin, typeIsOverridden } = property;
  const {
    file,
    stated: { line, readonly },
  } = origin;
  const encoding = typeIsOverridden ? undefined : origin.stated.encoding;
  if (encoding?.kind === "custom") findings.push({ ...unknownConverter(encoding.converter), file, line });
  const linked = encoding && rules.enums === "auto" ? withEnumNames(property.type) : property.type;
  const type = selection.settle(linked, { file, line });
  return {
    name: name.value,
    type: flat.heirs ? withoutNulls(type) : type,
    required: required?.value ?? false,
    readonly: readonly ?? false,
    description,
  };
}

/** A converter on a property writes its enum as names there, whatever the enum is elsewhere. */
function withEnumNames(type: Linked): Linked {
  if (type.kind !== "named" || type.leaf.kind !== "page") return mapChildren(type, withEnumNames);
  const { body, values = [] } = type.leaf.page;
  if (body.kind !== "enum" || body.flags || body.encoding || values.length === 0) return type;
  return unionOf(sortedBy(namesOf(values), ({ name }) => name).map(({ value }) => literal(value)));
}

/** Sorted, and one for each name: the one that is stated, nearer, and writable. */
function distinctProperties({ source, properties }: Candidate, findings: Finding[]): DecidedProperty[] {
  const rank = ({
    origin: {
      owner,
      stated: { wireName, readonly, name },
    },
  }: DecidedProperty): string => `${wireName ? 0 : 1}${owner.source === source ? 0 : 1}${readonly ? 1 : 0}${name}`;
  const kept = [...groupedBy(properties, ({ name }) => name.value)].map(([name, group]) => {
    if (group.length === 1) return group[0];
    const [best, ...others] = sortedBy(group, rank) as typeof group;
    findings.push({
      id: "property-clash",
      message: `in ${source}, ${listed(others.map(({ origin }) => origin.stated.name))} would be named "${name}" as ${best.origin.stated.name} is, and is left out.`,
      hint: group.some((property) => property.name.evidence === OVERRIDDEN)
        ? "Give it another name in its override."
        : 'To keep both, set "naming" to "preserve" in the config.',
      file: best.origin.file,
      line: best.origin.stated.line,
    });
    return best;
  });
  return sortedBy(kept, ({ name }) => name.value);
}
