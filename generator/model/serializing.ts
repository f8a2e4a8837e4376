// Where the same type can go through several serializers, what each of them does with it. A reader names them and
// knows their rules; which one applies is settled once a type has its bases and its members' pages.
import type { Decision } from "./decision.js";
import type { Shape } from "./shape.js";

/** How a value is written, where that is not as its type says. */
export type Encoding =
  /** Enum members as strings. With `serializer`, the mark means something to that one only. */
  | { kind: "names"; serializer?: string }
  /** Enum members as numbers. */
  | { kind: "numbers"; serializer?: string }
  /** A converter whose effect we don't know. */
  | { kind: "custom"; converter: string };

/** How well a mark shows that a serializer is in use. A `weak` sign counts only where there is no `sure` one. */
export type Sign = "sure" | "weak";

/** What a type's own marks tell one serializer. They hold for its heirs too. */
export interface TypeTreatment {
  serializer: string;
  sign?: Sign;
  /** The type is a contract, so its properties' `inContract` marks act. */
  contract?: true;
  /** Only properties that are marked for it are written. Default: where the type is a contract. */
  optIn?: boolean;
  /** Its properties are written even if it is a collection, which is otherwise written as its items. */
  asObject?: true;
  /** For properties that don't say. */
  required?: Decision<boolean>;
}

/** What one serializer does with a property. */
export interface Treatment {
  serializer: string;
  sign?: Sign;
  wireName?: Decision<string>;
  required?: Decision<boolean>;
  /** Whether `null` is a value, whatever the type says. */
  nullable?: boolean;
  readonly?: true;
  encoding?: Encoding;
  absent?: Absence;
  optedIn?: true;
  /** Marks that act only in a contract, where they also opt the property in. `others` says who reads them anywhere. */
  inContract?: Pick<Treatment, "wireName" | "required"> & { others: string };
  /**
   * It is written only with an option that is off by default, and that pages don't show. `implied`: its marks make
   * no sense without the option, which is then taken to be on for the whole type.
   */
  needs?: { cause: string; implied?: true };
}

/** Why a property is not written. */
export interface Absence {
  /** A clause: "it has no getter". */
  cause: string;
  /** It is still read, so a request may hold it. */
  read?: true;
  /** The mark has no say in a type whose properties opt in. */
  unlessOptIn?: true;
  /** It holds for a property that refines this one. */
  lasting?: true;
}

/** What one serializer makes of a builtin on which serializers differ. */
export interface Form<Leaf> {
  serializer: string;
  /** Absent where it writes nothing of use. */
  type?: Shape<Leaf>;
  /** What it does, as a predicate: "writes a string". */
  does: string;
  /** With its default options, the value's data is lost. */
  lossy?: true;
}
