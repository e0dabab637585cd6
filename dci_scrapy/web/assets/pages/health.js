// Health: how each connector is doing.
"use strict";

const STATE_NAMES = {
  ok: "Healthy",
  held: "Held for review",
  schema_change: "The site has changed",
  no_new_content: "Found nothing",
  unconfigured: "Has no file here",
};
const RUN_COUNTS = {
  fetched: "Fetched",
  blocked: "Blocked",
  failed: "Failed",
  created: "New",
  updated: "Changed",
  tombstoned: "Removed",
};

function stateName(state) {
  return STATE_NAMES[state] ?? capitalised(state);
}

function connectorRow(connector) {
  const marks = connector.runs.map(({ startedAt, outcome }) => {
    const words = `${moment(startedAt)}: ${stateName(outcome)}`;
    return el(`i.${outcome}`, { role: "img", title: words, "aria-label": words });
  });
  let review = connector.heldRun && el("code", `dci review ${connector.heldRun}`);
  if (review && PAGES.review)
    review = el("a", { href: addressOf("review", { queue: "runs" }) }, "Review the run");
  return el(
    "tr",
    { "data-connector": connector.id },
    el("th", { scope: "row" }, connector.id),
    el(
      "td.prose",
      connector.states.map((state) => [pill(state, stateName(state)), " "]),
      [...connector.reasons, review].map((reason) => reason && el("small", reason)),
    ),
    el("td", el("span.strip", marks)),
    el("td.num.wide", number(connector.records)),
    el("td.wide", moment(connector.runs.at(-1)?.startedAt)),
    el("td.wide", moment(connector.dueAt)),
  );
}

function runRow(run) {
  const counts = [...Object.keys(RUN_COUNTS).map((name) => run.counts[name]), run.credits];
  return el(
    "tr",
    el("td.nowrap", { title: run.id }, moment(run.startedAt)),
    el("td.nowrap", run.connector),
    el("td", pill(run.outcome, run.outcome === "ok" ? "Published" : stateName(run.outcome))),
    counts.map((count) => el(count ? "td.num" : "td.num.muted", number(count))),
    el(
      "td.prose",
      run.issues.map(({ words, count }) => el("small", `${words} (${number(count)})`)),
    ),
  );
}

function creditsOf(day) {
  return Object.values(day.spent).reduce((sum, credits) => sum + credits, 0);
}

function creditsCard(days) {
  const most = Math.max(...days.map(creditsOf));
  const rows = days
    .filter(creditsOf)
    .toReversed()
    .map((day) =>
      el(
        "tr",
        el("td.nowrap", day.day),
        el("td.bars", bar(creditsOf(day) / most)),
        el(
          "td",
          Object.entries(day.spent)
            .map(([provider, credits]) => `${provider} ${number(credits)}`)
            .join(", "),
        ),
      ),
    );
  return card("Credits spent", null, el("table", el("tbody", rows)));
}

PAGES.health = {
  title: "Health",
  async draw() {
    const { connectors, neverRun, misconfigured, runs, credits } = await index.health();
    const spent = credits.reduce((sum, day) => sum + creditsOf(day), 0);
    const connectorHeadings = el(
      "tr",
      ["Connector", "State", "Latest runs"].map((words) => el("th", words)),
      el("th.num.wide", "Records"),
      ["Last run (UTC)", "Next due"].map((words) => el("th.wide", words)),
    );
    const runHeadings = el(
      "tr",
      ["Started (UTC)", "Connector", "Outcome"].map((words) => el("th", words)),
      [...Object.values(RUN_COUNTS), "Credits"].map((words) => el("th.num", words)),
      el("th", "Issues"),
    );
    return [
      pageHeading(
        "Health",
        "How each connector is doing. A run that looks wrong is held for review, and publishes nothing.",
      ),
      el(
        "div.stats",
        stat(
          "Connectors",
          number(connectors.length),
          `${number(neverRun.length)} more have never run`,
        ),
        stat(
          "Need attention",
          number(connectors.filter((each) => each.needsAttention).length),
          "held, unhealthy or overdue",
        ),
        stat(
          "Held runs",
          number(connectors.filter((each) => each.heldRun).length),
          "awaiting review",
        ),
        stat("Credits", number(spent), `spent in ${credits.length} days`),
      ),
      misconfigured > 0 &&
        el(
          "p.card",
          `${counted(misconfigured, "connector file")} cannot be read. `,
          el("code", "dci validate"),
          " says why.",
        ),
      connectors.length > 0 &&
        card(
          "Connectors",
          null,
          scrollingTable("Connectors", connectorHeadings, connectors.map(connectorRow)),
        ),
      spent > 0 && creditsCard(credits),
      runs.length > 0 &&
        card("Latest runs", null, scrollingTable("Latest runs", runHeadings, runs.map(runRow))),
      neverRun.length > 0 &&
        el(
          "details.card",
          el("summary", `Never run (${neverRun.length})`),
          el(
            "p.actions",
            neverRun.map((name) => el("span.tag", name)),
          ),
        ),
    ];
  },
};
