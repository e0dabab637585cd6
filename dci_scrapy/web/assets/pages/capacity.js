// Capacity: megawatts for each company, market or place.
"use strict";

function chosenMeasure(view, all) {
  const { measure } = view.options;
  const [kind, stage] = measure?.split(".") ?? [];
  if (measure && !(kind in about.kindsOfPower && stage in about.stages)) {
    throw new Problem(`There is no measure '${measure}'; give one such as it.live`);
  }
  if (measure) return measure;
  const usual = usualPower(all.power);
  return usual && measureOf(usual);
}

PAGES.capacity = {
  title: "Capacity",
  hasFilters: () => true,
  async draw(view) {
    const by = view.options.by ?? (view.filters.market ? "company" : "market");
    const offset = offsetOf(view, ROWS_A_PAGE);
    const [[all], groups] = await Promise.all([
      index.summary(view.filters),
      index.summary(view.filters, by),
    ]);
    const measure = chosenMeasure(view, all);
    const shown = largestFirst(groups, measure).slice(offset, offset + ROWS_A_PAGE);
    const choice = switchOf("Group by", GROUP_NAMES, by, (value) => go({ by: value, page: null }));
    const uncounted = by !== "status" && uncountedInWords(all);
    const content = [
      totalsTable(by, shown, all, measure),
      uncounted ? el("p.notes", uncounted) : null,
      pager(offset, ROWS_A_PAGE, groups.length),
    ];
    return [
      pageHeading(
        "Capacity",
        `Megawatts as sources state them. Open a figure to see the sites behind it. ${NOT_TO_BE_ADDED}`,
      ),
      headlineFigures(all),
      card(
        `By ${GROUP_NAMES[by].toLowerCase()}`,
        choice,
        groups.length ? content : emptyNote("Nothing fits these filters."),
      ),
    ];
  },
};
