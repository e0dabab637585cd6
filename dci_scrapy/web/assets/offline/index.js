// The index of a report: it answers the pages from the data in the folder.
// `served/index.js` answers the same calls from the server.
"use strict";

const POSITIONS = new Map(DATA.rows.map((row, position) => [row.id, position]));
const BLOCKS = new Set(DATA.blocks);
const SORT_VALUES = {
  id: (row) => row.id,
  name: (row) => row.sortName,
  mw: (row) => row.figure?.mw,
  type: (row) => row.kind,
  company: (row) => (row.sortCompany ?? row.company)?.toLowerCase(),
};

// Rows that lack the value come last either way.
function sortedRows(rows, sort) {
  const name = sort.replace(/^-/, "");
  if (!about.sorts.includes(name)) throw unknownValue("sort", sort);
  const valueOf = SORT_VALUES[name] ?? ((row) => row[name]?.toLowerCase());
  const direction = sort.startsWith("-") ? -1 : 1;
  const entries = rows.map((row) => ({ row, value: valueOf(row) }));
  entries.sort(
    (one, other) =>
      (one.value === undefined) - (other.value === undefined) ||
      direction * (compare(one.value, other.value) || compare(one.row.id, other.row.id)),
  );
  return entries.map(({ row }) => row);
}

function pageOfRows(rows, { offset, limit }) {
  return { total: rows.length, items: rows.slice(offset, offset + limit) };
}

const index = {
  formats: ["csv"],
  filtersChanges: false,
  hasBlock: (name) => BLOCKS.has(name),
  about: async () => DATA.about,
  changes: () => loadFile("changes"),
  health: () => loadFile("health"),
  provenance: () => loadFile("provenance"),

  async rows(filters, paging) {
    return pageOfRows(sortedRows(rowsThatFit(filters), paging.sort), paging);
  },

  async stories(filters, paging) {
    const stories = rowsThatFit({ ...filters, type: "news_event" });
    return pageOfRows(
      stories.sort((one, other) => compare(other.date ?? "", one.date ?? "")),
      paging,
    );
  },

  async summary(filters, by) {
    return summarise(rowsThatFit(filters), by, by === "status" || "status" in filters);
  },

  async figures(ids) {
    return ids.map((id) => ({ ...DATA.rows[POSITIONS.get(id)], figures: DATA.rules[id].figures }));
  },

  async points(filters) {
    const points = [];
    for (const { id, kind, name, lat, lng } of rowsThatFit(filters)) {
      const position = lat === undefined ? DATA.unpinned[id] : [lat, lng, null];
      if (position) points.push([id, kind, name, ...position]);
    }
    return points;
  },

  async evidence(id) {
    if (!POSITIONS.has(id)) throw unknownValue("entity", id);
    const evidence = await loadFile(
      `evidence/${Math.floor(POSITIONS.get(id) / DATA.entitiesAFile)}`,
    );
    if (!evidence[id]) throw new Problem("The report has been written again. Reload the page.");
    return evidence[id];
  },

  // The lines are those of `dci export`, and the header is the one whose id is `id`.
  async download(format, filters, sort) {
    const rows = sortedRows(rowsThatFit(filters), sort);
    const lines = await loadFile("csv");
    const blob = new Blob([lines.id, ...rows.map((row) => lines[row.id])], { type: "text/csv" });
    saveFile(blob, `dci-${about.snapshot}.${format}`);
  },
};
