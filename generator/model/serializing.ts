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
  /** The type is a contract, so the `inContract` marks of the properties that it declares act. */
  contract?: true;
  /** Only properties that are marked for it are written. Default: where the type is a contract. */
  optIn?: boolean;
  /** What it is written as. Default: a collection as its items, whatever properties it has. */
  container?: "object" | "list" | "map";
  /** These two are for properties that don't say. */
  required?: Decision<boolean>;
  nullable?: boolean;
}

/** What one serializer does with a property. */
export interface Treatment {
  serializer: string;
  sign?: Sign;
  wireName?: Decision<string>;
  required?: Decision<boolean>;
  /** Whether `null` is a value, whatever the type says. */
  nullable?: boolean;
  /** The type's `required` and `nullable` don't hold for it. */
  ownRequirement?: true;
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
  /** Where its marks don't hold for a property that refines this one: all that does. */
  passesOn?: Pick<Treatment, "required">;
  /** A property of a base that this one hides or refines. It is written too, if its name is another. */
  twin?: Treatment;
}

/** Why a property is not written. */
export interface Absence {
  /** A clause: "it has no getter". */
  cause: string;
  /** It is still read, so a request may hold it. */
  read?: true;
  /** The mark has no say in a type whose properties opt in. */
  unlessOptIn?: true;
  /** It doesn't hold where the property's `inContract` marks act. */
  unlessInContract?: true;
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
