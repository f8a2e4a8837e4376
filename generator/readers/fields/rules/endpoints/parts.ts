// Which part of an endpoint each field of a list belongs to.

import { anchorKey } from "../../../../model/address.js";
import { groupedBy } from "../../../../model/order.js";
import { parametersIn } from "../../../../model/route.js";
import { type FieldList, type FieldRecord, markerText } from "../../record.js";
import type { Part } from "../../vocabulary/endpoints.js";
import { plainWords } from "../../vocabulary/labels.js";
import { looseLabelIn, partIn } from "../labels.js";
import type { Topic } from "../outline/topic.js";

/** `labelled` is what the list's label says. A part that is undefined is that of the list itself. */
export function splitByPart(
  list: FieldList,
  labelled: Part | undefined,
  { routes, fields }: Topic,
): [Part | undefined, FieldList][] {
  if (labelled === "response" || labelled === "error" || labelled === "header") return [[undefined, list]];
  const inPath = new Set(routes.flatMap(({ path }) => parametersIn(path)).map(anchorKey));
  const top = list.records[0]?.depth ?? 0;
  let last: Part | undefined;
  const partOf = (record: FieldRecord): Part | undefined => {
    if (record.depth > top) return last;
    const grouped = routes.length > 0 && record.group ? looseLabelIn(record.group)?.part : undefined;
    if (grouped === "response" || grouped === "error") return grouped;
    const located = partIn(plainWords(markerText(record, "location"))) ?? (grouped === "input" ? undefined : grouped);
    if (inPath.has(anchorKey(record.name)) && (located ?? labelled) !== "body" && located !== "response") return "path";
    // Fern gives every field's name as `path`, and Mintlify's `ResponseField` is used for anything.
    if (located === "path" && !inPath.has(anchorKey(record.name))) return undefined;
    return located === "response" && (labelled !== undefined || routes.length + fields.length === 0)
      ? undefined
      : located;
  };
  const groups = groupedBy(list.records, (record) => {
    last = partOf(record);
    return last === labelled ? "" : (last ?? "");
  });
  const lists = [...groups].map(([part, records]): [Part | undefined, FieldList] => [
    (part || undefined) as Part | undefined,
    { ...list, records },
  ]);
  const rank = (part: Part | undefined): number => [undefined, "body", "query"].toReversed().indexOf(part);
  return lists.length === 0 ? [[undefined, list]] : lists.sort(([a], [b]) => rank(b) - rank(a));
}
