// The types that the config's own text names. They become its arguments, and so are selected and imported as any are.
import { argumentsTaken } from "../config/type-mapping.js";
import { isAmbient, isGlobal, withArguments } from "../config/type-names.js";
import type { Finding } from "../diagnostics/diagnostic.js";
import { LIMITS } from "../diagnostics/limits.js";
import type { Mapped } from "../model/module.js";
import { groupedBy } from "../model/order.js";
import { listOf, UNKNOWN } from "../model/shape.js";
import { withoutArity } from "../model/source-name.js";
import type { Candidate } from "./candidates.js";
import { type Growth, overLimit } from "./growth.js";
import { argumentsFor, type Linked } from "./link.js";
import type { Mappings } from "./mappings.js";

type Custom = Extract<Mapped, { kind: "custom" }>;

/** `user` is the type in whose declaration the text stands. */
export type MentionLinker = (mapped: Custom, args: Linked[], user: Candidate) => Linked;

interface Context {
  mappings: Mappings;
  growth: Growth;
  findings: Finding[];
}

export function mentionLinkerOf(candidates: Candidate[], { mappings, growth, findings }: Context): MentionLinker {
  let index: { bySource: Map<string, Candidate[]>; byName: Map<string, Candidate[]> } | undefined;
  const told = new Set<string>();
  const tell = (message: string, hint: string): void => {
    if (!told.has(message)) findings.push({ id: "unlinked-name", message, hint });
    told.add(message);
  };

  /** By generated name in the user's own module; else by source name; else by generated name anywhere. */
  const find = (name: string, arity: number, { module }: Candidate): Candidate[] => {
    index ??= {
      bySource: groupedBy(candidates, ({ source }) => withoutArity(source)),
      byName: groupedBy(candidates, (candidate) => candidate.name),
    };
    const plain = withoutArity(name);
    const sources = (index.bySource.get(plain) ?? []).filter(({ source }) => name === plain || source === name);
    const namesakes = index.byName.get(name) ?? [];
    const near = namesakes.filter((candidate) => candidate.module === module);
    const all = near.length > 0 ? near : sources.length > 0 ? sources : namesakes;
    const fitting = all.filter((candidate) => arityOf(candidate) === arity);
    return fitting.length > 0 ? fitting : all;
  };

  /** Undefined for a name that stays as it is written. */
  const meaningOf = (name: string, args: (() => Linked)[], scope: Scope): Linked | undefined => {
    const { user, open } = scope;
    if (user.flat.page.typeParameters?.includes(name)) return { kind: "parameter", name };
    const found = find(name, args.length, user);
    const [first] = found;
    if (isGlobal(name)) {
      if (first && first.source !== name)
        tell(
          `in the config, ${name} means JavaScript's own type, and not ${first.source}.`,
          "For that, write its source name.",
        );
      return undefined;
    }
    if (found.length > 1)
      return { kind: "named", leaf: { kind: "missing", source: name, candidates: found, inConfig: true }, args: [] };
    const mapped = first && mappings.find(() => [first.source], true);
    if (!first || (mapped?.kind === "custom" && open.includes(mapped.text))) {
      if (!isAmbient(name))
        tell(
          `the config names ${name}, which is no generated type, so the output compiles only if your project declares it globally.`,
          'Correct the name, or import it: { "type": "…", "from": "…" }.',
        );
      return undefined;
    }
    const given = args.map((argument) => argument());
    if (mapped?.kind === "custom")
      return link(mapped.text, usedBy(mapped, given), { user, open: [...open, mapped.text], variables: [] });
    const { page } = first.flat;
    return {
      kind: "named",
      leaf: mapped ?? { kind: "page", page },
      args: mapped ? given : argumentsFor(page, given, user.flat.page),
    };
  };

  const link = (text: string, args: Linked[], scope: Scope): Linked => {
    const { page } = scope.user.flat;
    if (scope.open.length > LIMITS.typeDepth)
      throw overLimit(`a type in ${page.source} leads through more than ${LIMITS.typeDepth} "types" entries`, page);
    // A mapping within a mapping is read anew each time, and has at most a part for each character.
    if (scope.open.length > 1) growth.add("repeatedParts", text.length, page);
    growth.add("repeatedCharacters", text.length, page);
    // A source name need not be one that the target could write, so it may stand alone, or before `[]`.
    const name = text.replace(/(\[\])+$/, "");
    const isAlone = !scope.variables.includes(name) && find(name, args.length, scope.user).length > 0;
    const alone =
      isAlone &&
      meaningOf(
        name,
        args.map((argument) => () => argument),
        scope,
      );
    if (alone) return Array.from({ length: (text.length - name.length) / 2 }).reduce<Linked>(listOf, alone);
    const linked = withArguments(text, args.length, scope.variables, ({ name, args: written, variables }) => {
      const inner = (part: string) => (): Linked =>
        link(part, /\$\d/.test(part) ? usedBy({ kind: "custom", text: part }, args) : [], { ...scope, variables });
      return meaningOf(name, written.map(inner), scope);
    });
    if (linked.added.length === 0) return { kind: "named", leaf: { kind: "custom", text }, args };
    return { kind: "named", leaf: { kind: "custom", text: linked.text }, args: [...args, ...linked.added] };
  };
  return ({ text }, args, user) => link(text, args, { user, open: [text], variables: [] });
}

interface Scope {
  user: Candidate;
  /** The mappings that lead here. A name in one of them can't mean that mapping again. */
  open: string[];
  variables: string[];
}

const arityOf = ({ flat }: Candidate): number => flat.page.typeParameters?.length ?? 0;

/** An argument that a mapping doesn't take must not bring its type along. */
export function usedBy(mapped: Mapped, args: Linked[]): Linked[] {
  const taken = argumentsTaken(mapped);
  if (typeof taken === "string") return taken === "all" ? args : [];
  return args.map((argument, index) => (taken.includes(index) ? argument : UNKNOWN));
}
