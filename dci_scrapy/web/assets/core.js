// The data, and the helpers that the other scripts share. They are plain scripts, as modules do not load from a file.
"use strict";

const DCI = { data: JSON.parse(document.getElementById("data").textContent), pages: {} };

DCI.entities = DCI.data.rows.map((row, position) => {
  const entity = { position };
  DCI.data.columns.forEach((column, at) => (entity[column] = row[at]));
  return entity;
});
DCI.byId = new Map(DCI.entities.map((entity) => [entity.id, entity]));

const $ = (selector) => document.querySelector(selector);
const number = new Intl.NumberFormat("en", { maximumFractionDigits: 3 }).format;
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const joined = (parts, separator = " · ") => [...new Set(parts.filter(Boolean))].join(separator);
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
const onThemeChange = (redraw) => matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);

// Builds `tag.class.class`. Strings become text nodes, so scraped text is never markup.
function el(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

function withAttributes(element, attributes) {
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  return element;
}

function webLink(url, words = url) {
  if (!/^https?:\/\/\S+$/i.test(url)) return el("span", words);
  return withAttributes(el("a", words), { href: url, target: "_blank", rel: "noopener noreferrer" });
}

const entityLink = (entity) => withAttributes(el("button.link", entity.name), { "data-entity": entity.id });
const statusPill = (status) => status && el(`span.pill.${status}`, DCI.data.labels[status]);

// The address holds the page, its filters and the open entity, so that any view can be shared: `#explore?q=lon1`.
DCI.address = {
  read() {
    const [page, query] = location.hash.slice(1).split("?");
    return { page, parameters: new URLSearchParams(query) };
  },
  update(changes) {
    const { page, parameters } = this.read();
    Object.entries(changes).forEach(([name, value]) => (value ? parameters.set(name, value) : parameters.delete(name)));
    history.replaceState(null, "", `#${joined([page || "explore", String(parameters)], "?")}`);
  },
};
