// A browser's "single file" save. Its HTML is encoded, and read as it stands it would give half a type.
import type { Claim, Reading, Source } from "../reader.js";

export function claimWebArchive({ text }: Source): Claim | undefined {
  const head = text.slice(0, 2048);
  return head.includes("multipart/related") && /^MIME-Version: /im.test(head) ? "certain" : undefined;
}

export function read(): Reading {
  const message = "this is an MHTML archive, which can't be read, so it is skipped.";
  return {
    types: [],
    skipped: { reason: "an MHTML archive" },
    findings: [{ id: "unreadable-page", message, hint: 'Save the page as "HTML only", or use `docs2ts fetch`.' }],
  };
}
