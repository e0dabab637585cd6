// The markers in view. Each is a button, so the keyboard reaches it.
"use strict";

const CLOSEST_ZOOM = 17;
const SINGLE_SITES_FROM_ZOOM = 11; // from here on, only markers that would overlap are joined
const FEW_POINTS = 150;
const MOST_LISTED = 200; // of the entities at one spot

class Markers {
  constructor(map) {
    this.map = map;
    this.shown = new Map(); // key → marker
    this.setPoints([]);
    map.on("moveend", () => this.draw());
  }

  // Takes `[id, kind, name, lat, lng, around]` for each entity. One with `around` has no pin.
  setPoints(points) {
    this.features = points.map(([id, kind, name, lat, lng, around]) => ({
      type: "Feature",
      properties: { id, kind, name, around },
      geometry: { type: "Point", coordinates: [lng, lat] },
    }));
    this.clusterings = {};
    this.shown.forEach((marker) => marker.remove());
    this.shown.clear();
    this.map.closePopup();
  }

  clustering() {
    const isClose = this.map.getZoom() >= SINGLE_SITES_FROM_ZOOM;
    let radius = this.features.length > FEW_POINTS ? 31 : 18;
    if (isClose) radius = 9;
    this.clusterings[radius] ??= new Supercluster({
      radius,
      extent: 256,
      minZoom: isClose ? SINGLE_SITES_FROM_ZOOM : 0,
      maxZoom: isClose ? CLOSEST_ZOOM : SINGLE_SITES_FROM_ZOOM,
      map: ({ around }) => ({ hasPin: !around }),
      reduce: (cluster, { hasPin }) => (cluster.hasPin ||= hasPin),
    }).load(this.features);
    return this.clusterings[radius];
  }

  // Adds the markers that came into view, and removes those that left it.
  draw() {
    const hadFocus = this.map.getContainer().contains(document.activeElement);
    const zoom = Math.floor(this.map.getZoom() + 0.25);
    const clustering = this.clustering();
    const wanted = new Map();
    for (const feature of clustering.getClusters(edgesOf(this.map.getBounds()), zoom)) {
      const { id, cluster_id: clusterId } = feature.properties;
      const key = id ?? `${zoom} ${clusterId}`;
      wanted.set(key, this.shown.get(key) ?? this.markerOf(feature, clustering));
    }
    for (const [key, marker] of this.shown) {
      if (!wanted.has(key)) marker.remove();
    }
    this.shown = wanted;
    if (hadFocus && document.activeElement === document.body)
      this.map.getContainer().focus({ preventScroll: true });
  }

  markerOf({ geometry, properties }, clustering) {
    const [lng, lat] = geometry.coordinates;
    const count = properties.point_count;
    const size = count ? Math.round(17 + 5 * Math.log10(count)) : 14;
    let button;
    if (count) {
      const onclick = () => this.openCluster(clustering, properties.cluster_id, [lat, lng]);
      const name = `${shortNumber(count)} entries${properties.hasPin ? "" : " with no stated pin"}`;
      button = el("button.marker.cluster", { onclick, "aria-label": name }, shortNumber(count));
      button.classList.toggle("hollow", !properties.hasPin);
    } else {
      const { id, kind, name, around } = properties;
      const words = around ? `${name} (no pin; somewhere in ${around})` : name;
      const attributes = { "aria-label": words, "data-entity": id, "data-focus": `marker ${id}` };
      button = el(`button.marker.${kind}`, attributes, el("span.tip", words));
      button.classList.toggle("hollow", Boolean(around));
    }
    const icon = L.divIcon({ className: "", iconSize: [size, size], html: button });
    return L.marker([lat, lng], { icon, keyboard: false, riseOnHover: true }).addTo(this.map);
  }

  // Zooms in on a cluster, or lists its entities if they share one spot.
  openCluster(clustering, clusterId, position) {
    const leaves = clustering.getLeaves(clusterId, Infinity);
    const bounds = L.latLngBounds(leaves.map(({ geometry }) => geometry.coordinates.toReversed()));
    const isOneSpot = bounds.getNorthEast().equals(bounds.getSouthWest(), 0.00005);
    if (!isOneSpot && this.map.getZoom() < CLOSEST_ZOOM) {
      const fitting = this.map.getBoundsZoom(bounds, false, [80, 80]);
      const zoom = Math.max(Math.min(fitting, this.map.getZoom() + 5), this.map.getZoom() + 1);
      this.map.setView(bounds.getCenter(), zoom);
      return;
    }
    const links = leaves
      .slice(0, MOST_LISTED)
      .map(({ properties }) => el("li", entityLink(properties)));
    const { around } = leaves[0].properties;
    const heading = leaves.every((leaf) => leaf.properties.around)
      ? `No pin; somewhere in ${around}`
      : "At this spot";
    const content = el("div", el("b", heading), el("ul.plain", links));
    const restoreFocus = rememberFocus(this.map.getContainer());
    const popup = L.popup({ maxHeight: 200, minWidth: 200, autoPan: false })
      .setLatLng(position)
      .setContent(content);
    popup.on("remove", restoreFocus).openOn(this.map);
    content.addEventListener("keydown", (event) => event.key === "Escape" && this.map.closePopup());
    content.querySelector("a").focus({ preventScroll: true });
  }
}

// Returns west, south, east and north, within the world's own edges.
function edgesOf(bounds) {
  return [
    Math.max(bounds.getWest(), -180),
    bounds.getSouth(),
    Math.min(bounds.getEast(), 180),
    bounds.getNorth(),
  ];
}
