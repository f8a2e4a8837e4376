// Kubernetes resources and the Go structs behind them, in whichever dialect a page shows them.
import type { NamedType, TypeDoc } from "../../../model/type-doc.js";
import type { Field } from "./field.js";
import { isGroupVersion } from "./headings.js";
import type { Topic } from "./outline/topic.js";

/** The fields `apiVersion` and `kind` have their one value for a description. Gives those values by name. */
export function resourceConstants(fields: Field[]): Map<string, string> {
  const said = (name: string): string => fields.find((field) => field.name === name)?.text.replaceAll("`", "") ?? "";
  const [version, kind] = [said("apiVersion"), said("kind")];
  const constants = new Map<string, string>();
  if (!isGroupVersion(version) && !/^v\d\w*$/.test(version)) return constants;
  constants.set("apiVersion", version.replace(/^\//, ""));
  return /^[A-Z]\w*$/.test(kind) ? constants.set("kind", kind) : constants;
}

/** The fields that no custom makes required. Go's comments seldom mark them as optional, yet no CRD requires them. */
export function envelopeOf(fields: Field[]): string[] {
  const hasMetadata = fields.some(({ name, written }) => name === "metadata" && written.endsWith("ObjectMeta"));
  return hasMetadata || resourceConstants(fields).size > 0 ? ["apiVersion", "kind", "metadata", "status"] : [];
}

/** A page without a heading for its API version may still give it, in the `apiVersion` of its resources. */
export function adoptApiVersion(fields: Map<Topic, Field[]>): void {
  const [version, ...others] = new Set(
    [...fields.values()].flatMap((own) => resourceConstants(own).get("apiVersion") ?? []),
  );
  const topics = [...fields.keys()];
  if (version === undefined || others.length > 0 || topics.some(({ namespace }) => namespace !== "")) return;
  for (const topic of topics) topic.namespace = version;
}

/** An embedded struct may be listed as if it were a field. */
export function isEmbedded({ name, written, text, record }: Field): boolean {
  if (record.options?.includes("inline")) return true;
  return /^\(Members of \S+ ?are embedded into this type/.test(text) || (name === "TypeMeta" && written.endsWith(name));
}

/** A type may embed its namesake from another Go package, which must not be taken for itself. */
export function embed(type: TypeDoc, base: NamedType, { written }: Field): void {
  const isNamesake = base.leaf.target === type.source;
  type.extends = [...(type.extends ?? []), isNamesake ? { ...base, leaf: { name: written, target: written } } : base];
}
