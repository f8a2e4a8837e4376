import type { AnyNode } from "domhandler";
import type { FieldRecord, Listing } from "../record.js";

/** A way to lay fields out. It only finds records: what they mean is for the rules. */
export type Layout = (nodes: AnyNode[], at: number, setting: Setting) => Found | undefined;

/** A listing that starts at one of a row of siblings. */
export interface Found {
  listing: Listing;
  /** The index of the first sibling after it. */
  end: number;
}

/** What a layout may ask about the place where it looks. */
export interface Setting {
  /** `here` where its heading or the words before it speak of fields, `above` where a heading further up does. */
  announced?: "here" | "above";
  /** Whether a node has headings or tables inside. */
  enclosesMore: (node: AnyNode) => boolean;
  /** A list below any field needs no words that announce it. */
  nestsFreely?: boolean;
  /** Takes the lists of fields out of a field's description. `isObject` tells that its type leaves room for some. */
  inner: (nodes: AnyNode[], isObject: boolean) => { children: FieldRecord[]; description: AnyNode[] };
}
