// The generators whose habits are known. A page that follows none of them is read as a person would write it.
import type { Dialect } from "../rules/context.js";
import type { Page, Section } from "../section.js";
import { cloudFormation } from "./cloudformation.js";
import { crdRefDocs } from "./crd-ref-docs.js";
import { crdoc } from "./crdoc.js";
import { genCrdApiReferenceDocs } from "./gen-crd-api-reference-docs.js";
import { handWritten } from "./hand-written.js";
import { helm } from "./helm.js";
import { kubernetesWebsite } from "./kubernetes-website.js";
import { odata } from "./odata.js";
import { openApiGenerator } from "./openapi-generator.js";
import { protocGenDoc } from "./protoc-gen-doc.js";
import { terraform } from "./terraform/index.js";

/** The first that claims a page has it. */
const GENERATORS: Dialect[] = [
  protocGenDoc,
  openApiGenerator,
  crdoc,
  genCrdApiReferenceDocs,
  crdRefDocs,
  cloudFormation,
  kubernetesWebsite,
  terraform,
  helm,
  odata,
];

export function dialectOf(sections: Section[], page: Page): Dialect {
  return GENERATORS.find(({ claims }) => claims(sections, page)) ?? handWritten;
}
