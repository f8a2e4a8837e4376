import type { FieldList, ItemList } from "../../record.js";
import type { Section } from "../../section.js";
import { capitalised } from "../headings.js";
import type { Statement } from "../presence/conventions.js";

export interface Identity {
  /** The source name without its namespace: `Grafana.spec.rules[index]`. */
  name: string;
  namespace: string;
  path: string[];
}

export interface OwnList {
  list: FieldList;
  /** What its heading says of all its fields. */
  required?: boolean;
  /** Its heading, where that names the one case in which its fields apply. */
  condition?: string;
  /** What prose says of those of its fields that have no marker. */
  statement?: Statement;
}

/** A type, and the parts of the page that describe it. */
export interface Topic extends Identity {
  /** Its own section, then those that belong to it. A type that only a list's label names has none. */
  sections: Section[];
  fields: OwnList[];
  /** Lists that may hold its values. */
  values: ItemList[];
  line: number;
}

export function topicOf(identity: Identity, line: number): Topic {
  return {
    name: identity.name,
    namespace: identity.namespace,
    path: identity.path,
    sections: [],
    fields: [],
    values: [],
    line,
  };
}

/** `Grafana.spec.rules[index]` has the path Grafana, Spec, Rules: a field has one type, so its brackets add nothing. */
export function identityOf(name: string, namespace: string): Identity {
  const [first = "", ...rest] = name.replace(/\[\w*\]/g, "").split(".");
  return { name, namespace, path: [first, ...rest.map(capitalised)] };
}

export function nestedIn(owner: Identity, name: string): Identity {
  return { name: `${owner.name}.${name}`, namespace: owner.namespace, path: [...owner.path, capitalised(name)] };
}

export function sourceOf({ name, namespace }: Identity): string {
  return namespace === "" ? name : `${namespace}.${name}`;
}
