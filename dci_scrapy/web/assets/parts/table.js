// The table of entities, with its sorting, its pages and its downloads.
"use strict";

const ROWS_A_PAGE = 50;
const DEFAULT_SORT = "-mw";
const FORMAT_NAMES = {
  csv: "CSV",
  xlsx: "Excel",
  geojson: "GeoJSON",
  ndjson: "NDJSON",
  parquet: "Parquet",
  datapackage: "Data package",
};

// Returns the card that lists what fits, the number that fit, and a place for a note.
async function entityTable(title, view, filters) {
  const sort = view.options.sort ?? DEFAULT_SORT;
  const offset = offsetOf(view, ROWS_A_PAGE);
  const { total, items } = await index.rows(filters, { sort, offset, limit: ROWS_A_PAGE });
  const headings = el(
    "tr",
    sortHeading("th", "Name", "name", sort),
    sortHeading("th.wide", "Company", "company", sort),
    sortHeading("th.wide", "Place", "town", sort),
    sortHeading("th.wide", "Market", "market", sort),
    sortHeading("th.wide", "Status", "status", sort),
    sortHeading("th.num", "Power", "mw", sort),
    el("th.num.wide", "Sources"),
  );
  const table = el(
    "table.entities",
    { id: "entities" },
    el("thead", headings),
    el("tbody", items.map(entityRow)),
  );
  const nothing = about.snapshot
    ? "Nothing fits these filters."
    : "Nothing is published yet. Try `dci demo`.";
  const note = el("span.muted");
  const heading = [title, " ", el("span.muted", { id: "count" }, number(total)), note];
  const content = total ? [table, pager(offset, ROWS_A_PAGE, total)] : emptyNote(nothing);
  return { total, note, element: card(heading, total > 0 && downloads(filters, sort), content) };
}

function sortHeading(kind, words, name, sort) {
  const isSorted = sort.replace("-", "") === name;
  const isDescending = sort.startsWith("-");
  let next = name === "mw" ? "-mw" : name;
  if (isSorted) next = isDescending ? name : `-${name}`;
  const onclick = () => go({ sort: next === DEFAULT_SORT ? null : next, page: null });
  const button = el("button", { onclick, "data-sort": name, "data-focus": `sort ${name}` }, words);
  return el(kind, { "aria-sort": isSorted && (isDescending ? "descending" : "ascending") }, button);
}

function entityRow(row) {
  const { figure } = row;
  const onPhone = el(
    "span.narrow",
    ` · ${joined([row.company, placeOf(row), about.statuses[row.status]])}`,
  );
  const kind = joined([about.kinds[row.kind], row.date, row.stale && "not confirmed lately"]);
  return el(
    "tr",
    { "data-entity": row.id },
    el("td", entityLink(row), el("small", kind, onPhone)),
    el("td.wide", companyLink(row.company)),
    el(
      "td.wide",
      row.town ?? row.county,
      el("small", placeOf({ ...row, town: null, county: null })),
    ),
    el("td.wide", marketLink(row.market)),
    el("td.wide", statusPill(row.status)),
    el("td.num", figure && [el("b", figureInWords(figure)), el("small", shortMeasureName(figure))]),
    el("td.num.wide.muted", row.sources),
  );
}

function shortMeasureName({ kind, stage }) {
  if (kind === "announced") return stage === "live" ? "live" : "announced";
  const kindWords = { it: "IT load", total: "total power" }[kind];
  return joined([kindWords, stage !== "unstated" && about.stages[stage].toLowerCase()], ", ");
}

function downloads(filters, sort) {
  const buttons = index.formats.map((format) => {
    const onclick = telling(() => index.download(format, filters, sort));
    const attributes = {
      onclick,
      "data-format": format,
      "aria-label": `Download as ${FORMAT_NAMES[format]}`,
    };
    return el("button.button.small", attributes, FORMAT_NAMES[format]);
  });
  return [el("span.muted", "Download"), buttons];
}
