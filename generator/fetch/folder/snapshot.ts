// The folder as an earlier fetch left it, and as the user has changed it since. It writes nothing.
import { lstatSync, readFileSync, type Stats } from "node:fs";
import { join, posix } from "node:path";
import { causeOf, refusal } from "../../diagnostics/diagnostic.js";
import { LIMITS } from "../../diagnostics/limits.js";
import { identityOf, isInside, resolved } from "../urls.js";
import { damaged, digestOf, MANIFEST_FILE, parseManifest, type SavedPage, type Validator } from "./manifest.js";

export interface Folder {
  /** Absolute. */
  into: string;
  /** How messages name it. */
  shownAs: string;
}

/** `at` is the link, folder or file that keeps a plain file from standing there. */
export type Occupant = { kind: "none" } | { kind: "file"; size: number } | { kind: "obstacle"; at: string };

export class Snapshot {
  readonly folder: Folder;
  readonly root?: URL;
  readonly pages: SavedPage[] = [];
  readonly #byUrl = new Map<string, { url: URL; saved: SavedPage }>();

  constructor(folder: Folder) {
    this.folder = folder;
    const place = this.shown(MANIFEST_FILE);
    const { kind } = this.occupantOf(MANIFEST_FILE);
    if (kind === "none") return;
    if (kind === "obstacle") throw damaged(place, "it is no plain file");
    const { root, pages } = parseManifest(this.#read(MANIFEST_FILE).toString(), place);
    this.root = new URL(root);
    this.pages = pages;
    for (const saved of pages) {
      const url = resolved(`./${saved.path}`, this.root);
      if (url) this.#byUrl.set(identityOf(url), { url, saved });
    }
  }

  /** The root that the pages were saved from, if the URL lies in it. */
  rootAround(url: URL): URL | undefined {
    return this.root && isInside(this.root, url) ? this.root : undefined;
  }

  urls(): URL[] {
    return [...this.#byUrl.values()].map(({ url }) => url);
  }

  /** How messages name the saved copy of a URL, if there is one. */
  placeOf(url: URL): string | undefined {
    // A page is recorded under the URL that it was found at, and some hosts redirect there from another spelling.
    const identity = identityOf(url);
    const spellings = [identity, identity.replace(/\.html$/, ""), `${identity}/`];
    const [file] = spellings.flatMap((spelling) => this.#byUrl.get(spelling)?.saved.file ?? []);
    return file !== undefined && this.occupantOf(file).kind === "file" ? this.shown(file) : undefined;
  }

  /** Only a copy that nobody has edited can stand in for a "304 Not Modified". */
  intactCopyOf(url: URL): { bytes: Buffer; validator: Validator } | undefined {
    const saved = this.#byUrl.get(identityOf(url))?.saved;
    const bytes = saved && this.intactBytesOf(saved);
    if (!saved || !bytes) return undefined;
    return { bytes, validator: { etag: saved.etag, lastModified: saved.lastModified } };
  }

  intactBytesOf({ file, sha256 }: SavedPage): Buffer | undefined {
    const bytes = this.#bytesOf(file);
    return bytes && digestOf(bytes) === sha256 ? bytes : undefined;
  }

  holds(page: SavedPage): boolean {
    return this.intactBytesOf(page) !== undefined;
  }

  /** Looks at each step of the path, since a link at any of them could lead out of the folder. */
  occupantOf(file: string): Occupant {
    const parts = file.split("/");
    for (let depth = 1; ; depth++) {
      const at = parts.slice(0, depth).join("/");
      const stats = this.#statsOf(at);
      if (!stats) return { kind: "none" };
      if (depth === parts.length && stats.isFile()) return { kind: "file", size: stats.size };
      if (depth === parts.length || !stats.isDirectory()) return { kind: "obstacle", at };
    }
  }

  shown(file: string): string {
    return posix.join(this.folder.shownAs, file);
  }

  #bytesOf(file: string): Buffer | undefined {
    const occupant = this.occupantOf(file);
    return occupant.kind === "file" && occupant.size <= LIMITS.pageBytes ? this.#read(file) : undefined;
  }

  #statsOf(file: string): Stats | undefined {
    return onDisk(this.folder.shownAs, () => lstatSync(join(this.folder.into, file), { throwIfNoEntry: false }));
  }

  #read(file: string): Buffer {
    return onDisk(this.shown(file), () => readFileSync(join(this.folder.into, file)));
  }
}

/** Turns a failure of the file system into a diagnostic about `file`. */
export function onDisk<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw refusal({
      id: "unwritable",
      file,
      message: `pages can't be saved there: ${causeOf(error)}.`,
      hint: "Check its permissions and the free space, or choose another folder with --into.",
    });
  }
}
