import { setFlagsFromString } from "node:v8";

/**
 * V8 is tuned for programs that run for long, with cores to spare. A run of ours is over in seconds, and eager
 * optimising and parallel garbage collection take a core that reading needs. Flags come and go between
 * versions, so these are set only for Node 20's V8, on which they were measured.
 */
export function tuneEngine(): void {
  if (!process.versions.v8.startsWith("11.3.")) return;
  for (const flag of [
    "--no-turbo-inlining",
    "--interrupt-budget=200000",
    "--no-parallel-scavenge",
    "--semi-space-growth-factor=16",
  ])
    setFlagsFromString(flag);
}
