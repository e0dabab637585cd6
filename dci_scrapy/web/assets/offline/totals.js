// Adds rows up as `query/totals.py` does. Which figures overlap was worked out there, as `DATA.rules`.
"use strict";

const COUNTED_KINDS = ["facility", "campus", "project"];

function summarise(rows, by, isAboutStatus) {
  if (by && !about.groupings.includes(by)) throw unknownValue("grouping", by);
  const countable = rows.filter((row) => COUNTED_KINDS.includes(row.kind));
  const isCounted = (row) => isAboutStatus || !about.ended.includes(row.status);
  const selected = new Set(countable.filter(isCounted).map((row) => row.id));
  const withBuildings = new Set([...selected].flatMap((id) => rulesOf(id).campuses));

  const groups = new Map();
  if (!by) groups.set("", newGroup({ group: null }));
  for (const row of countable) {
    const identity = groupOf(row, by);
    const key = joined(Object.values(identity));
    if (!groups.has(key)) groups.set(key, newGroup(identity));
    if (isCounted(row)) addToGroup(groups.get(key), row, selected, withBuildings);
    else groups.get(key).ended += 1;
  }
  return [...groups.values()].map(finishedGroup).sort(groupOrder);
}

function groupOf(row, by) {
  if (!by) return { group: null };
  if (by === "parent") return { group: row.parent ?? row.company ?? null };
  if (by === "county")
    return { group: row.county ?? null, subdivision: (row.county && row.subdivision) ?? null };
  return { group: row[by] ?? null };
}

function newGroup(identity) {
  const counts = {
    sites: 0,
    projects: 0,
    withPower: 0,
    withoutPower: 0,
    projectsWithPower: 0,
    campuses: 0,
    ended: 0,
  };
  return { ...identity, ...counts, countedElsewhere: [], power: [] };
}

function rulesOf(id) {
  return DATA.rules[id] ?? { campuses: [], figures: [] };
}

function addToGroup(group, row, selected, withBuildings) {
  const { elsewhere, campuses, figures } = rulesOf(row.id);
  const isMeasured = (campus) => selected.has(campus) && rulesOf(campus).figures.length > 0;
  const hasPower = figures.length > 0 || campuses.some(isMeasured);
  if (elsewhere || withBuildings.has(row.id)) {
    group.countedElsewhere.push(row.id);
  } else if (row.kind === "project") {
    group.projects += 1;
    if (hasPower) group.projectsWithPower += 1;
  } else {
    group.sites += 1;
    group[hasPower ? "withPower" : "withoutPower"] += 1;
    if (row.kind === "campus") group.campuses += 1;
  }
  for (const figure of figures) addFigure(group, row.id, figure, selected);
}

function addFigure(group, id, figure, selected) {
  let power = powerOf(group, measureOf(figure));
  if (!power) {
    power = {
      kind: figure.kind,
      stage: figure.stage,
      mw: 0,
      entities: [],
      leftOut: [],
      inferred: [],
      bounds: [],
    };
    group.power.push(power);
  }
  if (figure.leftOut || figure.coveredBy.some((campus) => selected.has(campus))) {
    power.leftOut.push(id);
    return;
  }
  power.mw += figure.mw;
  power.entities.push(id);
  if (figure.isInferred) power.inferred.push(id);
  if (figure.isBound) power.bounds.push(id);
}

function finishedGroup(group) {
  group.power = measuresIn([group]).map((measure) => powerOf(group, measureOf(measure)));
  for (const power of group.power) power.mw = Number(power.mw.toFixed(3));
  return group;
}

function groupOrder(one, other) {
  return (
    (one.group === null) - (other.group === null) ||
    other.sites + other.projects - (one.sites + one.projects) ||
    compare(one.group ?? "", other.group ?? "") ||
    compare(one.subdivision ?? "", other.subdivision ?? "")
  );
}

// Orders as the database does: by code point, and by no language's rules.
function compare(one, other) {
  return Number(one > other) - Number(one < other);
}
