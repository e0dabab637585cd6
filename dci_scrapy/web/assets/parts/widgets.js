// The small parts that many pages use.
"use strict";

function pill(state, words = capitalised(state)) {
  return el(`span.pill.${state}`, words);
}

function statusPill(status) {
  return status ? pill(status, about.statuses[status]) : null;
}

// A link that opens an entity's evidence over the present view.
function entityLink({ id, name }) {
  const href = addressOf("explore", { entity: id });
  return el("a.name", { href, "data-entity": id, "data-focus": `entity ${id}` }, name);
}

function companyLink(company) {
  return company
    ? el("a.quiet", { href: addressOf("company", { operator: company }) }, company)
    : null;
}

function marketLink(market) {
  return market ? el("a.quiet", { href: addressOf("market", { market }) }, market) : null;
}

function pageHeading(title, lead, ...actions) {
  return el(
    "div.page-heading",
    el("div", el("h1", title), lead && el("p.muted", lead)),
    el("div.actions", actions),
  );
}

function card(title, actions, ...content) {
  return el(
    "section.card.flush",
    el("div.heading", el("h2", title), el("div.actions", actions)),
    content,
  );
}

function emptyNote(words) {
  return el("p.empty", words);
}

function stat(title, value, note) {
  return el(
    "div.card.stat",
    { "data-stat": title },
    el("span.title", title),
    el("strong", value),
    el("span.muted", note),
  );
}

// A bar whose length is a share from 0 to 1.
function bar(share) {
  const filled = el("i");
  filled.style.width = `${Math.max(share * 100, 1)}%`;
  return el("span.bar", { "aria-hidden": "true" }, filled);
}

// A row of buttons of which one is on. `choices` gives each value's words.
function switchOf(name, choices, chosen, choose) {
  const buttons = Object.entries(choices).map(([value, words]) => {
    const attributes = {
      "aria-pressed": String(value === chosen),
      "data-focus": `${name} ${value}`,
    };
    return el("button", attributes, { onclick: () => choose(value) }, words);
  });
  return el("div.switch", { role: "group", "aria-label": name }, buttons);
}

// A table that may be wider than the screen. The keyboard can scroll it.
function scrollingTable(name, headings, rows, kind = "table") {
  const table = el(kind, el("thead", headings), el("tbody", rows));
  return el(
    "div.scroll",
    { tabindex: 0, role: "group", "aria-label": name, "data-focus": `table ${name}` },
    table,
  );
}

function pager(offset, rowsAPage, total) {
  const page = offset / rowsAPage + 1;
  const lastPage = Math.max(Math.ceil(total / rowsAPage), 1);
  function turn(words, target) {
    const isPossible = target >= 1 && target <= lastPage && target !== page;
    const onclick = () => isPossible && go({ page: target === 1 ? null : target });
    // Not `disabled`, which would drop the focus on the last page.
    return el(
      "button.button",
      { onclick, "aria-disabled": String(!isPossible), "data-focus": words },
      words,
    );
  }
  let shown = `${number(offset + 1)}–${number(Math.min(offset + rowsAPage, total))} of ${number(total)}`;
  if (offset >= total) shown = `0 of ${number(total)}`;
  const turns = [turn("Previous", Math.min(page - 1, lastPage)), turn("Next", page + 1)];
  return el("div.pager", el("span.muted", { id: "shown" }, shown), turns);
}

// Says what has just happened, until the next notice or for a while.
function notify(...content) {
  const notice = $("#notice");
  ($("#panel").open ? $("#panel") : document.body).append(notice);
  const message = el("div", content);
  notice.replaceChildren(message);
  setTimeout(() => message.remove(), 15_000);
}

// Wraps a handler, so that a refusal becomes a notice.
function telling(action) {
  return async (...args) => {
    try {
      await action(...args);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      notify(error.message);
    }
  };
}
