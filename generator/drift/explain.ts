// Explains why files differ, by comparing the declarations on disk with the new ones. It needs no record of earlier runs.
import type { ts as Ts } from "ts-morph";
import { excerpt } from "../diagnostics/wording.js";
import { TARGETS } from "../emit/index.js";
import { parseFile, parseOwn } from "../emit/typescript/compiler.js";
import { byText, groupedBy } from "../model/order.js";
import type { Plan, PlannedFile } from "../output/plan.js";
import { CHANGE_SEVERITIES, type LocatedChange } from "./change.js";
import { compareItems } from "./compare.js";
import { compareEndpoints } from "./compare-endpoints.js";
import { ENDPOINTS_FILE } from "./endpoint-inventory.js";
import { exportsOf, type Inventory, type InventoryItem, inventoryOf, type SourceOf } from "./inventory.js";
import { withoutUnchanged } from "./unchanged.js";

type Parsed = Map<string, Ts.SourceFile>;

/** `differing` holds the files that are not current. */
export function explain(differing: Plan): LocatedChange[] {
  const hasInventory = ({ target }: PlannedFile): boolean => TARGETS[target].hasInventory === true;
  const others = differing.filter((file) => !hasInventory(file));
  return [...changedDeclarations(differing.filter(hasInventory)), ...others.map(changedFile)].sort(byGravity);
}

/** Every target prints the same modules, so the declarations already tell what breaks. */
function changedFile({ path, status }: PlannedFile): LocatedChange {
  return { severity: "docs", kind: "file", before: `${path} is ${status}`, file: path, line: 1 };
}

function changedDeclarations(differing: Plan): LocatedChange[] {
  const changes: LocatedChange[] = [];
  const [old, fresh]: [Parsed, Parsed] = [new Map(), new Map()];
  for (const file of differing) {
    const { path } = file;
    const [before, after] =
      file.before && file.after ? withoutUnchanged(file.before, file.after) : [file.before, file.after];
    const onDisk = before === undefined ? undefined : parseFile(before);
    if (before !== undefined && !onDisk) {
      changes.push({
        severity: "breaking",
        kind: "unexplained",
        before: `${path} has syntax errors`,
        file: path,
        line: 1,
      });
      continue;
    }
    const wanted = after === undefined ? undefined : parseOwn(after);
    if (onDisk) old.set(path, onDisk);
    if (wanted) fresh.set(path, wanted);
  }

  const [oldSources, freshSources] = [sourcesIn(old), sourcesIn(fresh)];
  const before = inventories(old, (file, name) => oldSources(file, name) ?? freshSources(file, name));
  const after = inventories(fresh, (file, name) => freshSources(file, name) ?? oldSources(file, name));
  for (const [file, { foreign, unused }] of before) {
    const strays = unused
      .filter((name) => !after.get(file)?.unused.includes(name))
      .map((name) => ({ line: 1, text: `unused: ${name}`, source: undefined }));
    for (const { line, text, source } of [...foreign, ...strays])
      changes.push({ severity: "breaking", kind: "unexplained", source, before: excerpt(text, 120), file, line });
  }
  for (const change of compareEndpoints(before.get(ENDPOINTS_FILE)?.endpoints, after.get(ENDPOINTS_FILE)?.endpoints))
    changes.push(change);
  const [oldItems, freshItems] = [itemsIn(before), itemsIn(after)];
  const explained = new Set(changes.map(({ file }) => file));
  for (const source of new Set([...oldItems.keys(), ...freshItems.keys()])) {
    const [copies = [], [wanted] = []] = [oldItems.get(source), freshItems.get(source)];
    const kept = copies.find(({ file }) => file === wanted?.file) ?? copies[0];
    // A copy of a generated file declares its types a second time, and would be deleted.
    const found = [
      compareItems(kept, wanted),
      ...copies.filter((copy) => copy !== kept).map((copy) => compareItems(copy, undefined)),
    ].flat();
    for (const change of found) explained.add(change.file);
    if (wanted && found.length > 0) explained.add(wanted.file);
    changes.push(...found);
  }
  for (const { path, status } of differing.filter(({ path }) => !explained.has(path))) {
    const where = { file: path, line: 1 };
    changes.push(
      status === "changed"
        ? { severity: "docs", kind: "format", ...where }
        : { severity: "breaking", kind: "unexplained", before: `${path} is ${status}`, ...where },
    );
  }
  return changes;
}

function sourcesIn(files: Parsed): SourceOf {
  const exported = new Map([...files].map(([file, syntax]) => [file, exportsOf(syntax)]));
  return (file, name) => exported.get(file)?.get(name);
}

function inventories(files: Parsed, sourceOf: SourceOf): Map<string, Inventory> {
  return new Map([...files].map(([file, syntax]) => [file, inventoryOf(file, syntax, sourceOf)]));
}

function itemsIn(files: Map<string, Inventory>): Map<string, InventoryItem[]> {
  return groupedBy(
    [...files.values()].flatMap(({ items }) => items),
    ({ source }) => source,
  );
}

function byGravity(a: LocatedChange, b: LocatedChange): number {
  const rank = ({ severity }: LocatedChange): number => CHANGE_SEVERITIES.indexOf(severity);
  return (
    rank(a) - rank(b) || byText(a.source ?? a.file, b.source ?? b.file) || byText(a.property ?? "", b.property ?? "")
  );
}
