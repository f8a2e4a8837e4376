/** A page as a reader gets it. */
export const source = (text: string, path = "page") => ({
  text,
  path,
  options: { reader: "auto", examples: "infer" } as const,
});
