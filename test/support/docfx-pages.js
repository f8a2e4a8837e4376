// Writes one described type as each DocFX form lays it out. Plain JavaScript, as the benchmark uses it too.

const escaped = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
const plain = (html = "") =>
  html
    .replace(/<\/p>/g, "\n")
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&quot;", '"')
    .replaceAll("&amp;", "&")
    .trim();
const paragraph = (html) => (!html ? "" : html.startsWith("<p") ? `${html}\n` : `<p>${html}</p>\n`);
const idOf = (uid) => uid.replace(/\W/g, "_");
const fileOf = (uid) => uid.replace(/[`#]/g, "-");
const lastPart = (uid) => uid.split(".").at(-1).replace(/`\d+/, "");
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const GROUPS = ["constructors", "fields", "properties", "methods", "events", "operators"];

/**
 * A type. `members` are declarations, or objects with `code` and any of: `summary`, `remarks`, `example` and
 * `value` (HTML), `shown` (the type table's text) and `links` (the uids that it links to).
 * `more` may give `summary`, `remarks`, `example`, `ancestors` (the root first) and `derived`.
 */
export function type(namespace, code, members = [], more = {}) {
  const signature = code.split("\n").at(-1);
  const [, keyword, name] =
    /\b(delegate) \S+ ([^(]+)\(/.exec(signature) ??
    /\b(class|struct|interface|enum|record(?! struct)) ((?:[^\s<(]|<[^>]*>)+)/.exec(signature);
  const path = name.replace(/<([^>]*)>/g, (_all, list) => `\`${list.split(",").length}`);
  const uid = namespace ? `${namespace}.${path}` : path;
  const kind = keyword === "record" ? "Class" : capital(keyword);
  const all = members.map((member) => memberOf(typeof member === "string" ? { code: member } : member, uid, kind));
  return {
    namespace,
    code,
    name,
    uid,
    kind,
    members: all,
    ancestors: kind === "Class" ? ["object"] : [],
    derived: [],
    ...more,
  };
}

function memberOf(member, owner, kind) {
  const signature = member.code.split("\n").at(-1);
  if (kind === "Enum") {
    const [, name, number] = /^(\S+)(?: = (.*))?/.exec(signature);
    return { name, title: name, uid: `${owner}.${name}`, group: "fields", number, ...member };
  }
  const bare = signature.replace(
    /^((public|protected|static|const|readonly|required|override|virtual|new|abstract) )*/,
    "",
  );
  const call = /([\w.]+)\((?!.*\{ [gs]et)(.*)\)$/.exec(bare.replace(/ = .*[^)]$/, ""));
  if (/\boperator\b/.test(bare))
    return { name: "op_Explicit", title: bare, uid: `${owner}.op_Explicit(X)`, group: "operators", ...member };
  if (call) {
    const isConstructor = call.index === 0;
    const name = isConstructor ? "#ctor" : call[1];
    const uid = `${owner}.${name}${call[2] && `(${call[2].replace(/\W/g, "")})`}`;
    return { name, title: `${call[1]}()`, uid, group: isConstructor ? "constructors" : "methods", ...member };
  }
  if (bare.includes(" this["))
    return {
      name: "Item",
      title: "this[int]",
      uid: `${owner}.Item(System.Int32)`,
      group: "properties",
      shown: "int",
      ...member,
    };
  const [, shown, name] = /^(?:event )?(.*?) @?([^\s{]+)(?: \{.*| = .*)?$/.exec(bare);
  const group = bare.startsWith("event ") ? "events" : bare.includes("{") ? "properties" : "fields";
  return { name, title: name, uid: `${owner}.${name.replaceAll(".", "#")}`, group, shown, ...member };
}

const groupsOf = ({ members }) =>
  GROUPS.map((group) => [group, members.filter((member) => member.group === group)]).filter(
    ([, some]) => some.length > 0,
  );
const hasValue = ({ group }) => group === "properties" || group === "fields";
const valueLabel = ({ group }) => (group === "fields" ? "Field Value" : "Property Value");
const each = (items, write) => items.map(write).join("");

/** Type text with a link for each of `links`, at the name that it ends in. */
function linked(text, links = [], link, rest = (part) => part) {
  const left = [...links];
  return each(text.split(/(\w+)/), (part) => {
    const index = left.findIndex((uid) => lastPart(uid).toLowerCase() === part.toLowerCase());
    return index < 0 ? rest(part) : link(part, left.splice(index, 1)[0]);
  });
}

const addressOf = (uid, ending) =>
  uid.startsWith("System.")
    ? `https://learn.microsoft.com/dotnet/api/${fileOf(uid).toLowerCase()}`
    : `${fileOf(uid)}.${ending}`;
const typeHtml = ({ shown, links }) =>
  linked(shown, links, (name, uid) => `<a class="xref" href="${addressOf(uid, "html")}">${name}</a>`, escaped);
const ancestorHtml = (ancestor) =>
  typeof ancestor === "string" ? `<span class="xref">${escaped(ancestor)}</span>` : typeHtml(ancestor);
const ancestorText = (ancestor) => ancestor.shown ?? ancestor;
const codeHtml = (code) =>
  `<div class="codewrapper">\n  <pre><code class="lang-csharp hljs">${escaped(code)}</code></pre>\n</div>\n`;
const proseHtml = (role, html, level = "") => `<div class="markdown ${level}${role}">${paragraph(html)}</div>\n`;

function document(title, uid, body) {
  return `<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<title>${escaped(title)}</title>
<meta name="docfx:tocrel" content="toc.html">
</head>
<body>
<article data-uid="${uid}">
${body}</article>
</body>
</html>
`;
}

function notesHtml({ uid, remarks, example }, tag) {
  const heading = (name) => `<${tag} id="${idOf(uid)}_${name}">${capital(name)}</${tag}>\n`;
  return (
    (example ? `${heading("examples")}${example}\n` : "") +
    (remarks ? heading("remarks") + proseHtml("remarks", remarks, "level0 ") : "")
  );
}

const memberHeading = ({ uid, title }, tag) =>
  `<a id="${idOf(uid)}_" data-uid="${uid.replace(/\(.*/, "")}*"></a>\n<${tag} id="${idOf(uid)}" data-uid="${uid}">${escaped(title)}</${tag}>\n`;

function modernMember(member) {
  const value = hasValue(member)
    ? `<h4 class="section">${valueLabel(member)}</h4>\n<dl class="parameters">\n  <dt>${typeHtml(member)}</dt>\n  <dd>${paragraph(member.value)}</dd>\n</dl>\n`
    : "";
  return (
    memberHeading(member, "h3") +
    proseHtml("summary", member.summary, "level1 ") +
    codeHtml(member.code) +
    value +
    notesHtml(member, "h4")
  );
}

const modernValue = ({ uid, code, summary }) =>
  `  <dt id="${idOf(uid)}"><code>${escaped(code.replaceAll("\n", " "))}</code></dt>\n  <dd>${paragraph(summary)}</dd>\n`;

function modernPage(type, membersHtml) {
  const { uid, kind, name, namespace, ancestors } = type;
  const items = each([...ancestors, name], (ancestor) => `    <div>${ancestorHtml(ancestor)}</div>\n`);
  const body = [
    `<h1 id="${idOf(uid)}" data-uid="${uid}" class="text-break">${kind} ${escaped(name)}</h1>\n`,
    `<div class="facts text-secondary">\n  <dl><dt>Namespace</dt><dd>${escaped(namespace)}</dd></dl>\n</div>\n`,
    proseHtml("summary", type.summary),
    codeHtml(type.code),
    ancestors.length > 0
      ? `<dl class="typelist inheritance">\n  <dt>Inheritance</dt>\n  <dd>\n${items}  </dd>\n</dl>\n`
      : "",
    type.inherited ?? "",
    notesHtml(type, "h2"),
    each(groupsOf(type), ([group, members]) => {
      const content =
        kind === "Enum" ? `<dl class="parameters">\n${each(members, modernValue)}</dl>\n` : membersHtml(members);
      return `<h2 class="section" id="${group}">${capital(group)}</h2>\n${content}`;
    }),
  ];
  return document(`${kind} ${name}`, uid, body.join(""));
}

export const modern = (type) => modernPage(type, (members) => each(members, modernMember));

/** With a page for each member. Gives files by name; the names say nothing of their content. */
export function separate(type) {
  const item = ({ title, uid }) =>
    `<dl class="jumplist">\n<dt><a class="xref" href="gone.html#${idOf(uid)}">${escaped(title)}</a></dt>\n<dd></dd>\n</dl>\n`;
  const files = { [`${fileOf(type.uid)}.html`]: modernPage(type, (members) => each(members, item)) };
  for (const name of new Set(type.kind === "Enum" ? [] : type.members.map((member) => member.name))) {
    const members = type.members.filter((member) => member.name === name);
    const uid = `${type.uid}.${name}${members[0].group === "fields" ? "" : "*"}`;
    const title = `<h1 id="${idOf(uid)}" data-uid="${uid}" class="text-break">Member ${name}</h1>\n`;
    files[`${fileOf(type.uid)}.${fileOf(name)}.html`] = document(name, uid, title + each(members, modernMember));
  }
  return files;
}

/** The classic and default templates. `declarations: false` is a theme that shows only type tables. */
export function classic(type, { declarations = true } = {}) {
  const { uid, kind, name, namespace, ancestors, derived } = type;
  const table = (head, rows) =>
    `<table class="table table-bordered">\n<thead><tr><th>${head}</th><th>Description</th></tr>${head === "Name" ? "<thead>" : "</thead>"}\n<tbody>\n${rows}</tbody>\n</table>\n`;
  const member = (item) =>
    [
      '<span class="small pull-right mobile-hide"><a href="https://example.com/source">View Source</a></span>\n',
      memberHeading(item, "h4") + proseHtml("summary", item.summary, "level1 "),
      declarations ? `<h5 class="decalaration">Declaration</h5>\n${codeHtml(item.code)}` : "",
      hasValue(item)
        ? `<h5 class="propertyValue">${valueLabel(item)}</h5>\n${table("Type", `<tr><td>${typeHtml(item)}</td><td>${paragraph(item.value)}</td></tr>\n`)}`
        : "",
      notesHtml(item, "h5"),
    ].join("");
  const value = (item) => `<tr><td id="${idOf(item.uid)}">${item.name}</td><td>${paragraph(item.summary)}</td></tr>\n`;
  const lineage = each(
    [...ancestors, name, ...derived],
    (ancestor, level) => `  <div class="level${level}">${ancestorHtml(ancestor)}</div>\n`,
  );
  const body = [
    `<h1 id="${idOf(uid)}" data-uid="${uid}">${kind} ${escaped(name)}</h1>\n`,
    proseHtml("summary", type.summary, "level0 "),
    declarations && ancestors.length > 0 ? `<div class="inheritance">\n  <h5>Inheritance</h5>\n${lineage}</div>\n` : "",
    declarations
      ? `<h6><strong>Namespace</strong>: ${escaped(namespace)}</h6>\n<h5 id="${idOf(uid)}_syntax">Syntax</h5>\n${codeHtml(type.code)}`
      : "",
    notesHtml(type, "h5"),
    each(
      groupsOf(type),
      ([group, members]) =>
        `<h3 id="${group}">${capital(group)}</h3>\n${kind === "Enum" ? table("Name", each(members, value)) : each(members, member)}`,
    ),
  ];
  return document(`${kind} ${name}`, uid, body.join(""));
}

function pageText(type, isClassic) {
  const prose = (html) => (html ? ["", plain(html), ""] : []);
  const notes = ({ example, remarks }) => [
    ...(example ? ["Examples", plain(example)] : []),
    ...(remarks ? ["Remarks", ...prose(remarks)] : []),
  ];
  const lineage = type.ancestors.length > 0 ? ["Inheritance", ...type.ancestors.map(ancestorText), type.name] : [];
  const valueLines = (item) =>
    isClassic ? ["Type\tDescription", `${item.shown}\t${plain(item.value)}`] : [item.shown, ...prose(item.value)];
  const member = (item) => [
    item.title,
    ...prose(item.summary),
    ...(isClassic ? ["Declaration"] : []),
    item.code,
    ...(hasValue(item) ? [valueLabel(item), ...valueLines(item)] : []),
    ...notes(item),
  ];
  const values = (items) =>
    isClassic
      ? ["Name\tDescription", ...items.flatMap((item) => [`${item.name}\t`, ...prose(item.summary)])]
      : items.flatMap((item) => [item.code.replaceAll("\n", " "), ...prose(item.summary)]);
  const head = isClassic
    ? [
        ...prose(type.summary),
        ...lineage,
        ...type.derived,
        `Namespace: ${type.namespace}`,
        "Assembly: Library.dll",
        "Syntax",
        type.code,
      ]
    : ["Namespace", type.namespace, ...prose(type.summary), type.code, ...lineage];
  const groups = groupsOf(type).flatMap(([group, items]) => [
    capital(group),
    ...(type.kind === "Enum" ? values(items) : items.flatMap(member)),
  ]);
  return `${[`${type.kind} ${type.name}`, ...head, ...notes(type), ...groups].join("\n")}\n`;
}

export const classicText = (type) => pageText(type, true);
export const modernText = (type) => pageText(type, false);

/** YAML, of which JSON's strings and lists are a part. */
const field = (key, value, indent = "  ") => (value === undefined ? "" : `${indent}${key}: ${JSON.stringify(value)}\n`);
const uidNotation = ({ shown, links }) =>
  linked(
    shown.replace(/(\w+\.)+/g, (prefix) => (links ? "" : prefix)),
    links,
    (_name, uid) => uid.replace(/`\d+$/, ""),
  ).replace(/[<>? ]/g, (mark) => ({ "<": "{", ">": "}" })[mark] ?? "");

export function managedReference(type) {
  const KINDS = {
    constructors: "Constructor",
    fields: "Field",
    properties: "Property",
    methods: "Method",
    events: "Event",
    operators: "Operator",
  };
  const item = (entry, parent, kind, more) =>
    [
      `- uid: ${entry.uid}\n`,
      field("parent", parent) +
        field("name", entry.title ?? entry.name) +
        field("type", kind) +
        field("namespace", type.namespace),
      field("summary", entry.summary) +
        field("remarks", entry.remarks) +
        field("example", entry.example && [entry.example]),
      `  syntax:\n${field("content", entry.code, "    ")}${more}`,
    ].join("");
  const lineage = field(
    "inheritance",
    type.ancestors.map((ancestor) => (typeof ancestor === "string" ? ancestor : uidNotation(ancestor))),
  );
  const member = (entry) =>
    item(
      entry,
      type.uid,
      KINDS[entry.group],
      entry.shown ? field("return", { type: uidNotation(entry), description: entry.value }, "    ") : "",
    );
  const head = item(
    type,
    type.namespace,
    type.kind,
    lineage +
      field(
        "children",
        type.members.map(({ uid }) => uid),
      ),
  );
  return `### YamlMime:ManagedReference\nitems:\n${head}${each(type.members, member)}references: []\n`;
}

/** The apiPage model, which its YAML, its Markdown and its HTML all spell. */
function apiBlocks(type) {
  const spans = ({ shown, links = [] }) => {
    const left = [...links];
    return shown
      .split(/(\w+)/)
      .filter(Boolean)
      .map((text) => {
        const index = left.findIndex((uid) => lastPart(uid) === text);
        return index < 0 ? text : { text, uid: left.splice(index, 1)[0] };
      });
  };
  const prose = (markdown) => (markdown ? [{ markdown }] : []);
  const notes = ({ example, remarks }, key) => [
    ...(example ? [{ [key]: "Examples" }, ...prose(example)] : []),
    ...(remarks ? [{ [key]: "Remarks" }, ...prose(remarks)] : []),
  ];
  const member = (item) => [
    { api3: item.title, metadata: { uid: item.uid } },
    ...prose(item.summary),
    { code: item.code },
    ...(hasValue(item)
      ? [{ h4: valueLabel(item) }, { parameters: [{ type: spans(item), description: item.value }] }]
      : []),
    ...notes(item, "h4"),
  ];
  const values = (items) => [
    { parameters: items.map(({ name, number, summary }) => ({ name, default: number, description: summary })) },
  ];
  const lineage = [...type.ancestors, type.name].map((ancestor) =>
    spans(typeof ancestor === "string" ? { shown: ancestor } : ancestor),
  );
  return [
    { api1: `${type.kind} ${type.name}`, metadata: { uid: type.uid } },
    { facts: [{ name: "Namespace", value: type.namespace }] },
    ...prose(type.summary),
    { code: type.code },
    ...(type.ancestors.length > 0 ? [{ h4: "Inheritance" }, { inheritance: lineage }] : []),
    ...notes(type, "h2"),
    ...groupsOf(type).flatMap(([group, items]) => [
      { h2: capital(group) },
      ...(type.kind === "Enum" ? values(items) : items.flatMap(member)),
    ]),
  ];
}

export function apiPage(type) {
  const withUrls = (_key, value) => (value?.text ? { text: value.text, url: addressOf(value.uid, "html") } : value);
  const block = (entry) =>
    each(
      Object.entries(entry),
      ([key, value], index) => `${index === 0 ? "-" : " "} ${key}: ${JSON.stringify(value, withUrls)}\n`,
    );
  return `### YamlMime:ApiPage\nbody:\n${each(apiBlocks(type), block)}languageId: csharp\n`;
}

const rowName = ({ name, default: value }) => (value ? `${name} = ${value}` : name);

function spell(type, writers) {
  return each(apiBlocks(type), (block) => {
    const [[key, value]] = Object.entries(block);
    return writers[key.replace(/\d/, "")](value, Number(key.at(-1)), block.metadata?.uid);
  });
}

export function markdown(type) {
  const backslashed = (text) => text.replace(/[\\`*_{}[\]()#+\-!>~"']/g, "\\$&");
  const inline = (spans) =>
    each(spans, (span) =>
      span.text ? `[${span.text}](${backslashed(addressOf(span.uid, "md"))})` : backslashed(span),
    );
  const row = (item) =>
    `${item.name ? `\`${rowName(item)}\`` : ""} ${inline(item.type ?? [])}\n\n${item.description ? `${item.description}\n\n` : ""}`;
  return spell(type, {
    api: (title, level, uid) => `${"#".repeat(level)} <a id="${idOf(uid)}"></a> ${backslashed(title)}\n\n`,
    h: (title, level) => `${"#".repeat(level)} ${title}\n\n`,
    facts: ([{ value }]) => `Namespace: [${backslashed(value)}](${backslashed(value)}.md)  \n\n`,
    markdown: (text) => `${text}\n\n`,
    code: (code) => `\`\`\`csharp\n${code}\n\`\`\`\n\n`,
    inheritance: (items) => `${items.map(inline).join(" ← \n")}\n\n`,
    parameters: (rows) => each(rows, row),
  });
}

export function apiPageHtml(type) {
  const inline = (spans) =>
    each(spans, (span) => (span.text ? `<a href='${addressOf(span.uid, "html")}'>${span.text}</a>` : escaped(span)));
  const row = (item) =>
    `<dt>${item.name ? `<code>${rowName(item)}</code>` : ""} ${inline(item.type ?? [])}</dt><dd>${paragraph(item.description)}</dd>`;
  const body = spell(type, {
    api: (title, level, uid) =>
      `<h${level} class='section api' data-uid='${uid}' id='${idOf(uid)}'>${escaped(title)}</h${level}>\n`,
    h: (title, level) => `<h${level} class='section'>${title}</h${level}>\n`,
    facts: ([{ value }]) => `<div class="facts text-secondary"><dl><dt>Namespace</dt><dd>${value}</dd></dl></div>\n`,
    markdown: paragraph,
    code: (code) => `<pre><code class='lang-csharp'>${escaped(code)}</code></pre>\n`,
    inheritance: (items) =>
      `<dl class="typelist inheritance"><dd>${each(items, (item) => `<div>${inline(item)}</div>`)}</dd></dl>\n`,
    parameters: (rows) => `<dl class='parameters'>${each(rows, row)}</dl>\n`,
  });
  return document(type.name, "", body);
}

export const FORMS = {
  modern,
  classic,
  separate,
  classicText,
  modernText,
  managedReference,
  apiPage,
  apiPageHtml,
  markdown,
};

/** The files for some types in one form, by name. */
export function pagesOf(types, form = modern) {
  const files = [types].flat().map((one) => {
    const written = form(one);
    return typeof written === "string"
      ? {
          [`${fileOf(one.uid.replace(/^\.+/, ""))
            .replace(/[^\w.-]/g, "_")
            .slice(0, 150)}.page`]: written,
        }
      : written;
  });
  return Object.assign({}, ...files);
}
