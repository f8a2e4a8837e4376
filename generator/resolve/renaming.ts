// Puts a qualifier before some of one page's types, wherever that page mentions them.
import type { Finding } from "../diagnostics/diagnostic.js";
import type { EndpointDoc, Example, Payload } from "../model/endpoint.js";
import { type Prose, replaceTypeLinks, typeLink } from "../model/prose.js";
import { rewrite } from "../model/shape.js";
import type { Description, NamedType, TypeDoc, TypeExpression } from "../model/type-doc.js";
import type { FileContents } from "./assemble.js";

export interface Renamer {
  page: (page: FileContents) => FileContents;
  finding: (finding: Finding) => Finding;
}

/** `roots` has the qualifier for all that stands under each of some headings. */
export function renamerOf(types: TypeDoc[], roots: Map<string, string>): Renamer {
  const names = new Map<string, string>();
  for (const { source, namespace, address } of types) {
    const qualifier = address && roots.get(address.root);
    if (!address || qualifier === undefined) continue;
    const at = namespace === "" ? 0 : namespace.length + 1;
    for (const name of [source, address.root]) names.set(name, `${name.slice(0, at)}${qualifier}.${name.slice(at)}`);
  }

  const name = (source: string): string => names.get(source) ?? source;
  const named = ({ leaf, args }: NamedType): NamedType => ({
    kind: "named",
    leaf: { ...leaf, target: leaf.target && name(leaf.target) },
    args: args.map(shape),
  });
  const shape = (type: TypeExpression): TypeExpression => rewrite(type, named);
  const prose = (text: Prose | undefined): Prose | undefined =>
    text && replaceTypeLinks(text, (target, words) => typeLink(name(target), words));
  const described = <Own extends { description: Description }>(own: Own): Own => ({
    ...own,
    description: {
      ...own.description,
      summary: prose(own.description.summary),
      remarks: prose(own.description.remarks),
    },
  });
  const typed = <Own extends Payload>(own: Own): Own => ({ ...own, type: shape(own.type) });

  const type = (doc: TypeDoc): TypeDoc => {
    const { address, body, path } = doc;
    const qualifier = address && roots.get(address.root);
    return {
      ...described(doc),
      source: name(doc.source),
      body: body.kind === "alias" ? typed(body) : body,
      extends: doc.extends?.map(named),
      properties: doc.properties.map(described).map(typed),
      values: doc.values?.map(described),
      // A name that is made up has no claim against one that a page gives.
      ...(address &&
        qualifier !== undefined && {
          path: [qualifier, ...path],
          address: { ...address, root: name(address.root), isTabled: undefined },
        }),
    };
  };
  const endpoint = (doc: EndpointDoc): EndpointDoc => ({
    ...described(doc),
    source: name(doc.source),
    pathParameters: doc.pathParameters.map((one) => ({ ...described(one), type: one.type && shape(one.type) })),
    query: doc.query && typed(doc.query),
    body: doc.body && typed(doc.body),
    response: doc.response && typed(doc.response),
  });
  const example = (one: Example): Example =>
    one.of && "source" in one.of ? { ...one, of: { source: name(one.of.source) } } : one;

  return {
    page: (page) => ({
      ...page,
      types: page.types.map(type),
      endpoints: page.endpoints?.map(endpoint),
      examples: page.examples?.map(example),
    }),
    finding: (one) => (one.about ? { ...one, about: { ...one.about, source: name(one.about.source) } } : one),
  };
}
