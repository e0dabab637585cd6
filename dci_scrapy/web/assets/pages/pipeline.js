// Pipeline: the projects at each stage, the largest first.
"use strict";

const PROJECTS_A_STAGE = 6;

function projectEntry(row, showsStatus = true) {
  const money =
    row.investment && `${row.investment.currency} ${shortNumber(row.investment.amount)}`;
  const remarks = joined([row.company, placeOf(row), money, row.opens && `opens ${row.opens}`]);
  const size = el("div.num", row.figure && el("b", figureInWords(row.figure)));
  if (showsStatus !== false && row.status) size.append(el("small", about.statuses[row.status]));
  return el("li", el("div", entityLink(row), el("small", remarks)), size);
}

async function stageColumn(group, filters) {
  const ofStage = { ...filters, status: group.group };
  const { total, items } = await index.rows(ofStage, {
    sort: "-mw",
    offset: 0,
    limit: PROJECTS_A_STAGE,
  });
  const key = groupKey("status", group);
  const [main, ...others] = group.power.toSorted((one, other) => other.mw - one.mw);
  const figures = el(
    "span",
    el("strong", main ? totalButton(main, key, " MW") : "–"),
    others.map((power) =>
      el(
        "span.muted",
        " · ",
        totalButton(power, key),
        ` ${about.stages[power.stage].toLowerCase()}`,
      ),
    ),
  );
  const asSites = group.countedElsewhere.length;
  const counts = joined(
    [
      counted(group.projects, "project"),
      `${number(group.projectsWithPower)} with a figure`,
      asSites > 0 && `${number(asSites)} more counted as sites or in a larger project`,
    ],
    ", ",
  );
  return el(
    "section.card.flush",
    el("div.stat.stage", el("h2", statusPill(group.group)), figures, el("span.muted", counts)),
    el(
      "ul.entries",
      items.map((row) => projectEntry(row, false)),
    ),
    total > items.length &&
      el("p.notes", el("a", { href: addressOf("explore", ofStage) }, `See all ${number(total)}`)),
  );
}

PAGES.pipeline = {
  title: "Pipeline",
  hasFilters: () => true,
  hasOwnType: true,
  filtersOf: (view) => ({ ...view.filters, type: ["project"] }),
  async draw(view) {
    const filters = this.filtersOf(view);
    const groups = await index.summary(filters, "status");
    const stages = Object.keys(about.statuses).map((status) =>
      groups.find((row) => row.group === status),
    );
    const columns = await Promise.all(present(stages).map((group) => stageColumn(group, filters)));
    const unstated = groups.find((row) => row.group === null)?.projects;
    const everyProject = el(
      "a.button",
      { href: addressOf("explore", filters) },
      "List all projects",
    );
    return [
      pageHeading(
        "Pipeline",
        "Projects at the stage of their latest event. Megawatts are as announced.",
        everyProject,
      ),
      groups.length
        ? el("div.board", columns)
        : el("section.card", emptyNote("No project fits these filters.")),
      unstated > 0 &&
        el("p.muted", `No source gives a stage for ${counted(unstated, "more project")}.`),
    ];
  },
};
