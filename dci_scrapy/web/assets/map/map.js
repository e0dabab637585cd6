// The map of what fits the filters. Moving it sets the filter `bbox`, which the rest then follows.
"use strict";

const WORLD_BOUNDS = [
  [-42, -128],
  [64, 158],
];
const WHOLE_WORLD_ZOOM = 2; // at this zoom or less, the map filters nothing

// Makes a map with its base and its scale, in an element that is on the page.
function newMap(element, options = {}) {
  const map = L.map(element, {
    preferCanvas: true,
    minZoom: 0,
    maxZoom: CLOSEST_ZOOM,
    zoomSnap: 0.25,
    maxBounds: [
      [-80, -230],
      [86, 230],
    ],
    fadeAnimation: false,
    scrollWheelZoom: false,
    dragging: !L.Browser.mobile,
    ...options,
  });
  map.attributionControl.setPrefix("Leaflet · Natural Earth · US Census · GeoNames (CC BY)");
  L.control.scale({ imperial: false, position: "topright" }).addTo(map);
  addBasemap(map);
  // Until the map is chosen, the wheel and a finger scroll the page.
  map.on("focus click", () =>
    [map.scrollWheelZoom, map.dragging].forEach((handler) => handler.enable()),
  );
  map.on("blur", () => map.scrollWheelZoom.disable());
  return map;
}

class SiteMap {
  constructor() {
    this.canvas = el("div.map", {
      id: "map",
      role: "group",
      "aria-label": "Map. Arrow keys move it; plus and minus zoom.",
    });
    this.follow = el("input", {
      type: "checkbox",
      id: "follow",
      onchange: () => this.writeAddress(),
    });
    this.streets = el("input", { type: "checkbox", id: "tiles" });
    this.streets.addEventListener("change", () =>
      go({ tiles: this.streets.checked ? "on" : null }, { replace: true }),
    );
    this.note = el("span.muted", { id: "map-note" });
    const legend = el(
      "span.legend",
      el("span", el("i.marker"), "Site"),
      el("span", el("i.marker.project"), "Project"),
      el("span", el("i.marker.hollow"), "No pin: its town or county"),
    );
    const options = [
      el("label", this.follow, "Follow the map"),
      DATA.tiles && el("label", this.streets, "Streets"),
    ];
    const skip = el("button.skip", { onclick: () => this.follow.focus() }, "Skip the map");
    this.element = el(
      "section.card.flush.map-card",
      skip,
      this.canvas,
      el("div.map-bar", legend, this.note, options),
    );
  }

  // Draws the points of a view. The element must be on the page by now.
  show(view, points, note) {
    this.isPlacing = true;
    if (!this.map) this.start();
    this.map.invalidateSize({ pan: false });
    this.note.textContent = note;
    this.follow.checked = view.options.follow !== "off";
    this.showStreets(view.options.tiles === "on");

    const hasNewPoints = points !== this.points;
    if (hasNewPoints) this.markers.setPoints(points);
    this.points = points;
    const position = view.options.map ?? view.filters.bbox?.[0];
    if (position !== this.position || (hasNewPoints && !position)) this.moveTo(view, points);
    this.position = position;
    this.markers.draw();
    this.isPlacing = false;
  }

  start() {
    this.map = newMap(this.canvas, { trackResize: false });
    this.map.createPane("streets").classList.add("streets");
    this.map.setView([20, 0], 1);
    this.markers = new Markers(this.map);
    this.map.on("moveend", () => {
      if (!this.isPlacing && this.positionInWords() !== this.lastPosition) this.writeAddress();
    });
    new ResizeObserver(() => this.resize()).observe(this.canvas);
  }

  // A change of the window's size is no move by the reader, so it sets no filter.
  resize() {
    if (!this.canvas.isConnected) return;
    this.isPlacing = true;
    this.map.invalidateSize({ animate: false });
    this.isPlacing = false;
  }

  moveTo(view, points) {
    const still = { animate: false };
    const [lat, lng, zoom] = (view.options.map ?? "").split(",").map(Number);
    if ([lat, lng, zoom].every(Number.isFinite)) {
      this.map.setView([lat, lng], zoom, still);
    } else if (view.filters.bbox) {
      const [west, south, east, north] = view.filters.bbox[0].split(",").map(Number);
      this.map.fitBounds(
        [
          [south, west],
          [north, east],
        ],
        still,
      );
    } else if (points.length) {
      const bounds = L.latLngBounds(
        points.map(([, , , pointLat, pointLng]) => [pointLat, pointLng]),
      );
      this.map.fitBounds(bounds, {
        ...still,
        maxZoom: points.length > 1 ? 14 : 11,
        padding: [30, 30],
      });
    } else {
      this.map.fitBounds(WORLD_BOUNDS, still);
    }
    this.lastPosition = this.positionInWords();
  }

  // Gives as many decimals as the zoom can show.
  positionInWords() {
    const { lat, lng } = this.map.getCenter();
    const digits = Math.max(Math.round(this.map.getZoom() / 3.3) - 1, 0);
    return [lat.toFixed(digits + 1), lng.toFixed(digits + 1), this.map.getZoom()].join();
  }

  writeAddress() {
    const filters = this.follow.checked && this.map.getZoom() > WHOLE_WORLD_ZOOM;
    const bbox = edgesOf(this.map.getBounds()).map((edge) => Number(edge.toFixed(4)));
    const hasMovedBefore = Boolean(currentView().options.map);
    this.position = this.lastPosition = this.positionInWords();
    const follow = this.follow.checked ? null : "off";
    go(
      { map: this.position, bbox: filters ? bbox.join() : null, follow, page: null },
      { replace: hasMovedBefore },
    );
  }

  showStreets(isOn) {
    if (!DATA.tiles) return;
    const attribution = el("span", DATA.tiles.credit).innerHTML; // Leaflet takes markup
    this.tiles ??= L.tileLayer(DATA.tiles.url, { pane: "streets", attribution });
    this.streets.checked = isOn;
    if (isOn) this.tiles.addTo(this.map);
    else this.tiles.remove();
  }
}
