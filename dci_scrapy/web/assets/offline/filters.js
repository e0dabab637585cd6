// The filters, in the browser. What each name stands for was worked out by `web/offline.py`, and a
// test holds these answers to those of the query layer.
"use strict";

const NAMES = DATA.names;
const WORD_NUMBERS = new Map(NAMES.words.map((word, position) => [word, position]));
const DIVISIONS = new Set(NAMES.divisions);
const LONGEST_NAME = 5; // words
const KM_A_DEGREE = 111.2;
const PLAIN_LETTERS = {
  ß: "ss",
  ς: "σ",
  ø: "o",
  æ: "ae",
  œ: "oe",
  ł: "l",
  đ: "d",
  ı: "i",
  þ: "th",
  "'": "",
  "’": "",
};

// Splits text into words without case or accents, as `index/derived/words.py` does.
function wordsOf(text) {
  const plain = text
    .replace(/[\u3040-\u30ff\u3400-\u9fff]/g, " $& ")
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßςøæœłđıþ'’]/g, (letter) => PLAIN_LETTERS[letter])
    .replace(/(?<=\b[a-z])[./](?=[a-z]\b)/g, "")
    .replace(/\bdata[ -]?cent(?:ers?|res?|rum|ro)\b/g, "data center");
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.slice(0, 60));
}

// Returns one key for all spellings of a company, as `text/companies.py` does.
function companyKey(name) {
  const withoutAsides = wordsOf(name.replace(/\((?!\d)[^()]*\)/g, " "));
  const words = (withoutAsides.length ? withoutAsides : wordsOf(name))
    .join(" ")
    .replaceAll("data center", "datacenter")
    .split(" ");
  while (words.length > 1 && NAMES.fillerLast.includes(words.at(-1))) words.pop();
  if (words.length > 1 && NAMES.fillerFirst.includes(words[0])) words.shift();
  return words.join("");
}

