// Changes: what each of the latest snapshots changed, and why.
"use strict";

const FIELDS_A_CHANGE = 4;

function changeEntry(change) {
  const fields = change.fields
    .slice(0, FIELDS_A_CHANGE)
    .map(({ label, before, after }) =>
      el(
        "small",
        `${label}: `,
        before !== undefined && [el("del", before), " → "],
        el("ins", after ?? "nothing"),
      ),
    );
  const others = change.fields.slice(FIELDS_A_CHANGE).map(({ label }) => label);
  if (others.length) fields.push(el("small", `Also: ${others.join(", ")}`));
  const isLinked = change.id && change.change !== "removed";
  const remarks = [about.kinds[change.kind], change.intoName && `now part of ${change.intoName}`];
  if (change.change === "changed") {
    remarks.push(
      change.recordsAdded > 0 && `gained ${counted(change.recordsAdded, "source record")}`,
    );
    remarks.push(
      change.recordsRemoved > 0 && `lost ${counted(change.recordsRemoved, "source record")}`,
    );
  }
  return el(
    "li.change",
    el("span", pill(change.change)),
    el(
      "div",
      isLinked ? entityLink(change) : el("b", change.name),
      el("span.muted", ` ${joined(remarks, ", ")}`),
      fields,
    ),
    change.cause && el("span.muted.wide", capitalised(change.cause)),
  );
}

function snapshotCard({ snapshot, createdAt, madeBy, counts, isCountedInPart, listed }) {
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const tags = Object.entries(counts).map(([kind, count]) =>
    el("span.tag", `${number(count)} ${kind}`),
  );
  return card(
    [madeBy, " ", el("span.muted", `Snapshot ${snapshot} · ${moment(createdAt)} UTC`)],
    isCountedInPart ? el("span.tag", `${number(total)} or more changes`) : tags,
    el("ul.entries", listed.map(changeEntry)),
    total > listed.length &&
      el(
        "p.notes",
        "To list them all: ",
        el("code", `dci diff ${snapshot - 1} ${snapshot} --limit 0`),
      ),
  );
}

PAGES.changes = {
  title: "Changes",
  hasFilters: () => index.filtersChanges,
  async draw(view) {
    const snapshots = await index.changes(view.filters);
    const scope = index.filtersChanges ? "" : " The filters do not apply here.";
    return [
      pageHeading(
        "Changes",
        `What the latest snapshots changed, and why.${scope}`,
        feedLink(view.filters),
      ),
      snapshots.length
        ? snapshots.map(snapshotCard)
        : el("section.card", emptyNote("Nothing has changed lately.")),
    ];
  },
};
