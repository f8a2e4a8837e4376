// Warnings of what a type's pages leave open.
import type { Finding } from "../diagnostics/diagnostic.js";
import { listed } from "../diagnostics/wording.js";
import type { Candidate } from "./candidates.js";

/** Also for a type that is not generated, as what is missing may be why. */
export function doubtsAbout({ source, flat, role }: Candidate): Finding[] {
  if (flat.heirs && "skipped" in flat.heirs) return [];
  const { file, line, body, listed: absent = [] } = flat.page;
  const doubts = flat.missingBases.map(
    (base): Finding => ({
      id: "missing-base",
      message: `no page describes the base type ${base}, so what is inherited from it is left out.`,
      hint: 'Add its page. If it has no properties that you need, list this id under "allow" in the config.',
    }),
  );
  if (absent.length > 0 && body.kind === "object") {
    const names = [...new Set(absent.map(({ name, role }) => (role === "initializers" ? "its constructors" : name)))];
    const message = `${source} lists members whose own pages are missing, so they are left out: ${listed(names)}.`;
    doubts.push({ id: "missing-member", message, hint: "Add those pages." });
  }
  if (flat.collection && role.kind === "object") {
    const message = `${source} is a collection and has properties too; only the properties are generated.`;
    doubts.push({
      id: "collection-with-properties",
      message,
      hint: 'If the API sends its items instead, map it under "types" in the config.',
    });
  }
  if (role.kind === "object" && body.kind === "object" && body.encoding?.kind === "custom")
    doubts.push(unknownConverter(body.encoding.converter));
  return doubts.map((doubt) => ({ ...doubt, file, line }));
}

export function unknownConverter(converter: string): Finding {
  return {
    id: "unknown-converter",
    message: `${converter} is a converter that we don't know, so what it writes may differ from the type generated.`,
    hint: 'Check what the API sends. Then set "types" or "overrides" in the config, or list this id under "allow".',
  };
}
