// What a column holds, told by its header.
import { normalLabel, OF_RELATIONS, QUALIFIED_NAME, type Role, SPELLINGS } from "../../vocabulary/labels.js";

/** The index of the column that has each role. */
export type Columns = Partial<Record<Role, number>>;

const ROLES = Object.entries(SPELLINGS).map(([role, spellings]): [Role, string[]] => [
  role as Role,
  spellings.split(", ").map(normalLabel),
]);

export function columnsOf(headers: string[]): Columns {
  const free: (string | undefined)[] = headers.map(normalLabel);
  const columns: Columns = {};
  for (const [role, spellings] of ROLES) {
    const index = spellings.map((spelling) => free.indexOf(spelling)).find((found) => found >= 0);
    if (index === undefined) continue;
    columns[role] = index;
    free[index] = undefined;
  }
  // "Query parameter", "Body field", "Config key".
  const qualified = free.findIndex((header) => QUALIFIED_NAME.test(header ?? ""));
  if (columns.name === undefined && qualified >= 0) columns.name = qualified;
  const returned = OF_RELATIONS.test(normalLabel(headers[columns.name ?? -1] ?? "")) ? free.indexOf("return type") : -1;
  if (returned >= 0) columns.type ??= returned;
  return columns;
}
