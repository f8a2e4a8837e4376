/** Each key is English, and its value lists the spellings that mean it, in lower case, parted by commas. */
export type Words = Record<string, string>;

/** What is known of a language. None of its spellings may be an English word with another meaning. */
export interface Language {
  /** The words of headers, headings and labels. The key "" is for words that add nothing. */
  labels: Words;
  /** Answers and markers. */
  markers: Words;
  /** The words of types. */
  types: Words;
  /** Words that make "required" hold only in some cases. */
  conditions: string;
}
