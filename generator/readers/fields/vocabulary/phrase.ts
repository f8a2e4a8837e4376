// The words that pages use are data. They stand in this folder, each pattern beside an example that a test holds it to.

export const EXAMPLES: [pattern: RegExp, example: string][] = [];

export function phrase(pattern: RegExp, ...examples: [string, ...string[]]): RegExp {
  for (const example of examples) EXAMPLES.push([pattern, example]);
  return pattern;
}
