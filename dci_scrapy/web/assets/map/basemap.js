// What lies under the markers: countries, then states, counties and towns, all without tiles.
"use strict";

const BLOCK_DEGREES = 4;
const DETAIL_FROM_ZOOM = 6.5;
const CITIES_FROM_ZOOM = 3.5;
const MOST_TOWN_NAMES = 70;
const PEOPLE_A_SQUARE_KM = 1500;
const TOWN_REACH = 0.3; // degrees: no town is shaded further than this from its middle

function addBasemap(map) {
  map.createPane("towns").classList.add("towns");
  const world = L.geoJSON(countryOutlines(), { interactive: false }).addTo(map);
  const states = L.geoJSON(US_STATES, { interactive: false }).addTo(map);
  map.createPane("detail").classList.add("detail");
  const detail = new DetailLayer({ pane: "detail", minZoom: DETAIL_FROM_ZOOM, noWrap: true }).addTo(
    map,
  );
  const names = L.layerGroup().addTo(map);

  function paint() {
    world.setStyle({
      fillColor: themeColour("land"),
      fillOpacity: 1,
      color: themeColour("border"),
      weight: 0.7,
    });
    states.setStyle({ color: themeColour("border"), weight: 0.5 });
  }
  paint();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    paint();
    detail.redraw();
  });

  let moves = 0;
  map.on("moveend", async () => {
    const move = ++moves;
    const towns = await townsInView(map);
    if (move === moves) drawTownNames(map, names, towns);
  });
}

let countries = null;

function countryOutlines() {
  if (countries) return countries;
  countries = topojson.feature(WORLD, WORLD.objects.countries);
  for (const { geometry } of countries.features) {
    const rings = geometry?.coordinates.flat(geometry.type === "MultiPolygon" ? 1 : 0) ?? [];
    rings.forEach(unwrapRing);
  }
  return countries;
}

// A ring that crosses the 180th meridian would be drawn across the whole map.
function unwrapRing(ring) {
  const jumps = ring.some(([lng], at) => at > 0 && Math.abs(lng - ring[at - 1][0]) > 180);
  if (!jumps) return;
  for (const point of ring) {
    if (point[0] < 0) point[0] += 360;
  }
}

// Loads the blocks of detail that touch these bounds. A report has only those near its sites.
async function blocksWithin(bounds) {
  const edge = (degrees) => Math.floor(degrees / BLOCK_DEGREES) * BLOCK_DEGREES;
  const east = Math.min(bounds.getEast(), 179.9);
  const loading = [];
  for (let south = edge(bounds.getSouth()); south < bounds.getNorth(); south += BLOCK_DEGREES) {
    for (let west = edge(Math.max(bounds.getWest(), -180)); west < east; west += BLOCK_DEGREES) {
      if (index.hasBlock(`${south}_${west}`)) loading.push(loadFile(`map/${south}_${west}`));
    }
  }
  const results = await Promise.allSettled(loading);
  return results.map((result) => result.value).filter(Boolean);
}

// Paints the exact borders over the rough ones. The outlines come cut into cells of one degree.
const DetailLayer = L.GridLayer.extend({
  createTile(coords, done) {
    const size = this.getTileSize();
    const canvas = el("canvas", {
      width: size.x * devicePixelRatio,
      height: size.y * devicePixelRatio,
    });
    const context = canvas.getContext("2d");
    context.scale(devicePixelRatio, devicePixelRatio);

    const crs = L.CRS.EPSG3857;
    const corner = coords.scaleBy(size);
    const bounds = L.latLngBounds(
      crs.pointToLatLng(corner, coords.z),
      crs.pointToLatLng(corner.add(size), coords.z),
    );
    const toPixel = (lat, lng) => crs.latLngToPoint(L.latLng(lat, lng), coords.z).subtract(corner);
    const surroundings = L.latLngBounds(bounds.getSouthWest(), bounds.getNorthEast());
    surroundings.extend([bounds.getSouth() - TOWN_REACH, bounds.getWest() - TOWN_REACH]);
    surroundings.extend([bounds.getNorth() + TOWN_REACH, bounds.getEast() + TOWN_REACH]);
    blocksWithin(surroundings).then((blocks) => {
      for (const { cells, steps } of blocks) {
        const visible = cells.filter(([lat, lng]) =>
          bounds.intersects([
            [lat, lng],
            [lat + 1, lng + 1],
          ]),
        );
        visible.forEach((cell) => paintCell(context, cell, steps, toPixel));
      }
      const towns = blocks
        .flatMap((block) => block.towns)
        .filter(([, lat, lng]) => surroundings.contains([lat, lng]));
      const colour = themeColour("town");
      context.globalCompositeOperation = "source-atop";
      towns.forEach((town) => shadeTown(context, town, toPixel, colour));
      done(null, canvas);
    });
    return canvas;
  },
});