function lookUp(table, key) {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

function named(table, name) {
  return lookUp(table, wordsOf(name).join(" "));
}

function companyTags(name) {
  return (
    lookUp(NAMES.company, `=${name.trim().toLowerCase()}`) ??
    lookUp(NAMES.company, companyKey(name))
  );
}

// As `companyTags`, but `Equinix Paris` is no company: a search takes it as two terms.
function wholeCompanyTags(name) {
  const words = name.replaceAll("(", " ");
  return DIVISIONS.has(companyKey(words)) ? undefined : companyTags(words);
}

// A term is a list of choices, and a choice a list of word numbers that must all be found.
function termOf(words, ...tagLists) {
  return [words.map((word) => WORD_NUMBERS.get(word)), ...present(tagLists).map((tag) => [tag])];
}

// Splits a search into terms. A known name of a company or a place is one term.
function searchTerms(text) {
  let words = wordsOf(text);
  if (!words.length) throw new Problem(`A search needs a word, which '${text}' does not have`);
  const whole = wholeCompanyTags(text);
  if (whole) return [termOf(words, whole, named(NAMES.place, text))];

  const terms = [];
  while (words.length) {
    let length = Math.min(words.length, LONGEST_NAME);
    while (length > 1 && !phraseTags(words.slice(0, length)).length) length -= 1;
    terms.push(termOf(words.slice(0, length), phraseTags(words.slice(0, length))));
    words = words.slice(length);
  }
  return terms;
}

function phraseTags(words) {
  const phrase = words.join(" ");
  const hasNoOtherWord = companyKey(phrase) === words.join("");
  return present([lookUp(NAMES.place, phrase), hasNoOtherWord && wholeCompanyTags(phrase)]);
}

function splitAtCommas(values) {
  return values
    .flatMap((value) => value.split(","))
    .map((part) => part.trim())
    .filter(Boolean);
}

function unknownValue(what, value) {
  return new Problem(`There is no ${what} '${value}' in this report.`);
}

// Reads each value whole, as a name may hold a comma, or else as a list.
function readEach(values, what, read) {
  return values.flatMap(
    (value) =>
      read(value) ??
      splitAtCommas([value]).map((part) => {
        const found = read(part);
        if (!found) throw unknownValue(what, part);
        return found;
      }),
  );
}

// Returns the known name that differs from the word only in case, accents and punctuation.
function oneOf(known, word) {
  return known.find((name) => wordsOf(name).join("") === wordsOf(word).join(""));
}

function subdivisionCode(name, countries) {
  const [usual, ...others] = named(NAMES.subdivision, name) ?? [];
  return others.find((code) => countries.includes(code.slice(0, 2))) ?? (usual || undefined);
}

// Reads `Slough, London` as two places, and `Portland, OR` as one in a state.
function placeTerm(values, what, table) {
  const places = [];
  for (const part of splitAtCommas(values)) {
    const area = lookUp(NAMES.area, subdivisionCode(part, []) ?? named(NAMES.country, part));
    const tags = named(table, part);
    const last = places.at(-1);
    const narrowsLast =
      last &&
      area &&
      DATA.rows.some((row) => row.words.includes(area[0]) && hasAny(row, last.tags));
    if (narrowsLast) last.area = area;
    else if (tags) places.push({ tags, area: [] });
    else throw unknownValue(what, part);
  }
  return places.flatMap(({ tags, area }) => tags.map((tag) => [tag, ...area]));
}

function hasAny(row, tags) {
  return tags.some((tag) => row.words.includes(tag));
}

function numbersOf(name, values, count, example) {
  const numbers = values
    .join()
    .replace(/mw$/i, "")
    .split(",")
    .map((part) => (part.trim() ? Number(part) : NaN));
  if (numbers.length !== count || !numbers.every(Number.isFinite)) {
    throw new Problem(`'${name}' is written like ${example}, not '${values.join()}'`);
  }
  return numbers;
}

function hasTerm(term) {
  return (row) => term.some((choice) => choice.every((word) => row.words.includes(word)));
}

function isOneOf(part, wanted) {
  return (row) => wanted.includes(row[part]);
}

function countryCodes(values = []) {
  return readEach(values, "country", (name) => named(NAMES.country, name));
}

// For each filter, a function from its values to the test that a row must pass.
const TESTS = {
  type: (values) =>
    isOneOf(
      "kind",
      readEach(values, "type", (word) => oneOf(Object.keys(about.kinds), word)),
    ),
  status: (values) =>
    isOneOf(
      "status",
      readEach(values, "status", (word) => oneOf(Object.keys(about.statuses), word)),
    ),
  market: (values) =>
    isOneOf(
      "market",
      readEach(values, "market", (name) => oneOf(about.markets, name)),
    ),
  county: (values) => hasTerm(placeTerm(values, "county", NAMES.county)),
  city: (values) => hasTerm(placeTerm(values, "city", NAMES.city)),
  country(values) {
    const codes = countryCodes(values);
    return (row) => codes.some((code) => row.countries?.includes(code));
  },
  subdivision(values, filters) {
    const countries = countryCodes(filters.country);
    return isOneOf(
      "subdivision",
      readEach(values, "subdivision", (name) => subdivisionCode(name, countries)),
    );
  },
  operator(values) {
    const missing = values.find((name) => !companyTags(name));
    if (missing) throw unknownValue("company", missing);
    const tags = values.flatMap(companyTags);
    return (row) => hasAny(row, tags);
  },
  search(values) {
    const tests = searchTerms(values.join(" ")).map(hasTerm);
    return (row) => tests.every((test) => test(row));
  },
  min_mw(values) {
    const [least] = numbersOf("min_mw", values, 1, "20 or 2.5");
    if (least < 0) throw new Problem("'min_mw' cannot be below 0");
    return (row) => row.figure?.mw >= least;
  },
  near(values) {
    const [lat, lng, km] = numbersOf("near", values, 3, "51.52,-0.63,10");
    if (Math.abs(lat) > 90 || Math.abs(lng) > 180 || km <= 0)
      throw new Problem("'near' is no circle on Earth");
    const sin = (degrees) => Math.sin((degrees * Math.PI) / 180);
    const cos = (degrees) => Math.cos((degrees * Math.PI) / 180);
    return (row) =>
      sin(lat) * sin(row.lat) + cos(lat) * cos(row.lat) * cos(row.lng - lng) >=
      cos(km / KM_A_DEGREE);
  },
  bbox(values) {
    const [west, south, east, north] = numbersOf("bbox", values, 4, "-0.7,51.4,-0.5,51.6");
    const isBetween = (lng) =>
      west <= east ? lng >= west && lng <= east : lng >= west || lng <= east;
    return (row) => row.lat >= south && row.lat <= north && isBetween(row.lng);
  },
};

// Returns the rows that fit every filter, in order of id.
function rowsThatFit(filters) {
  const tests = Object.entries(filters).map(([name, values]) => {
    if (!(name in TESTS))
      throw new Problem(`A report cannot filter by '${name}'. \`dci serve\` can.`);
    return TESTS[name]([values].flat(), filters);
  });
  return DATA.rows.filter((row) => tests.every((test) => test(row)));
}
