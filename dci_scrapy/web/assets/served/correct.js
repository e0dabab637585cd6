// Correcting and hiding, from an entity's evidence. Both are offered once the token is known.
"use strict";

let fieldsOfKinds = null;

index.corrector = (evidence) => {
  if (!hasToken()) return null;
  const correct = keyButton(
    "Correct a value",
    "c",
    () => openCorrection(evidence),
    "button.button.small",
  );
  const hide = keyButton("Hide", "h", () => openHiding(evidence.row), "button.button.small");
  return el("div", el("p.actions", correct, hide), el("div", { id: "correction" }));
};

index.correctButton = (fact, evidence) => {
  if (!hasToken()) return null;
  const onclick = telling(() => openCorrection(evidence, fact.field));
  return el("button.correct", { onclick, "aria-label": `Change ${fact.label}` }, "Change");
};

async function openCorrection({ row, facts = [] }, chosen = facts[0]?.field) {
  fieldsOfKinds ??= await ask("pages/review/fields");
  const fields = fieldsOfKinds[row.kind].filter(({ field }) => field !== "lng");
  const options = fields.map(({ field, label }) =>
    el("option", { value: field }, field === "lat" ? "Latitude, longitude" : label),
  );
  const select = el("select", { name: "field" }, options);
  select.value = chosen === "lng" ? "lat" : chosen;
  const value = el("input", { name: "value", list: "choices", autocomplete: "off" });
  const choices = el("datalist", { id: "choices" });
  function offerChoices() {
    const known = fields.find(({ field }) => field === select.value)?.choices ?? [];
    choices.replaceChildren(...known.map((choice) => el("option", { value: choice })));
  }
  select.addEventListener("change", offerChoices);
  offerChoices();

  const blank = el("input", { type: "checkbox", name: "blank" });
  value.required = true;
  blank.addEventListener("change", () => (value.disabled = blank.checked));
  function valuesGiven() {
    const written = blank.checked ? null : value.value;
    if (select.value !== "lat") return { [select.value]: written };
    const [lat, lng] = written?.split(/[,;\s]+/) ?? [null, null];
    return { lat, lng };
  }
  const controls = [
    el("label", "Field", select),
    el("label", "Right value", value, choices),
    el("label.check", blank, "No value is right: leave it blank"),
  ];
  showCorrectionForm(row, controls, "Correct it", () => ({ values: valuesGiven() }));
  value.focus();
}

function openHiding(row) {
  const explanation = el("p", "It will be in no page, export or total, until that is undone.");
  const form = showCorrectionForm(row, explanation, "Hide it", () => ({ hide: true }));
  form.elements.note.focus();
}

function showCorrectionForm(row, controls, verb, decisionOf) {
  const refusal = el("p.refusal", { role: "alert" });
  async function onsubmit(event) {
    event.preventDefault();
    const { source, note } = form.elements;
    const decision = {
      kind: "correction",
      entity: row.id,
      source: source.value || null,
      note: note.value,
      ...decisionOf(),
    };
    try {
      await decide(decision, decision.hide && { entity: null, total: null, group: null });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      refusal.textContent = error.message;
    }
  }
  function cancel() {
    form.remove();
    $("#panel-title").focus();
  }
  const form = el(
    "form.correction",
    { onsubmit },
    controls,
    el(
      "label",
      "Where it is stated",
      el("input", { name: "source", type: "url", placeholder: "https://" }),
    ),
    el("label", "Note", el("input", { name: "note", maxlength: 2000, autocomplete: "off" })),
    refusal,
    el(
      "p.actions",
      el("button.button.primary", verb),
      el("button.button", { type: "button", onclick: cancel }, "Cancel"),
    ),
  );
  $("#correction").replaceChildren(form);
  return form;
}
