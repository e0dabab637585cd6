// Numbers, dates and codes in words.
"use strict";

let about = null; // the snapshot and its vocabulary, once the index has answered

const number = new Intl.NumberFormat("en", { maximumFractionDigits: 3 }).format;
const roundNumber = new Intl.NumberFormat("en", { maximumFractionDigits: 1 }).format;
const shortNumber = new Intl.NumberFormat("en", { notation: "compact" }).format;

function counted(count, noun, plural = `${noun}s`) {
  return `${number(count)} ${count === 1 ? noun : plural}`;
}

function joined(parts, separator = " · ") {
  return [...new Set(parts.filter(Boolean))].join(separator);
}

function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");
}

// Cuts `2027-01-02T08:00:00Z` to the minute.
function moment(time) {
  return time ? time.slice(0, 16).replace("T", " ") : "";
}

function countryName(code) {
  return about.countries[code] ?? code;
}

function subdivisionName(code) {
  return about.subdivisions[code] ?? code;
}

function sourceName(connector) {
  return about.sources[connector]?.name ?? connector;
}

// Names a kind of power and a stage, such as `IT load, live`.
function measureName({ kind, stage }) {
  if (kind === "unspecified") return `${about.stages[stage]}, kind of power not stated`;
  return `${about.kindsOfPower[kind]}, ${about.stages[stage].toLowerCase()}`;
}

function figureInWords({ mw, qualifier }) {
  return `${about.qualifiers[qualifier] ?? ""}${number(mw)} MW`;
}

function placeOf(row) {
  return joined(
    [row.town ?? row.county, subdivisionName(row.subdivision), countryName(row.country)],
    ", ",
  );
}
