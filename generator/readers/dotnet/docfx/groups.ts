/** The headings that DocFX sorts members under, and the ids that HTML gives them. */
export const GROUPS = new Map([
  ["Constructors", "constructors"],
  ["Fields", "fields"],
  ["Properties", "properties"],
  ["Methods", "methods"],
  ["Events", "events"],
  ["Operators", "operators"],
  ["Explicit Interface Implementations", "eii"],
]);

export const GROUP_IDS = new Set(GROUPS.values());

/** Whether a group's members may hold data. */
export const holdsValues = (id: string | undefined): boolean => id === "properties" || id === "fields";

/** The headings over a member's type. */
export const VALUE_LABELS = ["Property Value", "Field Value"];

/** The other headings that DocFX writes itself, within a type or a member. */
export const LABELS = new Set([
  ...VALUE_LABELS,
  ...["Inheritance", "Derived", "Implements", "Inherited Members", "Extension Methods", "Syntax", "Declaration"],
  ...[
    "Type Parameters",
    "Parameters",
    "Returns",
    "Event Type",
    "Exceptions",
    "Overrides",
    "Examples",
    "Remarks",
    "See Also",
  ],
]);
