import type { Finding } from "../../../diagnostics/diagnostic.js";
import { excerpt, listed } from "../../../diagnostics/wording.js";
import type { Listing } from "../record.js";

const ALLOW = 'or list "unreadable-table" under "allow" in the config.';

export function listWithoutHeading({ line }: Listing): Finding {
  return {
    id: "unreadable-table",
    message: "a list of fields has no heading of its own that names a type, so it is skipped.",
    hint: `Put a heading with the type's name above it, ${ALLOW}`,
    line,
  };
}

export function listWithoutTypes({ line }: Listing): Finding {
  return {
    id: "unreadable-table",
    message: "a table lists fields, but no columns of names and types are found in it, so it is skipped.",
    hint: `Give it columns headed "Field" and "Type", ${ALLOW}`,
    line,
  };
}

export function fieldsInProse(line: number): Finding {
  return {
    id: "unreadable-table",
    message:
      "this section seems to have fields that are in no layout that can be read, or in another file, so they are skipped.",
    hint: `docs/hand-written.md shows the layouts. Put the fields in one, ${ALLOW}`,
    line,
  };
}

export function unreadableRow(line: number): Finding {
  return {
    id: "unreadable-table",
    message: "an entry doesn't open with one field's name, so it is skipped.",
    hint: `Write the name as it is in the data, in code formatting if it has spaces, ${ALLOW}`,
    line,
  };
}

export function unknownNotation(written: string, line: number): Finding {
  const cause = written === "" ? "a field has no type" : `the type "${excerpt(written)}" is in no known notation`;
  return {
    id: "unknown-notation",
    message: `${cause}, so it is \`unknown\`.`,
    hint: 'Give the property a "type" under "overrides" in the config.',
    line,
  };
}

export function ambiguousNotation(written: string, line: number): Finding {
  return {
    id: "ambiguous-notation",
    message: `the type "${excerpt(written)}" can be read in two ways, so the likelier is used.`,
    hint: 'If the generated type is wrong, give the property a "type" under "overrides" in the config.',
    line,
  };
}

export function unknownCardinality(written: string, line: number): Finding {
  return {
    id: "ambiguous-notation",
    message: `the cardinality "${excerpt(written)}" doesn't tell whether the field is a list, so it is taken for none.`,
    hint: 'If it is one, give the property a "type" under "overrides" in the config.',
    line,
  };
}

export function ambiguousMarker(evidence: string, line: number): Finding {
  return {
    id: "ambiguous-marker",
    message: `${excerpt(evidence)} means yes on some pages and no on others, so the field is optional.`,
    hint: 'Set "required" for the property under "overrides" in the config.',
    line,
  };
}

export function rowsDisagree(name: string, written: string[], line: number): Finding {
  return {
    id: "rows-disagree",
    message: `${excerpt(name)} is listed more than once, as ${listed(written.map((one) => `"${excerpt(one, 40)}"`))}, so it may be any of these.`,
    hint: 'If only one applies to you, give the property a "type" under "overrides" in the config.',
    line,
  };
}

export function unknownMethod(method: string, path: string, line: number): Finding {
  return {
    id: "unknown-method",
    message: `${method} is no method that a client can have a type for, so ${method} ${excerpt(path)} is left out of the endpoints.`,
    hint: "The types of its lists are generated all the same.",
    line,
  };
}
