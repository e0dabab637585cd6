// The panel at the side, which shows an entity's evidence or what is behind a total.
"use strict";

let restoreFocusAfterPanel = null;

function panelSection(title, ...content) {
  return el("section", el("h3", title), content);
}

// Returns the title, subtitle and content that the address asks for, or null for none.
async function panelOf(view) {
  try {
    if (view.options.entity) return await evidencePanel(view);
    if (view.options.total) return await totalPanel(view);
    return null;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { title: "Not found", content: el("p", error.message) };
  }
}

function showPanel(shown) {
  const panel = $("#panel");
  if (!shown) {
    if (!panel.open) return;
    document.body.append($("#notice"));
    panel.close();
    restoreFocusAfterPanel();
    return;
  }
  const title = el("h2", { id: "panel-title", tabindex: -1 }, shown.title);
  const close = el("button.button", { onclick: closePanel }, "Close");
  const header = el("div.panel-heading", el("div", title, el("p.muted", shown.subtitle)), close);
  setChildren(panel, header, el("div.panel-body", shown.content), $("#notice"));
  if (!panel.open) {
    restoreFocusAfterPanel = rememberFocus($("#page"));
    panel.showModal();
  }
  panel.scrollTop = 0;
  title.focus();
}

function listenForPanel() {
  const panel = $("#panel");
  panel.addEventListener("cancel", (event) => {
    event.preventDefault();
    closePanel();
  });
  panel.addEventListener("mousedown", (event) => {
    const isOutside = event.target === panel && event.clientX < panel.getBoundingClientRect().left;
    if (isOutside) closePanel();
  });
  document.addEventListener("click", (event) => {
    const opener = event.target.closest("a, button, [data-entity]");
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    const isSelectingText = opener?.tagName === "TR" && String(getSelection());
    if (!opener?.dataset.entity || wantsNewTab || isSelectingText) return;
    event.preventDefault();
    openInPanel({ entity: opener.dataset.entity });
  });
}
