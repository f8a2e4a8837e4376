// The work that needs ts-morph and its TypeScript, which importing this module loads.

import { explain } from "../../drift/explain.js";
import { emit } from "../../emit/typescript/index.js";

export const JOBS = { emit, explain };

export type Job = keyof typeof JOBS;
export type Input<Name extends Job> = Parameters<(typeof JOBS)[Name]>[0];
export type Output<Name extends Job> = ReturnType<(typeof JOBS)[Name]>;

export function runJob<Name extends Job>(job: Name, input: Input<Name>): Output<Name> {
  return (JOBS[job] as (input: Input<Name>) => Output<Name>)(input);
}
