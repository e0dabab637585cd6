// Shows the page that the address names.
"use strict";

(() => {
  const pages = [...document.querySelectorAll("[data-page]")];

  function route() {
    const { page, parameters } = DCI.address.read();
    const shown = pages.find((each) => each.dataset.page === page) ?? pages[0];
    pages.forEach((each) => (each.hidden = each !== shown));
    document.querySelectorAll("nav a").forEach((link) => (link.ariaCurrent = link.hash === `#${shown.dataset.page}` ? "page" : null));
    DCI.pages[shown.dataset.page]?.(parameters);
    DCI.openEntity(parameters.get("entity"));
  }

  addEventListener("hashchange", () => {
    scrollTo(0, 0);
    route();
  });
  onThemeChange(route);
  route();
})();
