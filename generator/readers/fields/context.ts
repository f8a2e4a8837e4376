import type { Finding } from "../../diagnostics/diagnostic.js";
import type { Dialect } from "./dialects.js";
import type { Entry } from "./outline/entry.js";
import type { Catalogue } from "./references.js";
import type { Requiredness } from "./requiredness.js";
import type { Row } from "./rows.js";

/** What is known of a whole page while its types are built. */
export interface Context {
  dialect: Dialect;
  catalogue: Catalogue;
  rows: Map<Entry, Row[]>;
  requiredness: Requiredness;
  findings: Finding[];
}
