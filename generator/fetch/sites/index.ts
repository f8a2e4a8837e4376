// The registry of discoverers.
import { anySite } from "./any/site.js";
import type { Discoverer, MarkedDiscoverer } from "./discoverer.js";
import { docfx } from "./docfx/site.js";

/** Sites that are known by their generator's marks. They get their turn in this order. */
export const MARKED_SITES: MarkedDiscoverer[] = [docfx];

/** For a site that none of those finds a page on. */
export const OTHER_SITES: Discoverer = anySite;
