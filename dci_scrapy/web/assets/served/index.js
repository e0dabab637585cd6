// The index of a server: it answers the pages over HTTP.
// `offline/index.js` answers the same calls from a folder.
"use strict";

const IDS_A_REQUEST = 200;

// The link that `dci serve` prints carries the token. It leaves the address, which people share.
function takeTokenFromAddress() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!location.hash.startsWith("#token=")) return;
  sessionStorage.setItem("token", token);
  history.replaceState(null, "", "#explore");
}
takeTokenFromAddress();
addEventListener("popstate", takeTokenFromAddress);

function hasToken() {
  return Boolean(sessionStorage.getItem("token"));
}

function tokenProblem() {
  const input = el("input", {
    type: "password",
    name: "token",
    required: true,
    pattern: "[ -~]+",
    autocomplete: "off",
  });
  function onsubmit(event) {
    event.preventDefault();
    sessionStorage.setItem("token", input.value.trim());
    redraw();
  }
  const problem = new Problem(
    "Open the link that `dci serve` printed, or give the value of DCI_API_TOKEN.",
  );
  problem.title = "This needs the token";
  problem.remedy = el(
    "form.actions",
    { onsubmit },
    el("label", "Token ", input),
    el("button.button.primary", "Go on"),
  );
  return problem;
}

async function request(path, options = {}) {
  const headers = { "Content-Type": "application/json" };
  if (hasToken()) headers.Authorization = `Bearer ${sessionStorage.getItem("token")}`;
  const reply = await fetch(path, { ...options, headers }).catch(() => {
    throw new Problem("The server does not answer. Is `dci serve` still running?");
  });
  if (reply.status === 401) {
    sessionStorage.removeItem("token");
    throw tokenProblem();
  }
  if (!reply.ok) {
    const told = await reply.json().catch(() => ({}));
    throw new Problem(told.detail ?? `The server answered ${reply.status}.`);
  }
  return reply;
}

async function ask(path, parameters = {}) {
  const reply = await request(joined([path, queryOf(parameters)], "?"));
  return reply.json();
}

const index = {
  formats: Object.keys(FORMAT_NAMES),
  filtersChanges: true,
  hasBlock: () => true,
  about: () => ask("pages/about"),
  changes: (filters) => ask("pages/changes", filters),
  health: () => ask("pages/health"),
  provenance: () => ask("pages/provenance"),
  rows: (filters, paging) => ask("pages/rows", { ...filters, ...paging }),
  stories: (filters, paging) => ask("pages/stories", { ...filters, ...paging }),
  points: (filters) => ask("pages/points", filters),
  evidence: (id, { snapshot, sources }) => ask("pages/evidence", { id, snapshot, sources }),
  feedAddress: (filters) => joined(["api/changes.atom", queryOf(filters)], "?"),

  async summary(filters, by) {
    const { items } = await ask("api/summary", { ...filters, by });
    return items;
  },

  async figures(ids, { snapshot, sources }) {
    const rows = [];
    for (let start = 0; start < ids.length; start += IDS_A_REQUEST) {
      rows.push(
        ...(await ask("pages/figures", {
          id: ids.slice(start, start + IDS_A_REQUEST),
          snapshot,
          sources,
        })),
      );
    }
    return rows;
  },

  // A plain link could not carry the token.
  async download(format, filters, sort) {
    notify("Writing the file…");
    const reply = await request(`api/export.${format}?${queryOf({ ...filters, sort })}`);
    const [, name] = reply.headers.get("Content-Disposition").match(/filename="(.+)"/);
    saveFile(await reply.blob(), name);
    notify(`Downloaded ${name}.`);
  },
};
