// The one bar of filters. Its names are those of `dci export`.
"use strict";

const SITES_AND_PROJECTS = "facility,campus,project";
const TYPING_PAUSE = 450; // milliseconds
const PLACE_FILTERS = ["search", "country", "subdivision", "market"]; // a new place ends the map's own
const CHIP_NAMES = {
  city: "Town",
  operator: "Company",
  subdivision: "State",
  min_mw: "Least MW",
};

// Returns the filters of a list of sites. Stories and the like are left out unless a type is named.
function listFilters(filters) {
  return { type: [SITES_AND_PROJECTS], ...filters };
}

function refuseUnknownFilters(filters) {
  for (const [name, values] of Object.entries(filters)) {
    if (!about.filters.includes(name)) {
      throw new Problem(
        `There is no filter '${name}'. The filters are ${about.filters.join(", ")}.`,
      );
    }
    if (values.some((value) => !value.trim()))
      throw new Problem(`'${name}' is empty. Give it a value, or leave it out.`);
  }
}

function setFilter(name, value, options) {
  const changes = { [name]: value.trim() || null, page: null };
  if (PLACE_FILTERS.includes(name)) Object.assign(changes, { bbox: null, map: null });
  if (name === "country") changes.subdivision = null;
  go(changes, options);
}

// Builds the bar. Its controls then stay, so that typing is never interrupted.
function buildFilters() {
  const search = el("input", { type: "search", name: "search", "aria-label": "Search" });
  search.placeholder = "Name, company, town, street or postcode";
  const company = el("input", {
    type: "search",
    name: "operator",
    list: "companies",
    "aria-label": "Company",
  });
  company.placeholder = "Company";
  const power = el("input", {
    name: "min_mw",
    inputmode: "decimal",
    "aria-label": "Least megawatts",
  });
  power.placeholder = "Min. MW";
  const lists = {
    type: "Type",
    country: "Country",
    subdivision: "State or region",
    market: "Market",
    status: "Status",
  };
  const selects = Object.entries(lists).map(([name, words]) =>
    el("select", { name, "aria-label": words }),
  );
  const more = el("button.button.narrow", { type: "button", "aria-expanded": "false" }, "Filters");
  more.addEventListener("click", () =>
    more.setAttribute("aria-expanded", more.getAttribute("aria-expanded") === "false"),
  );

  const form = $("#filters");
  const controls = el("div.controls", company, selects, power);
  form.append(search, more, controls, el("datalist", { id: "companies" }), el("div.chips"));
  form.addEventListener("submit", (event) => event.preventDefault());
  let timer;
  form.addEventListener("change", ({ target }) => {
    clearTimeout(timer);
    if (target.value.trim() !== shownValue(currentView(), target.name))
      setFilter(target.name, target.value);
  });
  form.addEventListener("input", ({ target, inputType }) => {
    clearTimeout(timer);
    if (target.type === "select-one") return;
    const isUnfinishedName =
      target === company && target.value && inputType && !about.companies.includes(target.value);
    if (isUnfinishedName) return;
    const state = { typedIn: target.name };
    const replace = history.state?.typedIn === target.name; // Back undoes the whole of what was typed
    timer = setTimeout(
      () => setFilter(target.name, target.value, { replace, state }),
      TYPING_PAUSE,
    );
  });
  addEventListener("popstate", () => clearTimeout(timer));
}

function shownValue(view, name) {
  return (view.filters[name] ?? []).join(",");
}

// Makes the bar show the filters of a view.
function showFilters(view, page) {
  const form = $("#filters");
  form.hidden = !page.hasFilters?.();
  const names = $("#companies");
  if (names.children.length !== about.companies.length) {
    names.replaceChildren(...about.companies.map((value) => el("option", { value })));
  }
  for (const [name, choices] of Object.entries(filterChoices(view))) {
    fillSelect(form.elements[name], choices, shownValue(view, name));
  }
  form.elements.type.hidden = Boolean(page.hasOwnType);
  for (const input of form.querySelectorAll("input")) {
    const isBeingTyped = input === document.activeElement && history.state?.typedIn === input.name;
    if (!isBeingTyped) input.value = shownValue(view, input.name);
    input.classList.toggle("set", input.name in view.filters);
  }
  setChildren(form.querySelector(".chips"), chipsOf(view, page));
}

function filterChoices(view) {
  const byName = (one, other) => one[1].localeCompare(other[1]);
  const country = shownValue(view, "country");
  const regions = Object.entries(about.subdivisions)
    .filter(([code]) => !(country in about.countries) || code.startsWith(country))
    .map(([code, name]) => [code, country ? name : `${name}, ${code.slice(0, 2)}`]);
  const kinds = Object.entries(about.kinds).filter(([kind]) => about.kindCounts[kind]);
  const defaultType = ["changes", "review"].includes(view.page) ? "Any type" : "Sites and projects";
  return {
    type: [
      ["", defaultType],
      ["facility,campus", "Sites"],
      ...kinds,
      [Object.keys(about.kinds).join(), "Everything"],
    ],
    country: [["", "Country"], ...Object.entries(about.countries).sort(byName)],
    subdivision: [["", "State"], ...regions.sort(byName)],
    market: [["", "Market"], ...about.markets.map((name) => [name, name])],
    status: [["", "Status"], ...Object.entries(about.statuses)],
  };
}

// A value that was typed into the address, such as `Texas`, is added to the choices as it is.
function fillSelect(select, choices, chosen) {
  if (!choices.some(([value]) => value === chosen)) choices.push([chosen, chosen]);
  const signature = choices.join();
  if (select.signature !== signature) {
    select.replaceChildren(...choices.map(([value, words]) => el("option", { value }, words)));
    select.signature = signature;
  }
  select.value = chosen;
  select.classList.toggle("set", Boolean(chosen));
}

// Returns a chip for each filter whose control is not in sight, and a link that clears them all.
function chipsOf(view, page) {
  const chips = [];
  for (const [name, values] of Object.entries(view.filters)) {
    if (name === "search" || name === page.subject) continue;
    const kind = $("#filters").elements.namedItem(name) ? "button.chip.narrow" : "button.chip";
    const words =
      name === "bbox"
        ? "Pins in the map's area"
        : `${CHIP_NAMES[name] ?? capitalised(name)}: ${values.join(", ")}`;
    const onclick = () => go({ [name]: null, map: null, page: null });
    chips.push(
      el(
        kind,
        { type: "button", onclick, "aria-label": `${words}. Remove this filter` },
        `${words} ×`,
      ),
    );
  }
  const kept = page.subject ? { [page.subject]: view.filters[page.subject] } : {};
  if (Object.keys(view.filters).some((name) => !(name in kept))) {
    chips.push(el("a", { href: addressOf(view.page, kept) }, "Clear the filters"));
  }
  return chips.length
    ? chips
    : el(
        "span.muted",
        page.subject in view.filters ? "No other filter" : "No filter: the whole index",
      );
}
