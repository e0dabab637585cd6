// News: the stories that fit, the latest first.
"use strict";

function storyEntry(row) {
  const event = row.event !== "other" && about.events[row.event];
  const remarks = joined([sourceName(row.connector), event, row.company, placeOf(row)]);
  const details = entityLink({ id: row.id, name: "Details" });
  details.className = "quiet";
  details.setAttribute("aria-label", `Details of ${row.name}`);
  return el(
    "li.story",
    { "data-story": row.id },
    el("time.muted", row.date ?? "Undated"),
    el("div", webLink(row.url, row.name), el("small", remarks)),
    details,
  );
}

// Links to the Atom feed of changes under these filters. A report has none.
function feedLink(filters) {
  return (
    index.feedAddress && el("a.button", { href: index.feedAddress(filters) }, "Follow by Atom feed")
  );
}

PAGES.news = {
  title: "News",
  hasFilters: () => true,
  hasOwnType: true,
  async draw(view) {
    const offset = offsetOf(view, ROWS_A_PAGE);
    const filters = { ...view.filters, type: ["news_event"] };
    const { total, items } = await index.stories(filters, { offset, limit: ROWS_A_PAGE });
    const content = [el("ul.entries", items.map(storyEntry)), pager(offset, ROWS_A_PAGE, total)];
    return [
      pageHeading("News", "Stories by the companies and places that they name.", feedLink(filters)),
      card(
        ["Stories ", el("span.muted", number(total))],
        total > 0 && downloads(filters, "id"),
        total ? content : emptyNote("No story fits these filters."),
      ),
    ];
  },
};
