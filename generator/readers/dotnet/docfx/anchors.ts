// The headings of DocFX's Markdown. They show no uids, but anchors.

/** The title of a member's own page. */
export const MEMBER_TITLE = /^(Property|Field|Constructor|Operator|Method|Event) (\S.*)$/;

export const anchorOf = (uid: string): string => uid.replace(/[^\p{L}\p{N}]/gu, "_");
