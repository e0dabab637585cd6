// One entity's evidence: the key facts first, each with its source's words and a page to read.
"use strict";

const RELATION_NAMES = {
  campus: "Part of the campus",
  building: "A tenant in",
  facility: "Its facility",
  project: "About the project",
  same_as: "The same as",
  possible: "May be the same as",
};
const DERIVED_NAMES = {
  company: "Company",
  parent: "Owner",
  town: "Town",
  county: "County",
  subdivision: "State or region",
  country: "Country",
  market: "Market",
};
const DERIVED_FROM = {
  stated: "as stated",
  pin: "from its pin",
  town: "from its town",
  county: "from its county",
  "markets.yaml": "from the list of markets",
  "company list": "from the list of companies",
};

async function evidencePanel(view) {
  const evidence = await index.evidence(view.options.entity, view.filters);
  const { row, sources, facts = [], timeline, related, citations, merges } = evidence;
  const factList = (list) =>
    el(
      "dl.facts",
      list.map((fact) => factItem(fact, evidence)),
    );
  const keyFacts = facts.filter((fact) => fact.isKey);
  const otherFacts = facts.filter((fact) => !fact.isKey);
  const confirmed = evidence.confirmedAt && `confirmed ${evidence.confirmedAt.slice(0, 10)}`;
  return {
    title: row.name,
    subtitle: joined([about.kinds[row.kind], placeOf(row)]),
    content: [
      el(
        "p.actions",
        statusPill(row.status),
        row.stale && pill("stale", "Not confirmed lately"),
        profileLinks(row),
      ),
      index.corrector?.(evidence),
      keyFacts.length > 0 && panelSection("Key facts", factList(keyFacts)),
      timeline && panelSection("Timeline", el("ol.timeline", timeline.map(timelineItem))),
      related && panelSection("Related", el("ul.plain", related.map(relatedItem))),
      otherFacts.length > 0 && panelSection("Other values", factList(otherFacts)),
      evidence.methods && panelSection("Worked out by DCI", derivedList(evidence)),
      panelSection("Sources", el("ul.plain", sources.map(sourceItem))),
      citations &&
        panelSection("Pages that the dataset cites", el("ul.plain", citations.map(citationItem))),
      merges &&
        panelSection(
          "Why its records are one",
          el(
            "ul.plain",
            merges.map((why) => el("li", capitalised(why))),
          ),
        ),
      el("p.muted", el("code", row.id), confirmed && ` · last ${confirmed}`),
    ],
  };
}

function profileLinks({ company, market }) {
  return [
    company && el("a.button.small", { href: addressOf("company", { operator: company }) }, company),
    market && el("a.button.small", { href: addressOf("market", { market }) }, `${market} market`),
  ];
}

function factItem(fact, evidence) {
  const { sources } = evidence;
  const agreeing = fact.agreeing?.map((claim) => sourceName(sources[claim.source].connector));
  const others = (fact.lost ?? []).map((claim) =>
    el(
      "div.other-claim",
      el("span", el("b", claim.value), claim.reason && ` is not used: ${claim.reason}`),
      saidBy(claim, sources),
    ),
  );
  const lost = el(
    "details",
    { open: Boolean(fact.isDisputed) },
    el("summary", counted(others.length, "other claim")),
    others,
  );
  const isAddress = fact.field === "website" || fact.field === "url";
  const value = isAddress ? webLink(fact.value) : (fact.value ?? "Not published");
  return el(
    `div.fact.${fact.isDisputed ? "disputed" : ""}`,
    { "data-field": fact.field },
    el("dt", fact.label),
    el(
      "dd",
      index.correctButton?.(fact, evidence),
      el("span.value", value),
      saidBy(fact, sources),
      agreeing && el("small.agreeing", `Also stated by ${joined(agreeing, ", ")}`),
      others.length > 0 && lost,
    ),
  );
}

function saidBy(claim, sources) {
  const source = sources[claim.source];
  if (!source) return null;
  const link = webLink(source.link, sourceName(source.connector));
  return [
    claim.quote && el("small.quote", claim.quote),
    el("small", link, ` · ${joined([source.date, claim.how])}`),
  ];
}

function timelineItem(entry) {
  const words =
    entry.name ??
    `${about.statuses[entry.status]}, according to ${sourceName(entry.connector) ?? "a source"}`;
  const remarks = joined([entry.name && sourceName(entry.connector), about.events[entry.event]]);
  return el(
    "li",
    el("time", entry.date?.slice(0, 10) ?? "Undated"),
    el("div", webLink(entry.url, words), el("small", statusPill(entry.status), " ", remarks)),
  );
}

function relatedItem(other) {
  const relation = RELATION_NAMES[other.type] ?? capitalised(other.type);
  return el(
    "li",
    el("span.muted", `${relation} `),
    entityLink(other),
    other.why && el("small", other.why),
  );
}

function derivedList({ row, parent, methods }) {
  const values = {
    ...row,
    parent,
    country: countryName(row.country),
    subdivision: subdivisionName(row.subdivision),
  };
  const items = Object.entries(DERIVED_NAMES).map(([name, words]) => {
    const how = DERIVED_FROM[methods[name]] ?? methods[name];
    return (
      values[name] &&
      el("div.fact", el("dt", words), el("dd", values[name], how && el("span.muted", ` (${how})`)))
    );
  });
  return el("dl.facts.close", items);
}

function sourceItem({ connector, key, link, date }) {
  const terms = about.sources[connector];
  const remarks = joined([date, terms?.attribution, terms?.license]);
  return el(
    "li",
    webLink(link, sourceName(connector)),
    " ",
    el("code.muted", key),
    el("small", remarks),
  );
}

function citationItem(url) {
  return el("li.clipped", webLink(url, url.replace(/^https?:\/\/(www\.)?/i, "")));
}
