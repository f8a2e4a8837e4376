// What the last run printed, file by file, and its outcome. The files are most of an outcome, so they are stored once.
import { deserialize, serialize } from "node:v8";
import type { TargetFile } from "../../emit/index.js";
import type { Cache, Entries } from "./cache.js";

export interface WithFiles {
  printed: TargetFile[];
}

export interface OutputShelf {
  isEmpty: boolean;
  /** The last run's file of this key, or else a new one. Either is kept for the next run. */
  file: (key: string, print: () => Promise<TargetFile>) => Promise<TargetFile>;
  outcome: <Outcome extends WithFiles>(key: string) => Outcome | undefined;
  /** The outcome's files must be those that `file` gave. */
  save: (key: string, outcome: WithFiles) => void;
}

export function loadOutput(cache: Cache): OutputShelf {
  const last = cache.load("output");
  const current: Entries = new Map();
  const file: OutputShelf["file"] = async (key, print) => {
    const stored = last.get(key);
    const printed: TargetFile = stored ? deserialize(stored) : await print();
    current.set(key, stored ?? serialize(printed));
    return printed;
  };
  const outcome: OutputShelf["outcome"] = (key) => {
    const stored = last.get(key);
    if (!stored) return undefined;
    const printed = [...last].flatMap(([other, bytes]): TargetFile[] => (other === key ? [] : [deserialize(bytes)]));
    return { ...deserialize(stored), printed };
  };
  const save: OutputShelf["save"] = (key, whole) =>
    cache.save("output", current.set(key, serialize({ ...whole, printed: [] })));
  return { isEmpty: last.size === 0, file, outcome, save };
}
