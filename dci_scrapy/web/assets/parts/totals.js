// Counts and megawatts, as `dci summary` gives them. Every figure opens the entities behind it.
"use strict";

const GROUP_NAMES = {
  company: "Company",
  parent: "Owner",
  market: "Market",
  country: "Country",
  subdivision: "State",
  county: "County",
  status: "Status",
};
const MOST_BEHIND_A_TOTAL = 2000; // entities listed in the panel
const NOT_TO_BE_ADDED = "Figures of different kinds or stages overlap, so they cannot be added up.";

// A measure is one kind of power at one stage, such as `it.live`.
function measureOf(power) {
  return `${power.kind}.${power.stage}`;
}

function powerOf(row, measure) {
  return row.power.find((power) => measureOf(power) === measure);
}

// Tells a group in the address. Counties of different states may share a name.
function groupKey(by, row) {
  return `${by}:${joined([row.group, row.subdivision], "|")}`;
}

function groupName(by, row) {
  if (row.group === null) return by === "market" ? "In no market" : "Not known";
  if (by === "country") return countryName(row.group);
  if (by === "subdivision") return `${subdivisionName(row.group)}, ${row.group.slice(0, 2)}`;
  if (by === "county") return joined([row.group, row.subdivision?.slice(3)], ", ");
  if (by === "status") return about.statuses[row.group];
  return row.group;
}

function groupLink(by, row) {
  if (row.group === null) return el("span.muted", groupName(by, row));
  const { filters } = currentView();
  let href = addressOf("explore", { ...filters, [by]: row.group });
  if (by === "county")
    href = addressOf("explore", { ...filters, county: row.group, subdivision: row.subdivision });
  if (by === "company" || by === "parent") href = addressOf("company", { operator: row.group });
  if (by === "market") href = addressOf("market", { market: row.group });
  return el("a.name", { href }, groupName(by, row));
}

// The button that shows a total, and opens it.
function totalButton(power, group = null, unit = null) {
  const total = measureOf(power);
  const onclick = () => openInPanel({ total, group, entity: null });
  const attributes = {
    onclick,
    "data-total": total,
    "data-focus": `total ${total} ${group} ${unit}`,
  };
  const words = power.entities.length ? roundNumber(power.mw) : "–"; // or every figure is left out
  return el(
    "button.total",
    attributes,
    { title: measureName(power) },
    words,
    unit && el("small", unit),
  );
}

// Says why a list may be longer than the counts of sites and projects.
function uncountedInWords(all) {
  const uncounted = joined(
    [
      all.ended > 0 && `${number(all.ended)} closed or cancelled`,
      all.countedElsewhere.length > 0 &&
        `${number(all.countedElsewhere.length)} that others stand for`,
    ],
    " and ",
  );
  return uncounted && `The totals leave out ${uncounted}.`;
}

function headlineFigures(all) {
  return el(
    "div.stats",
    stat("Sites", number(all.sites), coverage(all.withPower, all.sites)),
    stat("Projects", number(all.projects), coverage(all.projectsWithPower, all.projects)),
    bestStated(
      all.power.filter((power) => power.kind !== "announced"),
      "Power of sites",
      "site",
    ),
    bestStated(
      all.power.filter((power) => power.kind === "announced"),
      "Announced by projects",
      "project",
    ),
  );
}

function coverage(stating, count) {
  if (!count) return "none fits";
  return `${number(stating)} with a power figure (${Math.round((100 * stating) / count)}%)`;
}

// Shows the measure that most entities state, and a live one if there is any.
function bestStated(powers, title, noun) {
  const best = usualPower(powers);
  if (!best) return stat(title, "–", `no ${noun} states a figure`);
  return stat(
    measureName(best),
    totalButton(best, null, " MW"),
    `from ${counted(best.entities.length, noun)}`,
  );
}

function usualPower(powers) {
  const mostStatedFirst = powers.toSorted(
    (one, other) => other.entities.length - one.entities.length,
  );
  return (
    mostStatedFirst.find((power) => power.stage === "live" && power.kind !== "announced") ??
    mostStatedFirst[0]
  );
}

// The card of megawatts by kind and stage, each with the number of entities that state it.
function stageCard(all) {
  const sections = Object.entries(about.kindsOfPower).map(([kind, words]) => {
    const powers = all.power.filter((power) => power.kind === kind);
    const comparable = all.power.filter(
      (power) => (power.kind === "announced") === (kind === "announced"),
    );
    const largest = Math.max(...comparable.map((power) => power.mw));
    const rows = powers.map((power) =>
      el(
        "tr",
        el("th", { scope: "row" }, about.stages[power.stage]),
        el("td.bars", bar(power.mw / largest)),
        el("td.num", totalButton(power)),
        el("td.num.muted", number(power.entities.length)),
      ),
    );
    const units = [el("th.num", "MW"), el("th.num", kind === "announced" ? "Projects" : "Sites")];
    return (
      rows.length > 0 && el("tbody", el("tr.kind", el("th", { colspan: 2 }, words), units), rows)
    );
  });
  const silent = `${number(all.withoutPower)} of ${counted(all.sites, "site")} state no figure.`;
  const content = all.power.length
    ? el("table.stages", sections)
    : emptyNote("Nothing here states its power.");
  const note = el("p.notes", all.sites > 0 && `${silent} `, NOT_TO_BE_ADDED);
  const element = card("Megawatts by stage", null, el("div.grows", content), note);
  element.id = "stages";
  return element;
}

