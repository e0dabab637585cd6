// Builds and replaces elements. These are plain scripts that share one scope, since a page that is
// opened from a folder cannot load modules.
"use strict";

const DATA = JSON.parse(document.getElementById("data").textContent);
const PAGES = {}; // by name, in the order of the menu

// A mistake in the address, or a refusal by the server. Its message is shown to the reader.
class Problem extends Error {}

function $(selector) {
  return document.querySelector(selector);
}

// Builds `tag.class.class`. A plain object gives attributes and `on…` handlers. A string becomes a
// text node, so scraped text is never markup. Null, undefined and false are skipped.
function el(kind, ...parts) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const part of present(parts)) {
    if (part.constructor === Object) setAttributes(element, part);
    else element.append(part);
  }
  return element;
}

function present(parts) {
  return parts
    .flat(Infinity)
    .filter((part) => part !== null && part !== undefined && part !== false);
}

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== null && value !== undefined && value !== false)
      element.setAttribute(name, value);
  }
}

// Gives an element these children, and leaves in place those that it already has, such as the map.
function setChildren(parent, ...parts) {
  const wanted = present(parts);
  for (const child of [...parent.childNodes]) {
    if (!wanted.includes(child)) child.remove();
  }
  wanted.forEach((child, position) => {
    if (parent.childNodes[position] !== child)
      parent.insertBefore(child, parent.childNodes[position] ?? null);
  });
}

// Returns a function that gives the focus back to the control that has it now, or to the one that
// took its place: that with the same `data-focus`. Failing both, it goes to `fallback`.
function rememberFocus(fallback) {
  const focused = document.activeElement;
  const key = focused?.dataset?.focus;
  return () => {
    if (focused === document.body) return;
    let target = focused;
    if (!focused.isConnected) target = key && $(`[data-focus="${CSS.escape(key)}"]`);
    (target || fallback).focus({ preventScroll: true });
  };
}

// Links to a page of the web. Any other address, such as `javascript:`, stays text.
function webLink(url, words = url) {
  if (!/^https?:\/\/\S+$/i.test(url ?? "")) return el("span", words);
  return el("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, words);
}

function themeColour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

function saveFile(blob, name) {
  const url = URL.createObjectURL(blob);
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
