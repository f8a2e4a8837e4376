// The registry of discoverers, and which of them gets a site.
import type { Claim } from "../../readers/reader.js";
import type { Start } from "../start.js";
import type { Discoverer } from "./discoverer.js";
import { docfx } from "./docfx/site.js";

/** Of equal claims, the earlier discoverer's wins. */
const DISCOVERERS: Discoverer[] = [docfx];

const SUREST_FIRST: Claim[] = ["certain", "likely", "possible"];

export const SITE_KINDS: string = DISCOVERERS.map(({ name }) => name).join(" or ");

export function claimantOf(start: Start): { discoverer: Discoverer; claim?: Claim } | undefined {
  const claimants = DISCOVERERS.map((discoverer) => ({ discoverer, claim: discoverer.claim(start) }));
  return SUREST_FIRST.flatMap((rank) => claimants.filter(({ claim }) => claim === rank))[0];
}
