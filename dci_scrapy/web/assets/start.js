// Draws whatever the address asks for.
"use strict";

let drawings = 0; // so that a slow answer does not replace a later one
let drawnPage = { name: null, address: null };

async function draw() {
  const drawing = ++drawings;
  const view = currentView();
  document.body.dataset.state = "drawing";
  try {
    about = await index.about(); // a server's index may have moved on
    if (drawing !== drawings) return;
    const page = Object.hasOwn(PAGES, view.page) ? PAGES[view.page] : null;
    showFrame(view, page ?? {});
    if (!page) throw new Problem(`There is no page '${view.page}'.`);
    refuseUnknownFilters(view.filters);

    const { entity, total, group, ...options } = view.options;
    const address = addressOf(view.page, { ...view.filters, ...options });
    const [content, panel] = await Promise.all([
      address !== drawnPage.address && page.draw(view),
      panelOf(view),
    ]);
    if (drawing !== drawings) return;
    $("#problem").replaceChildren();
    if (!panel) showPanel(null);
    if (content) showPage(view.page, address, content);
    if (panel) showPanel(panel);
  } catch (error) {
    if (drawing !== drawings) return;
    showProblem(error);
    if (!(error instanceof Problem)) throw error;
  } finally {
    if (drawing === drawings) document.body.dataset.state = "ready";
  }
}

// Draws again from the index as it is now, after it has changed.
function redraw() {
  drawnPage.address = null;
  return draw();
}

function showPage(name, address, content) {
  const parts = present([content]);
  const restoreFocus = rememberFocus($("#page"));
  setChildren(
    $("#page"),
    parts.filter((part) => part instanceof Node),
  );
  parts.filter((part) => part instanceof Function).forEach((placed) => placed());
  if (document.activeElement === document.body && !$("#panel").open) restoreFocus();

  const heading = $("#page h1").textContent;
  document.title = `${heading} · Data Center Index`;
  const isAnotherPage =
    drawnPage.name && (drawnPage.name !== name || drawnPage.heading !== heading);
  if (isAnotherPage) scrollTo(0, 0);
  else if (["Next", "Previous"].includes(document.activeElement.dataset.focus)) showTopOfList();
  drawnPage = { name, address, heading };
}

function showTopOfList() {
  const list = document.activeElement.closest(".card");
  if (list.getBoundingClientRect().top < 0) list.scrollIntoView();
}

// Shows the message in place of the page, since any rows would answer another question.
function showProblem(error) {
  showPanel(null);
  drawnPage.address = null;
  $("#page").replaceChildren();
  const remedy = error.remedy ?? el("a.button", { href: "#explore" }, "Start again");
  $("#problem").replaceChildren(
    el(
      "div.card.problem",
      el("h1", error.title ?? "This view cannot be shown"),
      el("p", error.message),
      remedy,
    ),
  );
}

// Updates the menu, the filters and the credits. The menu keeps the filters from page to page.
function showFrame(view, page) {
  const menu = $("#pages");
  if (!menu.children.length) {
    menu.append(
      ...Object.entries(PAGES).map(([name, { title }]) => el("a", { "data-page": name }, title)),
    );
  }
  for (const link of menu.children) {
    const name = link.dataset.page;
    const filters = { ...view.filters, [PAGES[name].subject]: null };
    if (name === "news")
      Object.assign(filters, { bbox: null, near: null, status: null, min_mw: null }); // no story has these
    link.href = addressOf(name, filters);
    link.ariaCurrent = name === view.page ? "page" : null;
  }
  showFilters(view, page);

  $("#edition").textContent = joined([`Snapshot ${about.snapshot}`, about.createdAt?.slice(0, 10)]);
  const credits = joined(Object.values(about.sources).map((source) => source.attribution));
  $("#credits").replaceChildren(
    `DCI ${about.version}. `,
    credits && `Data: ${credits}. `,
    el("a", { href: "#sources" }, "Licences"),
  );
}

buildFilters();
listenForPanel();
$("#skip").addEventListener("click", () => $("#page").focus());
addEventListener("popstate", draw);
draw();
