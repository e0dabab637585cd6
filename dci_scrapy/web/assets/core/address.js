// The address holds the whole view, so that it can be shared, reloaded, and undone with Back:
// `#explore?operator=Equinix&sort=name&page=2&entity=fac_…`.
"use strict";

const PANEL_OPTIONS = ["entity", "total", "group"];
const VIEW_OPTIONS = [
  "sort",
  "page",
  "by",
  "measure",
  "map",
  "follow",
  "tiles",
  "queue",
  ...PANEL_OPTIONS,
];

// Returns the page, the filters (each a list of values) and the other options of the address.
function currentView() {
  const [, page, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  const view = { page: page || "explore", filters: Object.create(null), options: {} };
  for (const [name, value] of new URLSearchParams(query)) {
    if (VIEW_OPTIONS.includes(name)) view.options[name] = value;
    else view.filters[name] = [...(view.filters[name] ?? []), value];
  }
  return view;
}

// Writes parameters as a query. A list repeats its name, and null leaves it out.
function queryOf(parameters) {
  const query = new URLSearchParams();
  for (const [name, values] of Object.entries(parameters)) {
    for (const value of present([values])) query.append(name, value);
  }
  return String(query).replaceAll("%2C", ",");
}

function addressOf(page, parameters = {}) {
  return `#${joined([page, queryOf(parameters)], "?")}`;
}

// Changes some of the address, and draws the result. With `replace`, Back skips the view before.
function go(changes, { replace = false, state = null } = {}) {
  const { page, filters, options } = currentView();
  const address = addressOf(page, { ...filters, ...options, ...changes });
  if (replace || address === location.hash) history.replaceState(state, "", address);
  else history.pushState(state, "", address);
  return draw();
}

// Opens something in the panel. The history counts such steps, so that closing can undo them all.
function openInPanel(changes) {
  const isOpen = $("#panel").open;
  const steps = history.state?.panelSteps;
  const { options } = currentView();
  if (Object.entries(changes).every(([name, value]) => options[name] === (value ?? undefined)))
    return;
  go(changes, { state: isOpen && !steps ? null : { panelSteps: (steps ?? 0) + 1 } });
}

function closePanel() {
  const steps = history.state?.panelSteps;
  if (steps) history.go(-steps);
  else go({ entity: null, total: null, group: null }, { replace: true });
}

// Returns the position of the first row that the address asks for.
function offsetOf(view, rowsAPage) {
  const page = view.options.page ?? "1";
  if (!/^[1-9]\d{0,6}$/.test(page)) throw new Problem(`A page is a number from 1, not '${page}'`);
  return (page - 1) * rowsAPage;
}
