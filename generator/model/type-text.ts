// A type that the config gives as text. Its target reads that when the config is validated, so nothing else parses it.

export interface TypeText extends Passage {
  /** In the order of the text. One may lie within another's arguments. */
  mentions: Mention[];
}

/** Offsets in the text. */
export interface Span {
  start: number;
  end: number;
}

/** A part of the text that is one type: all of it, or an argument. */
export interface Passage extends Span {
  /**
   * What is left without the `lists` around it, unless that is a variable of the text.
   * It may be a source name, which need not be one that the target could write.
   */
  element?: Name & { lists: number };
}

export interface Name {
  name: string;
  /** The platform `of` has a type of this name. A `reserved` one wins over a generated namesake. */
  builtin?: { of: string; reserved: boolean };
}

/** A type's name, with its arguments. Keys, labels and the text's own variables are no mentions. */
export interface Mention extends Name, Span {
  args: Passage[];
}
