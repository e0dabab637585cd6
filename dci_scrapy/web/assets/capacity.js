// The totals by kind and stage, and the chosen one by market, operator or country. The sums come ready made.
"use strict";

(() => {
  const CHARTED = 12;
  const LISTED = 25;
  const UNNAMED = { market: "Outside every market", operator: "Operator not stated", country: "Country not stated" };
  const { measures, stages, all, groups } = DCI.data.capacity;
  const megawatts = new Intl.NumberFormat("en", { maximumFractionDigits: 1 }).format;
  const present = Object.keys(all.cells).sort((a, b) => all.cells[b][1] - all.cells[a][1]);
  let [chosen] = present;
  let grouping = "market";
  let listed = LISTED;

  const memberOf = (measure) => (measure === "announced" ? "project" : "site");
  const stagesOf = (measure) => Object.keys(stages).filter((stage) => present.includes(`${measure}/${stage}`));

  function totalCell(measure, stage) {
    const basis = `${measure}/${stage}`;
    if (!all.cells[basis]) return el("td.num.muted.wide", "–");
    const [mw, givers] = all.cells[basis];
    const button = el("button", el("small.narrow", stages[stage]), el("b", `${megawatts(mw)} MW`), el("small", counted(givers, memberOf(measure))));
    button.ariaPressed = basis === chosen;
    button.onclick = () => {
      chosen = basis;
      document.querySelectorAll("#totals button").forEach((each) => (each.ariaPressed = each === button));
      showBreakdown();
    };
    return el("td.num", button);
  }

  function showTotals() {
    const head = el("tr", el("th", "Kind of power"), Object.values(stages).map((title) => el("th.num", title)));
    const rows = Object.entries(measures).filter(([measure]) => stagesOf(measure).length).map(([measure, title]) =>
      el("tr", el("td", el("b", title)), Object.keys(stages).map((stage) => totalCell(measure, stage))),
    );
    $("#totals").replaceChildren(el("thead.wide", head), el("tbody", rows));
  }

  function showBreakdown() {
    const [measure, stage] = chosen.split("/");
    const members = `${memberOf(measure)}s`;
    const size = (group) => group.cells[chosen]?.[0] ?? 0;
    const nameOf = (group) => group.name ?? UNNAMED[grouping];
    const ranked = groups[grouping].filter((group) => group[members]).sort((a, b) => size(b) - size(a) || b[members] - a[members]);
    $("#breakdown-title").textContent = `${measures[measure]} · ${stages[stage].toLowerCase()}`;
    document.querySelectorAll("#groupings button").forEach((button) => (button.ariaPressed = button.value === grouping));

    const charted = ranked.filter((group) => group.name && size(group)).slice(0, CHARTED);
    const canvas = $("#capacity-chart");
    canvas.parentNode.hidden = !charted.length;
    canvas.parentNode.style.height = `${70 + 26 * charted.length}px`;
    DCI.barChart(canvas, charted.map(nameOf), { MW: charted.map(size) }, { horizontal: true, unit: "MW" });

    const emphasis = (column) => (column === stage ? "chosen" : "wide");
    const head = [
      el("th", $(`#groupings [value=${grouping}]`).textContent),
      ...stagesOf(measure).map((column) => el(`th.num.${emphasis(column)}`, `${stages[column]}, MW`)),
      el("th.num", "No figure"),
    ];
    const rows = ranked.slice(0, listed).map((group) => {
      const cells = stagesOf(measure).map((column) => {
        const cell = group.cells[`${measure}/${column}`];
        return el(`td.num.${emphasis(column)}`, cell ? megawatts(cell[0]) : el("span.muted", "–"));
      });
      const silent = `${number(group[`${members}Silent`])} of ${counted(group[members], memberOf(measure))}`;
      return el("tr", el(group.name ? "td" : "td.muted", nameOf(group)), cells, el("td.num.muted", silent));
    });
    $("#breakdown").replaceChildren(el("thead", el("tr", head)), el("tbody", rows));
    $("#groups-shown").textContent = `${number(rows.length)} of ${number(ranked.length)}`;
    $("#more-groups").parentNode.hidden = rows.length === ranked.length;
  }

  DCI.pages.capacity = () => {
    showTotals();
    if (!chosen) return;
    showBreakdown();
    $("#groupings").onclick = ({ target }) => {
      grouping = target.value ?? grouping;
      listed = LISTED;
      showBreakdown();
    };
    $("#more-groups").onclick = () => {
      listed *= 4;
      showBreakdown();
    };
  };
})();
