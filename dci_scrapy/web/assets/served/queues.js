// The queues of the review page. Each says how to list an item, how to show it, and how to settle it.
"use strict";

const pairMap = {
  element: el("div.map.small", { role: "group", "aria-label": "Map of the pair" }),
  map: null,
  layer: null,
};

function pairDetail(pair) {
  const headings = pair.sides.map((side, position) =>
    el(
      "th",
      el("span.letter", "AB"[position]),
      entityLink(side.row),
      el(
        "small",
        `${about.kinds[side.row.kind]} · `,
        webLink(side.link, sourceName(side.connector)),
      ),
      el("small", el("code", side.key)),
    ),
  );
  const rows = pair.fields.map(([field, label]) => {
    const claims = pair.sides.map((side) => side.claims[field]);
    const agree = claims.every(
      (claim) => claim && claim.value.toLowerCase() === claims[0].value.toLowerCase(),
    );
    const cells = claims.map((claim) =>
      el(
        "td",
        claim && [
          claim.value,
          claim.quote && claim.quote !== claim.value && el("small.quote", claim.quote),
        ],
      ),
    );
    return el(
      agree ? "tr.agree" : "tr",
      el("th", { scope: "row" }, label, agree && el("span.unseen", " (alike)")),
      cells,
    );
  });
  const distance =
    pair.metres !== null &&
    !pair.evidence.includes("apart") &&
    `The pins are ${distanceInWords(pair.metres)} apart.`;
  const hasPlace = pair.sides.some((side) => side.position.length);
  const table = el(
    "table.sides",
    el("thead", el("tr", el("th", el("span.unseen", "Field")), headings)),
    el("tbody", rows),
  );
  return [
    el("p.why", `${capitalised(pair.evidence)}. `, distance),
    el("div.compared", table, hasPlace && pairMap.element),
    hasPlace && (() => drawPair(pair.sides)),
  ];
}

function distanceInWords(metres) {
  return metres < 2000 ? `${number(metres)} m` : `${roundNumber(metres / 1000)} km`;
}

function drawPair(sides) {
  pairMap.map ??= newMap(pairMap.element);
  pairMap.layer?.remove();
  const markers = sides.map((side, position) => {
    const html = el(
      side.isPinned ? "span.marker.cluster" : "span.marker.cluster.hollow",
      "AB"[position],
    );
    // The two lean apart, so that both show at one spot.
    const icon = L.divIcon({
      className: "",
      html,
      iconSize: [22, 22],
      iconAnchor: [position ? 2 : 20, 11],
    });
    return (
      side.position.length > 0 &&
      L.marker(side.position, { icon, keyboard: false, interactive: false })
    );
  });
  pairMap.layer = L.featureGroup(present(markers));
  const maxZoom = sides.every((side) => side.isPinned) ? 13 : 9;
  pairMap.map.invalidateSize({ pan: false });
  pairMap.map.fitBounds(pairMap.layer.getBounds(), { maxZoom, padding: [50, 50], animate: false });
  pairMap.layer.addTo(pairMap.map);
}

function pairActions(pair) {
  const [left, right] = pair.sides;
  const note = el("input", {
    name: "note",
    placeholder: "Note",
    "aria-label": "Note",
    maxlength: 2000,
  });
  note.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault(); // or Enter would also press the item, and so clear the note
    focusCurrentItem();
  });
  const settle = (verdict) => () =>
    decide({ kind: "match", verdict, left: left.key, right: right.key, note: note.value });
  return [
    keyButton("Same", "s", settle("same"), "button.button.primary"),
    keyButton("Different", "d", settle("different")),
    keyButton("Open A", "1", () => openInPanel({ entity: left.row.id })),
    keyButton("Open B", "2", () => openInPanel({ entity: right.row.id })),
    keyButton("Note", "n", () => note.focus()),
    note,
  ];
}

function pairMegawatts(pair) {
  const most = Math.max(...pair.sides.map((side) => side.row.figure?.mw ?? 0));
  return most > 0 && `${number(most)} MW`;
}

