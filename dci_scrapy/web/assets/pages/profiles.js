// The page of one company or one market, and the list of them all.
"use strict";

const PROFILE_ROWS = 8;

// `subject` is the filter that names it, `by` groups the list, and `splitBy` groups its own totals.
function profilePage({ title, subject, by, splitBy }) {
  return {
    title,
    subject,
    hasFilters: () => true,
    filtersOf: (view) => listFilters(view.filters),
    draw(view) {
      return view.filters[subject]
        ? profile(view, subject, by, splitBy)
        : directory(view, title, by);
    },
  };
}

async function profile(view, subject, by, splitBy) {
  const { bbox, type, ...wider } = view.filters;
  const { status, min_mw: leastPower, near, ...ofStories } = wider;
  const projectFilters = { ...view.filters, type: ["project"] };
  const [parts, groups, projects, stories] = await Promise.all([
    overview(view, "Sites and projects"),
    index.summary(listFilters(view.filters), splitBy),
    index.rows(projectFilters, { sort: "-mw", offset: 0, limit: PROFILE_ROWS }),
    index.stories(ofStories, { offset: 0, limit: PROFILE_ROWS }),
  ]);
  const measure = chosenMeasure(view, parts.all);
  const largest = largestFirst(groups, measure).slice(0, PROFILE_ROWS);
  const seeAll = (page, count, parameters) =>
    count > 0 && el("a", { href: addressOf(page, parameters) }, `See all ${number(count)}`);

  const split =
    groups.length > 0 &&
    card(
      `By ${splitBy}`,
      seeAll("capacity", groups.length, { ...view.filters, by: splitBy }),
      totalsTable(splitBy, largest, parts.all, measure),
    );
  const pipeline = card(
    "Pipeline",
    seeAll("pipeline", projects.total, view.filters),
    projects.total
      ? el("ul.entries", projects.items.map(projectEntry))
      : emptyNote("No project is known."),
  );
  const news = card(
    "News",
    seeAll("news", stories.total, ofStories),
    stories.total
      ? el("ul.entries", stories.items.map(storyEntry))
      : emptyNote("No story is known."),
  );
  const lead =
    by === "company" ? "Under any of its names, and with the companies that it owns." : null;
  return [
    pageHeading(view.filters[subject].join(", "), lead, feedLink(wider)),
    parts.figures,
    parts.map,
    split,
    el("div.pair", pipeline, news),
    parts.table,
  ];
}

async function directory(view, title, by) {
  const offset = offsetOf(view, ROWS_A_PAGE);
  const groups = (await index.summary(view.filters, by)).filter((row) => row.group !== null);
  const most = groups[0] ? groups[0].sites + groups[0].projects : 1;
  const rows = groups.slice(offset, offset + ROWS_A_PAGE).map((row) =>
    el(
      "tr",
      el("th", { scope: "row" }, groupLink(by, row)),
      el("td.bars.wide", bar((row.sites + row.projects) / most)),
      [row.sites, row.withPower, row.projects].map((count) => el("td.num", number(count))),
    ),
  );
  const counts = ["Sites", "With power", "Projects"].map((words) => el("th.num", words));
  const headings = el(
    "tr",
    el("th", GROUP_NAMES[by]),
    el("th.wide", el("span.unseen", "Size")),
    counts,
  );
  const content = [
    el("table", el("thead", headings), el("tbody", rows)),
    pager(offset, ROWS_A_PAGE, groups.length),
  ];
  return [
    pageHeading(title, "Open one for its sites, megawatts, pipeline and news."),
    el("section.card.flush", groups.length ? content : emptyNote("Nothing fits these filters.")),
  ];
}

PAGES.company = profilePage({
  title: "Companies",
  subject: "operator",
  by: "company",
  splitBy: "market",
});
PAGES.market = profilePage({
  title: "Markets",
  subject: "market",
  by: "market",
  splitBy: "company",
});
