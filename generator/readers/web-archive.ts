// A browser's "single file" save. Its HTML is encoded, and read as it stands it would give half a type.
import type { Reading } from "../model/type-doc.js";

export function isWebArchive(text: string): boolean {
  const head = text.slice(0, 2048);
  return head.includes("multipart/related") && /^MIME-Version: /im.test(head);
}

export function read(): Reading {
  const message = "this is an MHTML archive, which can't be read, so it is skipped.";
  return {
    types: [],
    findings: [{ id: "unreadable-page", message, hint: 'Save the page as "HTML only", or use `docs2ts fetch`.' }],
  };
}