function suggestionDetail(suggested) {
  const origin = suggested.isByModel
    ? "A language model pointed at these words."
    : "The reader was not sure of these words.";
  const nothing = suggested.row ? "Nothing" : "Nothing: accepting it makes a new record";
  const headings = el(
    "tr",
    el("th", el("span.unseen", "Field")),
    el("th", "Suggested"),
    el("th", "Published now"),
  );
  const row = el(
    "tr",
    el("th", { scope: "row" }, suggested.label),
    el(
      "td",
      el("b", suggested.value),
      el("small", joined(suggested.beside)),
      el("small.quote", suggested.quote),
      el("small", webLink(suggested.link, sourceName(suggested.connector))),
    ),
    el("td", suggested.published ?? el("span.muted", nothing)),
  );
  return [
    el(
      "p.why",
      origin,
      suggested.row && [
        " They are about ",
        entityLink(suggested.row),
        el("span.muted", ` ${placeOf(suggested.row)}`),
      ],
    ),
    el("table.sides", el("thead", headings), el("tbody", row)),
  ];
}

function suggestionActions({ id, row }) {
  const settle = (verdict) => () => decide({ kind: "suggestion", verdict, id });
  return [
    keyButton("Accept", "a", settle("accept"), "button.button.primary"),
    keyButton("Reject", "x", settle("reject")),
    row && keyButton("Open", "1", () => openInPanel({ entity: row.id })),
  ];
}

function heldRunDetail(run) {
  const { added, changed, removed } = run.counts;
  const isCut = added + changed + removed > run.changes.length;
  return [
    run.reasons.map((reason) => el("p.why", reason)),
    el(
      "p.why",
      `It would add ${counted(added, "record")}, change ${number(changed)} and remove ${number(removed)}.`,
    ),
    el("ul.entries", run.changes.map(changeEntry)),
    isCut && el("p.notes", "To list them all: ", el("code", `dci review ${run.id} --json`)),
  ];
}

function heldRunActions(run) {
  const settle = (verdict) => decide({ kind: "run", verdict, run: run.id });
  const discard = () =>
    confirm("Discard this run? That cannot be undone, but the connector can run again.") &&
    settle("discard");
  return [
    keyButton("Publish", "a", () => settle("approve"), "button.button.primary"),
    keyButton("Discard", "x", discard),
  ];
}

function correctionInWords(made) {
  return made.field === "hidden" ? "Hidden" : `${made.label}: ${made.value}`;
}

function correctionDetail(made) {
  return [
    el("p.why", el("b", correctionInWords(made)), ` by ${made.author}, ${moment(made.at)} UTC.`),
    made.note && el("p.why", el("q", made.note)),
    made.source && el("p.why", webLink(made.source)),
  ];
}

function correctionActions(made) {
  const takeBack = () =>
    decide({ kind: "uncorrection", entity: made.entity, fields: [made.field] });
  return [
    keyButton("Take it back", "x", takeBack),
    made.name && keyButton("Open", "1", () => openInPanel({ entity: made.entity })),
  ];
}

const QUEUES = {
  pairs: {
    title: "Pairs",
    nothing: "No pair waits for a decision.",
    hasFilters: true,
    question: () => "Are these one and the same?",
    groupOf: (pair) => pair.building,
    groupName: (pair) =>
      joined(
        [
          pair.sides.find((side) => side.claims.address)?.claims.address.value,
          placeOf(pair.sides[0].row),
        ],
        ", ",
      ),
    lines: (pair) => [pair.sides[0].row.name, pair.sides[1].row.name, pairMegawatts(pair)],
    detail: pairDetail,
    actions: pairActions,
  },
  suggestions: {
    title: "Suggestions",
    nothing: "No suggested value waits.",
    question: () => "Do the words state this value?",
    groupOf: (suggested) => suggested.key,
    groupName: (suggested) => suggested.name,
    lines: (suggested) => [suggested.value, suggested.label],
    detail: suggestionDetail,
    actions: suggestionActions,
  },
  runs: {
    title: "Held runs",
    nothing: "No run is held.",
    question: (run) => `Publish this run of ${run.name}?`,
    lines: (run) => [run.name, `${moment(run.startedAt)} UTC`],
    detail: heldRunDetail,
    actions: heldRunActions,
  },
  corrections: {
    title: "Corrections",
    nothing: "Nothing is corrected or hidden. Open any entity to correct or hide it.",
    question: (made) => made.name ?? made.entity,
    lines: (made) => [made.name ?? made.entity, correctionInWords(made)],
    detail: correctionDetail,
    actions: correctionActions,
  },
};
