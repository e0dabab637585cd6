// The filters, and the table and map that follow them. Only one page of rows is ever in the document.
"use strict";

(() => {
  const PAGE = 50;
  const PLACES = ["facility", "campus", "project"];
  const MEASURES = { it: "IT", total: "total", announced: "announced" };
  const { labels, capacity } = DCI.data;
  const form = $("#filters");
  const compareText = new Intl.Collator("en", { numeric: true }).compare;
  const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  let map, sorted, found, first, order, typing;

  function fillChoices() {
    for (const name of ["kind", "country", "market", "status"]) {
      const wording = (value) => (name === "kind" || name === "status" ? labels[value] : value);
      const values = [...new Set(DCI.entities.map((entity) => entity[name]))].filter(Boolean).sort(compareText);
      form.elements[name].append(...values.map((value) => new Option(wording(value), value)));
    }
  }

  function sortBy(column) {
    const descending = order?.column === column ? !order.descending : column === "mw" || column === "sources";
    order = { column, descending };
    const compare = (a, b) => (typeof a === "number" ? a - b : compareText(a, b)) * (descending ? -1 : 1);
    const stated = DCI.entities.filter((entity) => entity[column] !== null).sort((a, b) => compare(a[column], b[column]));
    sorted = stated.concat(DCI.entities.filter((entity) => entity[column] === null));
    document.querySelectorAll("[data-sort]").forEach(({ dataset, parentNode }) => {
      parentNode.ariaSort = dataset.sort !== column ? null : descending ? "descending" : "ascending";
    });
  }

  const filters = () => Object.fromEntries(new FormData(form));

  function select() {
    const { q, kind, ...exact } = filters();
    const words = folded(q).split(/\s+/).filter(Boolean);
    const wanted = Object.entries(exact).filter(([, value]) => value);
    found = sorted.filter((entity) => {
      if (kind ? kind !== "all" && kind !== entity.kind : !PLACES.includes(entity.kind)) return false;
      if (!wanted.every(([name, value]) => entity[name] === value)) return false;
      if (!words.length) return true;
      const { id, name, operator, city, country, market, terms } = entity;
      entity.text ??= folded([id, name, operator, city, country, market, terms].join(" "));
      return words.every((word) => entity.text.includes(word));
    });
    showPage(0);
  }

  function refresh() {
    select();
    const { kind, status, ...narrowing } = filters();
    const missing = found.length - map.show(found, { zoomToThem: Object.values(narrowing).some(Boolean) });
    $("#unmapped").textContent = missing ? `${number(missing)} not shown` : "";
  }

  function power({ mw, qualifier, measure, stage }) {
    if (mw === null) return el("span.muted", "–");
    const basis = joined([MEASURES[measure], measure !== "announced" && capacity.stages[stage].toLowerCase()]);
    return [el("b", qualifier, `${number(mw)} MW`), el("small", basis)];
  }

  function row(entity) {
    const conflicts = entity.conflicts > 0 && el("span.pill.conflict", counted(entity.conflicts, "conflict"));
    const summary = el("small.narrow", joined([entity.operator, entity.city, entity.country]));
    const cells = [
      el("td", entityLink(entity), el("small.wide", labels[entity.kind]), summary),
      el("td.wide", entity.operator),
      el("td.wide", joined([entity.city, entity.country], ", "), el("small", entity.market)),
      el("td.wide", statusPill(entity.status)),
      el("td.num", power(entity)),
      el("td.wide", el("span.muted", `${counted(entity.sources, "source")} `), conflicts),
    ];
    return withAttributes(el("tr", cells), { "data-entity": entity.id });
  }

  function showPage(start) {
    first = start;
    const rows = found.slice(first, first + PAGE).map(row);
    const nothing = DCI.entities.length ? "Nothing fits these filters." : "Nothing is published yet. Run a connector, then write the report again.";
    $("#entities tbody").replaceChildren(...(rows.length ? rows : [el("tr", withAttributes(el("td.empty", nothing), { colspan: 6 }))]));
    $("#shown").textContent = rows.length ? `${number(first + 1)}–${number(first + rows.length)} of ${number(found.length)}` : "";
    $("#previous").disabled = first === 0;
    $("#next").disabled = first + PAGE >= found.length;
  }

  function turn(pages) {
    showPage(first + pages * PAGE);
    $("#entities").scrollIntoView();
  }

  function start() {
    map = DCI.makeMap();
    fillChoices();
    sortBy("mw");
    form.onsubmit = (event) => event.preventDefault();
    form.oninput = () => {
      clearTimeout(typing);
      typing = setTimeout(() => {
        DCI.address.update(filters());
        refresh();
      }, 120);
    };
    $("#entities thead").onclick = ({ target }) => {
      if (!target.dataset.sort) return;
      sortBy(target.dataset.sort);
      select();
    };
    $("#previous").onclick = () => turn(-1);
    $("#next").onclick = () => turn(1);
  }

  DCI.pages.explore = (parameters) => {
    if (!map) start();
    for (const control of form.elements) {
      control.value = parameters.get(control.name) ?? "";
      if (control.selectedIndex === -1) control.value = "";
    }
    map.resize();
    refresh();
  };
})();
