// Which folder an origin's pages go to. A record holds one origin, so each of several gets a folder named after its host.
import { join } from "node:path";
import { refusal } from "../../diagnostics/diagnostic.js";
import { MANIFEST_FILE } from "./manifest.js";
import { Snapshot } from "./snapshot.js";

/** `all` are the URLs of the run. Pages stay where an earlier run has put their origin. */
export function snapshotFor(url: URL, all: URL[], top: Snapshot): Snapshot {
  if (all.some(({ host, origin }) => host === url.host && origin !== url.origin)) {
    throw refusal({ id: "bad-usage", message: `${url.host} is given with both http and https.`, hint: "Use one." });
  }
  const name = url.host.replace(/[^\w.-]|^\.|\.$/g, "_");
  const record = top.occupantOf(`${name}/${MANIFEST_FILE}`);
  const belongsAtTop = top.root?.origin === url.origin || all.every(({ origin }) => origin === url.origin);
  if (belongsAtTop && record.kind !== "file") return top;
  if (record.kind === "obstacle" && record.at === name) {
    throw refusal({
      id: "file-in-the-way",
      file: top.shown(name),
      message: `the pages of ${url.host} belong here, but this is no plain folder.`,
      hint: "Move it away, or choose another folder with --into.",
    });
  }
  return new Snapshot({ into: join(top.folder.into, name), shownAs: top.shown(name) });
}