function paintCell(context, [south, west, areas], steps, toPixel) {
  const topLeft = toPixel(south + 1, west).round();
  const size = toPixel(south, west + 1)
    .round()
    .subtract(topLeft);
  context.save();
  context.beginPath();
  context.rect(topLeft.x, topLeft.y, size.x, size.y);
  context.clip(); // an outline reaches past its cell, and its cut edge is no border
  context.fillStyle = themeColour("sea");
  context.fill();

  const outlines = areas.map((rings) =>
    outlineOf(rings, (x, y) => toPixel(south + y / steps, west + x / steps)),
  );
  context.fillStyle = themeColour("land");
  context.strokeStyle = themeColour("border");
  context.lineJoin = "round";
  outlines.forEach((outline) => context.fill(outline, "evenodd"));
  outlines.forEach((outline) => context.stroke(outline));
  context.restore();
}

// Shades the land around a town, as widely as its population suggests. It shows no real outline.
function shadeTown(context, [, lat, lng, population], toPixel, colour) {
  const km = Math.sqrt(population / PEOPLE_A_SQUARE_KM / Math.PI);
  const degrees = Math.min(km / 111, TOWN_REACH / 2);
  const { x, y } = toPixel(lat, lng);
  const radius = y - toPixel(lat + degrees, lng).y;
  if (radius < 2) return;
  const shade = context.createRadialGradient(x, y, radius / 3, x, y, radius);
  shade.addColorStop(0, `${colour}b0`);
  shade.addColorStop(1, `${colour}00`);
  context.fillStyle = shade;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

// A ring is a text of steps east and north, each from the point before.
function outlineOf(rings, toPixel) {
  const outline = new Path2D();
  for (const ring of rings) {
    const moves = ring.split(" ").map(Number);
    let [x, y] = [0, 0];
    for (let at = 0; at < moves.length; at += 2) {
      x += moves[at];
      y += moves[at + 1];
      const pixel = toPixel(x, y);
      if (at === 0) outline.moveTo(pixel.x, pixel.y);
      else outline.lineTo(pixel.x, pixel.y);
    }
  }
  return outline;
}

// Returns `[name, lat, lng, population]` for the towns in view, the largest first.
async function townsInView(map) {
  if (map.getZoom() < CITIES_FROM_ZOOM) return [];
  const bounds = map.getBounds();
  const lists = [await loadFile("map/cities").catch(() => [])];
  if (map.getZoom() >= DETAIL_FROM_ZOOM) {
    for (const block of await blocksWithin(bounds)) lists.push(block.towns);
  }
  const inView = lists.flat().filter(([, lat, lng]) => bounds.contains([lat, lng]));
  return inView.sort((one, other) => other[3] - one[3]);
}

// Names each town that has room beside the larger ones.
function drawTownNames(map, layer, towns) {
  layer.clearLayers();
  const taken = [];
  for (const [name, lat, lng, population] of towns) {
    if (taken.length >= MOST_TOWN_NAMES) break;
    const middle = map.latLngToContainerPoint([lat, lng]);
    const reach = L.point(name.length * 3.4 + 22, 20);
    const room = L.bounds(middle.subtract(reach), middle.add(reach));
    if (taken.some((other) => other.intersects(room))) continue;
    taken.push(room);
    const html = el("span", { "aria-hidden": "true" }, name);
    const icon = L.divIcon({
      className: population >= 100_000 ? "town large" : "town",
      html,
      iconSize: [0, 0],
    });
    L.marker([lat, lng], { icon, pane: "towns", interactive: false, keyboard: false }).addTo(layer);
  }
}
