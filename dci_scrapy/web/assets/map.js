// The world map: country outlines with no tiles, and clustered markers for the part that is in view.
"use strict";

DCI.makeMap = () => {
  const MAX_ZOOM = 9; // outlines say nothing closer than this, so a cluster that remains opens as a list
  const LISTED = 200;
  const WORLD_VIEW = [[-42, -130], [66, 165]];
  const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;

  const map = L.map("map", {
    preferCanvas: true, minZoom: 0, maxZoom: MAX_ZOOM, zoomSnap: 0.25, scrollWheelZoom: false,
    maxBounds: [[-75, -220], [85, 220]], dragging: !L.Browser.mobile,
  });
  map.attributionControl.setPrefix("Leaflet · Natural Earth");
  map.fitBounds(WORLD_VIEW);
  // Until the map is chosen, the wheel and a finger scroll the page.
  map.on("focus click", () => [map.scrollWheelZoom, map.dragging].forEach((handler) => handler.enable()));
  map.on("blur", () => map.scrollWheelZoom.disable());

  // A ring that crosses the 180th meridian would be drawn across the whole map.
  function unwrap(ring) {
    if (!ring.some(([lng], at) => at && Math.abs(lng - ring[at - 1][0]) > 180)) return;
    ring.forEach((point) => (point[0] += point[0] < 0 ? 360 : 0));
  }
  const countries = topojson.feature(WORLD, WORLD.objects.countries);
  for (const { geometry } of countries.features) {
    geometry?.coordinates.flat(geometry.type === "MultiPolygon" ? 1 : 0).forEach(unwrap);
  }
  const landStyle = () => ({ fillColor: colour("land"), fillOpacity: 1, color: colour("border"), weight: 0.6 });
  const land = L.geoJSON(countries, { style: landStyle(), interactive: false }).addTo(map);
  onThemeChange(() => land.setStyle(landStyle()));

  const markers = L.layerGroup().addTo(map);
  let clusters = null;

  // Many sources give no coordinates. Such a site is drawn hollow, at the centre of its market.
  function pointsOf(entity) {
    const pinned = entity.lat !== null;
    const [lat, lng] = pinned ? [entity.lat, entity.lng] : (DCI.data.centres[entity.market] ?? []);
    if (lat === undefined) return [];
    return [{ type: "Feature", properties: { entity, pinned }, geometry: { type: "Point", coordinates: [lng, lat] } }];
  }

  function marker([lng, lat], className, size, words = "") {
    const icon = L.divIcon({ className: `marker ${className}`, iconSize: [size, size], html: el("span", words) });
    return L.marker([lat, lng], { icon, keyboard: false }).addTo(markers);
  }

  function openCluster(id, position) {
    const zoom = clusters.getClusterExpansionZoom(id);
    if (zoom <= MAX_ZOOM) return map.setView(position, Math.min(Math.max(zoom, map.getZoom() + 1.5), MAX_ZOOM));
    const links = clusters.getLeaves(id, LISTED).map(({ properties }) => entityLink(properties.entity));
    L.popup({ maxHeight: 180, minWidth: 180 }).setLatLng(position).setContent(el("div", links)).openOn(map);
  }

  function draw() {
    markers.clearLayers();
    const view = map.getBounds().pad(0.15);
    const box = [Math.max(view.getWest(), -180), view.getSouth(), Math.min(view.getEast(), 180), view.getNorth()];
    for (const { geometry, properties } of clusters?.getClusters(box, Math.floor(map.getZoom())) ?? []) {
      const { entity, pinned, point_count: count, cluster_id: id } = properties;
      const rough = pinned ? "" : "rough";
      if (entity) {
        marker(geometry.coordinates, `${entity.kind} ${rough}`, 14)
          .bindTooltip(() => el("span", entity.name, rough && ` (somewhere in ${entity.market})`), { direction: "top", offset: [0, -8] })
          .on("click", () => DCI.openEntity(entity.id));
      } else {
        marker(geometry.coordinates, `cluster ${rough}`, 18 + 5 * Math.log10(count), compact(count))
          .on("click", ({ latlng }) => openCluster(id, latlng));
      }
    }
  }
  map.on("moveend", draw);

  return {
    resize: () => map.invalidateSize(),
    // Returns how many of the entities have a place on the map.
    show(entities, { zoomToThem }) {
      const points = entities.flatMap(pointsOf);
      clusters = new Supercluster({
        radius: points.length > 200 ? 36 : 16, extent: 256, maxZoom: MAX_ZOOM,
        map: ({ pinned }) => ({ pinned }),
        reduce: (cluster, { pinned }) => (cluster.pinned ||= pinned),
      }).load(points);
      map.closePopup();
      const framed = zoomToThem && points.length;
      const bounds = framed ? points.map(({ geometry: { coordinates: [lng, lat] } }) => [lat, lng]) : WORLD_VIEW;
      map.fitBounds(bounds, { maxZoom: 6, padding: framed ? [40, 40] : [0, 0], animate: false });
      draw();
      return points.length;
    },
  };
};
