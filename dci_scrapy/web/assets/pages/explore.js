// Explore: the headline figures, the map, the megawatts and the table, all under one set of filters.
//
// A page has a `title`, and a `draw(view)` that returns its elements. A function among them is
// called once they are on the page.
"use strict";

let siteMap = null;
const mapAndStages = el("div.split");
let lastPoints = { query: null, points: null };

// Returns the same list while only the map moves, so that its markers stay.
async function pointsOf(filters) {
  const { bbox, ...everywhere } = filters;
  const query = `${about.snapshot} ${queryOf(everywhere)}`;
  if (lastPoints.query !== query) lastPoints = { query, points: await index.points(everywhere) };
  return lastPoints.points;
}

// Returns the parts that Explore shares with the pages of a company and of a market.
async function overview(view, title) {
  const filters = listFilters(view.filters);
  const [[all], points, table] = await Promise.all([
    index.summary(filters),
    pointsOf(filters),
    entityTable(title, view, filters),
  ]);
  table.note.textContent = ` ${uncountedInWords(all)}`;
  siteMap ??= new SiteMap();
  let note =
    table.total > points.length ? `${number(table.total - points.length)} cannot be placed` : "";
  if (filters.bbox) note = "Hollow markers are not counted in the map's area";

  function placeMap() {
    setChildren(mapAndStages, siteMap.element, stageCard(all));
    siteMap.show(view, points, note);
  }
  return {
    all,
    figures: headlineFigures(all),
    map: [mapAndStages, placeMap],
    table: table.element,
  };
}

PAGES.explore = {
  title: "Explore",
  hasFilters: () => true,
  filtersOf: (view) => listFilters(view.filters),
  async draw(view) {
    const { figures, map, table } = await overview(
      view,
      view.filters.type ? "Entities" : "Sites and projects",
    );
    return [el("h1.unseen", "Explore"), figures, map, table];
  },
};
