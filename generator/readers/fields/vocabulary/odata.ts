// The words of OData resources' pages.
import { phrase } from "./phrase.js";

/** Its group is the type's name. */
export const RESOURCE_TITLE = phrase(
  /^([\w.]+) (?:(?:resource|complex|entity)(?: type)?|facet|type)(?: \(.*\))?$/i,
  "driveItem resource type",
);
export const OF_ODATA = phrase(
  /@odata\.|\bmicrosoft\.graph\b|\bEdm\.[A-Z]|\bDateTimeOffset\b|\bCollection\(\w|\] ?(?:\([^)\n]{1,200}\) )?collection ?\|/,
  '"@odata.type"',
);
export const MEMBERS = phrase(
  /^(?:properties|relationships|navigation properties|instance attributes)$/i,
  "Relationships",
);
/** Sections that tell how a resource is used. A request in one is an illustration. */
export const ABOUT_USE = phrase(/^(?:remarks|notes?|json representation)$/i, "Remarks");
/** The words before the link to a base type. */
export const DERIVES_FROM = phrase(/\b(?:inherits|(?:is )?derive[sd]) from (?:the )?$/i, "Inherits from ");
