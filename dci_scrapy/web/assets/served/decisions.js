// Sends decisions, and takes them back.
"use strict";

const undoSteps = []; // for each decision of this visit, the decisions that undo it
let isDeciding = false; // a key pressed meanwhile would decide on something that is not shown yet

async function post(decision) {
  const reply = await request("api/decisions", { method: "POST", body: JSON.stringify(decision) });
  return reply.json();
}

async function oneAtATime(action) {
  if (isDeciding) return;
  isDeciding = true;
  document.body.dataset.state = "deciding";
  try {
    await action();
  } finally {
    isDeciding = false;
    document.body.dataset.state = "ready";
  }
}

// Sends a decision, and draws the index as it then is. `changes` are made to the address first.
function decide(decision, changes = null) {
  return oneAtATime(async () => {
    const { message, undo } = await post(decision);
    // After a step that cannot be undone, the key must not undo an earlier one unawares.
    if (undo.length) undoSteps.push(undo);
    else undoSteps.length = 0;
    if (changes) await go(changes, { replace: true });
    await redraw();
    notify(message, undo.length > 0 && keyButton("Undo", "u", undoLast));
  });
}

function undoLast() {
  return oneAtATime(async () => {
    if (!undoSteps.length) throw new Problem("There is nothing to undo.");
    let message;
    for (const decision of undoSteps.at(-1)) ({ message } = await post(decision));
    undoSteps.pop();
    await redraw();
    notify(`Undone. ${message}`);
  });
}

// A button that a key presses too.
function keyButton(words, key, action, kind = "button.button") {
  const attributes = {
    type: "button",
    onclick: telling(action),
    "aria-keyshortcuts": key,
    "data-focus": `key ${key}`,
  };
  return el(kind, attributes, words, el("kbd", { "aria-hidden": "true" }, key.toUpperCase()));
}

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input, select, textarea");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !/^[a-z0-9]$/i.test(event.key))
    return;
  const key = event.key.toLowerCase();
  if (event.repeat && key !== "j" && key !== "k") return; // a key held down only moves
  const scope = $("#panel").open ? $("#panel") : document;
  const button = scope.querySelector(`[aria-keyshortcuts="${key}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
});
