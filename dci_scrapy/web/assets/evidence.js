// The drawer with an entity's evidence. Evidence is most of the report's size, so it loads a chunk at a time.
"use strict";

(() => {
  const drawer = $("#evidence");
  const received = new Map();
  let opened = null;

  DCI.receive = (chunk) => Object.entries(chunk).forEach(([id, evidence]) => received.set(id, evidence));

  function load(entity) {
    if (received.has(entity.id)) return Promise.resolve();
    return new Promise((resolve) => {
      const src = `${DCI.data.files}/evidence/${Math.floor(entity.position / DCI.data.chunk)}.js?${DCI.data.snapshot}`;
      document.head.append(Object.assign(el("script"), { src, onload: resolve, onerror: resolve }));
    });
  }

  const day = (moment) => moment.slice(0, 10);
  const section = (title, entries) => (entries?.length ? [el("h3", title), ...entries] : []);

  function citation(claim, sources) {
    if (claim.source === undefined) return null;
    const source = sources[claim.source];
    const quote = claim.quote && claim.quote !== claim.value ? [el("q", claim.quote), " · "] : [];
    const date = day(source.asOf ?? source.fetchedAt);
    return el("small", quote, webLink(source.url, source.connector), ` · ${date} · ${claim.how}`);
  }

  function fieldEntry(field, sources) {
    const value = field.value === undefined ? el("span.muted", "Not published") : el("b", webLink(field.value));
    const backers = joined((field.agreeing ?? []).map((claim) => sources[claim.source].connector), ", ");
    const losers = (field.lost ?? []).map((claim) =>
      el("div.lost", el("b", claim.value), ` lost: ${claim.reason}`, citation(claim, sources)),
    );
    const agreement = backers && el("small.agreed", `✓ Same in ${backers}`);
    return el("div.entry.field", el("span.muted", field.label), el("div", value, citation(field, sources), agreement, losers));
  }

  function joinEntry(join, sign) {
    const other = DCI.byId.get(join.id);
    const right = other ? entityLink(other) : el("code", join.right);
    return el("div.entry", el("code", join.left), sign, right, el("small", `${join.rule}: ${join.evidence}`));
  }

  function relationEntry(relation) {
    const target = DCI.byId.get(relation.id);
    const shown = target ? entityLink(target) : [el("code", relation.key), el("small", "Not in the index")];
    const how = el("small", relation.quote && [el("q", relation.quote), " · "], joined([relation.connector, relation.method]));
    return el("div.entry.field", el("span.muted", DCI.data.labels[relation.type] ?? "Mentions"), el("div", shown, how));
  }

  function sourceEntry(source) {
    const dates = joined([`Read ${day(source.fetchedAt)}`, source.asOf && `dated ${day(source.asOf)}`], ", ");
    const terms = el("small", joined([dates, source.attribution, source.license]));
    return el("div.entry", el("code", source.key), el("small", webLink(source.url)), terms);
  }

  function contents(evidence) {
    if (!evidence) return el("p.empty", `The evidence is missing. Keep the folder ${DCI.data.files} beside this page.`);
    const { fields, sources, merges, reviews, relations } = evidence;
    const entries = (wanted) => fields.filter(wanted).map((field) => fieldEntry(field, sources));
    return [
      ...section("Where sources disagree", entries((field) => field.disputed)),
      ...section("Values, and the words that stated them", entries((field) => !field.disputed)),
      ...section("Why these records are one", merges?.map((join) => joinEntry(join, " = "))),
      ...section("Possibly the same, awaiting review", reviews?.map((join) => joinEntry(join, " and "))),
      ...section("Relations", relations?.map(relationEntry)),
      ...section("Sources", sources.map(sourceEntry)),
    ];
  }

  function heading(entity, evidence) {
    const confirmed = evidence?.lastConfirmedAt && `confirmed ${day(evidence.lastConfirmedAt)}`;
    const about = `${joined([DCI.data.labels[entity.kind], entity.market, confirmed])} `;
    const name = withAttributes(el("h2", entity.name), { id: "evidence-name" });
    const close = Object.assign(el("button.button", "Close"), { onclick: () => drawer.close() });
    return el("header", el("div", name, el("p.muted", about, evidence?.stale && el("span.pill.stale", "Stale")), el("code.muted", entity.id)), close);
  }

  DCI.openEntity = async (id) => {
    const entity = (opened = DCI.byId.get(id));
    if (!entity) return drawer.close();
    await load(entity);
    if (opened !== entity) return;
    drawer.replaceChildren(el("article", heading(entity, received.get(id)), contents(received.get(id))));
    if (!drawer.open) drawer.showModal();
    drawer.scrollTop = 0;
    DCI.address.update({ entity: id });
  };

  drawer.addEventListener("close", () => drawer.open || DCI.address.update({ entity: "" }));
  document.addEventListener("click", ({ target }) => {
    const opener = target.closest("[data-entity]");
    if (opener) DCI.openEntity(opener.dataset.entity);
    else if (target === drawer) drawer.close();
  });
  // An entity that a recent change names may have been removed since.
  document.querySelectorAll("button[data-entity]").forEach((button) => (button.disabled = !DCI.byId.has(button.dataset.entity)));
})();
