// The values of an enum.

import type { AnyNode } from "domhandler";
import { literal, unionOf } from "../../../model/shape.js";
import type { EnumMember, TypeDoc } from "../../../model/type-doc.js";
import { flatText, isBlank } from "../../markup/runs.js";
import { sentValues, type Value, valueIn } from "../notation/values.js";
import type { ItemList } from "../record.js";
import { DEFAULT_NOTE } from "../vocabulary/prose.js";
import type { Context } from "./context.js";
import { proseOf } from "./descriptions.js";
import type { Topic } from "./outline/topic.js";

export interface Member {
  value: Value;
  /** The constant's name, where the page has one. */
  name?: string;
  description?: AnyNode[];
}

export function membersIn({ items }: ItemList): Member[] {
  return items.flatMap(({ value, name, description }) => {
    // A note may follow the value: `draft` (default).
    const first = value.find((run) => !isBlank(run));
    const text = first?.code ? first.text.trim() : flatText(value).replace(DEFAULT_NOTE, "").trim();
    return text === "" ? [] : [{ value: valueIn(text, first?.code ? "code" : "bare"), name, description }];
  });
}

/** Strings give an enum, and so do numbers that have names. Other numbers give a union. */
export function enumOf(type: TypeDoc, members: Member[], topic: Topic, context: Context): TypeDoc {
  const sent = sentValues(members.map(({ value }) => value));
  const all = members.map((member, index) => ({ ...member, value: sent[index] as string | number }));
  const distinct = [...new Map(all.map((member) => [member.value, member])).values()];
  const names = new Set(
    distinct.map(({ name, value }) =>
      typeof value === "number" && /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name ?? "") ? name : undefined,
    ),
  );
  if (!names.has(undefined) && names.size === distinct.length) {
    const values = distinct.map(({ value, name = "", description = [] }) => ({
      name,
      number: Number(value),
      description: { summary: proseOf(description, topic, context) },
    }));
    return { ...type, body: { kind: "enum", encoding: { kind: "numbers" }, onlyNumbers: true }, values };
  }
  if (distinct.some(({ value }) => typeof value === "number")) {
    return { ...type, body: { kind: "alias", type: unionOf(distinct.map(({ value }) => literal(value))) } };
  }
  const namesAreDistinct = new Set(distinct.map(({ name, value }) => name ?? value)).size === distinct.length;
  const values = distinct.map(({ value, name, description = [] }): EnumMember => {
    const text = String(value);
    const key = namesAreDistinct && name !== undefined && /^\w+$/.test(name) ? name : text;
    return { name: key, ...(key !== text && { text }), description: { summary: proseOf(description, topic, context) } };
  });
  return { ...type, body: { kind: "enum", encoding: { kind: "names" } }, values };
}