// Sorts groups by one measure, then by whether they state any, and then by their number of sites.
function largestFirst(groups, measure) {
  const size = (row) => powerOf(row, measure)?.mw ?? (row.power.length ? -1 : -2);
  return groups.toSorted(
    (one, other) => (one.group === null) - (other.group === null) || size(other) - size(one),
  );
}

// Lists the measures that these rows have, in order. By status, some are in no overall total.
function measuresIn(rows) {
  const found = new Set(rows.flatMap((row) => row.power.map(measureOf)));
  const stages = Object.keys(about.stages);
  const every = Object.keys(about.kindsOfPower).flatMap((kind) =>
    stages.map((stage) => ({ kind, stage })),
  );
  return every.filter((measure) => found.has(measureOf(measure)));
}

// A table with a row for each group, and a column for each measure.
function totalsTable(by, groups, all, measure) {
  const columns = measuresIn([all, ...groups]);
  const edgeOf = (column) =>
    columns.find(({ kind }) => kind === column.kind) === column ? "first" : "";
  const kinds = Object.entries(about.kindsOfPower).map(([kind, words]) => {
    const span = columns.filter((power) => power.kind === kind).length;
    return span > 0 && el("th.kind", { colspan: span, scope: "colgroup" }, `${words} (MW)`);
  });
  const counts = ["Sites", "With power", "Projects"].map((words) =>
    el("th.num", { rowspan: 2 }, words),
  );
  const stages = columns.map((power) => {
    const own = measureOf(power);
    const onclick = () => go({ measure: own, page: null });
    const button = el(
      "button",
      { onclick, "data-focus": `measure ${own}` },
      about.stages[power.stage],
    );
    return el(`th.num.${edgeOf(power)}`, { "aria-sort": own === measure && "descending" }, button);
  });
  const headings = [
    el("tr", el("th", { rowspan: 2 }, GROUP_NAMES[by]), counts, kinds),
    stages.length > 0 && el("tr", stages),
  ];

  function tableRow(row, name, group) {
    const numbers = [row.sites, row.withPower, row.projects].map((count) =>
      el("td.num", count ? number(count) : ""),
    );
    const figures = columns.map((column) => {
      const power = powerOf(row, measureOf(column));
      return el(`td.num.${edgeOf(column)}`, power && totalButton(power, group));
    });
    return el(group ? "tr" : "tr.all", el("th", { scope: "row" }, name), numbers, figures);
  }
  const rows = groups.map((row) => tableRow(row, groupLink(by, row), groupKey(by, row)));
  return scrollingTable(
    `Totals by ${by}`,
    headings,
    [tableRow(all, by === "status" ? "All that are open" : "All", null), rows],
    "table.totals",
  );
}

// The panel of one total: what was added up, and what was left out.
async function totalPanel(view) {
  const { total, group } = view.options;
  const by = group?.split(":")[0];
  const rows = await index.summary(PAGES[view.page].filtersOf?.(view) ?? view.filters, by);
  const row = group ? rows.find((each) => groupKey(by, each) === group) : rows[0];
  const power = row && powerOf(row, total);
  if (!power) throw new Problem("These filters give no such total.");

  const [added, leftOut] = await Promise.all([
    figureRows(power.entities, power, view),
    figureRows(power.leftOut, power, view),
  ]);
  const sum = el(
    "tfoot",
    el("tr", el("th", { scope: "row" }, "Total"), el("td.num", el("b", `${number(power.mw)} MW`))),
  );
  const why =
    "Their campus, their host building or the site that they became states a figure that may include theirs.";
  const isCut = power.entities.length > MOST_BEHIND_A_TOTAL;
  return {
    title: `${number(power.mw)} MW`,
    subtitle: joined([measureName(power), group && groupName(by, row)]),
    content: [
      panelSection(
        `Added up: ${number(power.entities.length)}`,
        el("table.behind", { id: "added" }, added, sum),
      ),
      isCut &&
        el(
          "p.muted",
          `${number(MOST_BEHIND_A_TOTAL)} are listed. Narrow the filters to see the others.`,
        ),
      power.leftOut.length > 0 &&
        panelSection(
          `Left out, so as not to count twice: ${number(power.leftOut.length)}`,
          el("p.muted", why),
          el("table.behind", { id: "left-out" }, leftOut),
        ),
      row.sites > 0 &&
        el(
          "p.muted",
          `${number(row.withoutPower)} of ${counted(row.sites, "site")} state no figure at all.`,
        ),
    ],
  };
}

async function figureRows(ids, power, view) {
  const rows = await index.figures(ids.slice(0, MOST_BEHIND_A_TOTAL), view.filters);
  const mwOf = (row) => powerOf({ power: row.figures }, measureOf(power)).mw;
  rows.sort((one, other) => mwOf(other) - mwOf(one));
  return el(
    "tbody",
    rows.map((row) => {
      const remarks = [
        power.bounds.includes(row.id) && "a bound or an estimate",
        power.inferred.includes(row.id) && "live, as it is operational",
      ];
      return el(
        "tr",
        el("td", entityLink(row), el("small", joined([row.company, placeOf(row)]))),
        el("td.num", `${number(mwOf(row))} MW`, el("small", joined(remarks))),
      );
    }),
  );
}
