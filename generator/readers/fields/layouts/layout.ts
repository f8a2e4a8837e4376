import type { Element } from "domhandler";
import type { Listing } from "../record.js";

/** A way to lay fields out. It only finds records: what they mean is for the rules. */
export interface Layout {
  /** The name of the element that holds a listing. */
  element: string;
  /** Undefined where the element is none. `enclosesMore` is true if it has headings or other such elements inside. */
  read: (element: Element, enclosesMore: boolean) => Listing | undefined;
}
