// Sources: who stated what the snapshot holds, and on what terms.
"use strict";

function sourceRow(source, mostValues) {
  return el(
    "tr",
    el("th", { scope: "row" }, source.name, el("small", source.connector)),
    el("td", source.license, el("small", source.attribution)),
    el("td.wide", pill(source.licensePolicy)),
    el("td.num.wide", source.priority),
    el("td.num.wide", number(source.records)),
    el("td.num", number(source.valuesWon), bar(source.valuesWon / mostValues)),
  );
}

function unresolvedReferences({ unresolved, unresolvedCount }) {
  if (!unresolvedCount) return el("p.muted", "None.");
  const items = unresolved.map((link) =>
    el("li", entityLink(link), ` names the ${link.type} `, el("code", link.target)),
  );
  const summary = `${counted(unresolvedCount, "reference")} to records that have not arrived`;
  return el("details", el("summary", summary), el("ul.plain", items));
}

PAGES.sources = {
  title: "Sources",
  async draw() {
    const report = await index.provenance();
    const sources = report.sources.toSorted((one, other) => other.valuesWon - one.valuesWon);
    const headings = el(
      "tr",
      el("th", "Source"),
      el("th", "Licence and attribution"),
      el("th.wide", "Policy"),
      ["Priority", "Records"].map((words) => el("th.num.wide", words)),
      el("th.num", "Values used"),
    );
    const rows = sources.map((source) => sourceRow(source, sources[0].valuesWon || 1));
    const withheld = report.withheldRecords
      ? `${counted(report.withheldRecords, "record")} of restricted sources.`
      : "Nothing.";
    const kinds = Object.entries(report.entityTypes).map(
      ([kind, count]) => `${about.kinds[kind]}: ${number(count)}`,
    );
    return [
      pageHeading(
        "Sources",
        "Who stated what this snapshot holds, and on what terms. Credit them when you reuse it.",
      ),
      sources.length > 0 &&
        el("section.card.flush", el("table", el("thead", headings), el("tbody", rows))),
      el(
        "div.pair",
        el("section.card", el("h2", "Left out for rights"), el("p.muted", withheld)),
        el("section.card", el("h2", "Unresolved references"), unresolvedReferences(report)),
      ),
      el(
        "section.card",
        el("h2", `Snapshot ${report.snapshot}`),
        el(
          "p.actions",
          kinds.map((words) => el("span.tag", words)),
        ),
        el("p.muted", "Digest ", el("code", report.digest)),
      ),
    ];
  },
};
