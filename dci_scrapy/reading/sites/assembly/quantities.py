"""Scores a site's figures, and takes the best for each field, or abstains."""

from dataclasses import dataclass, replace

from dci_scrapy.model.kinds.sites import HEADLINE_POWER
from dci_scrapy.model.record import Basis, Confidence, Record
from dci_scrapy.reading.scoring import STATED, Candidate, features_where, scorers
from dci_scrapy.reading.sites.checks import is_plausible
from dci_scrapy.reading.sites.figures import same_size
from dci_scrapy.reading.sites.lines import Zone
from dci_scrapy.reading.sites.measurements import Measurement

SQM_A_HECTARE = 10_000

_LATER = ("full_build", "planned", "under_construction", "potential")
_ABOUT_STAGE = (
    *_LATER, "explained", "disputed", "beside_live_figure", "live_part", "no_label", "only_its_stage",
)  # fmt: skip
_KNOWN_POWERS = ("itCapacityMw", "totalPowerMw")
_CLOSE = 0.1  # two different values whose weights differ by less than this are in dispute
_MOST_RIVALS = 60


@dataclass(eq=False)
class Weighed:
    """A measurement as a candidate for one site's field."""

    measurement: Measurement
    candidate: Candidate

    def weigh(self, *features: str) -> None:
        """Add features, and score the candidate anew."""
        self.candidate.features += features
        scorers("site")["figure"].weigh(self.candidate)


def is_stated(measurement: Measurement) -> bool:
    """Tell whether a figure would be published if it had no rival."""
    figure = measurement.figure
    if not is_plausible(measurement.field, figure.value, "campus", figure.unit):
        return False
    return scorers("site")["figure"].score(_own_features(measurement)) >= STATED


def _own_features(measurement: Measurement) -> list[str]:
    """In a site's own region, the heading above the region says nothing against a figure."""
    if not measurement.owner:
        return list(measurement.features)
    features = [name for name in measurement.features if name not in (Zone.SITES, Zone.ASIDE)]
    return features + features_where(in_region=measurement.line.owner == measurement.owner)


def set_figures(record: Record, measurements: list[Measurement]) -> tuple[list[Candidate], dict[str, Measurement]]:
    """Claim the best figure for each field. Return all candidates, and the measurement behind each claim."""
    by_field = _weigh_all(measurements, record.kind)
    candidates = []
    chosen = {}
    for name, rivals in by_field.items():
        candidates += [rival.candidate for rival in rivals]
        best = _best(rivals)
        if best:
            chosen[name] = best.measurement
            _claim(record, name, best.measurement)

    for name in HEADLINE_POWER:  # the most telling kind first
        if name in chosen:
            _set_stages(record, chosen[name], _with_vague(by_field, name))
            break
    return candidates, chosen


def _weigh_all(measurements: list[Measurement], kind: str) -> dict[str, list[Weighed]]:
    """Weigh each figure alone, and then against the others of its field."""
    by_field: dict[str, list[Weighed]] = {}
    for measurement in measurements:
        rivals = by_field.setdefault(measurement.field, [])
        if len(rivals) < _MOST_RIVALS:
            rivals.append(_weighed(measurement, kind))
    by_field.setdefault("statedMw", [])

    for name, rivals in by_field.items():
        _compare(rivals, _with_vague(by_field, name))
    _discount_vague_power(by_field)
    return by_field


def _with_vague(by_field: dict[str, list[Weighed]], name: str) -> list[Weighed]:
    """Return a field's figures. A power of no stated kind may be of either, so it goes with both."""
    if name in _KNOWN_POWERS:
        return by_field[name] + by_field["statedMw"]
    return by_field[name]


def _value(name: str, measurement: Measurement) -> float:
    value = measurement.figure.value
    if name == "siteAreaHa":
        return round(value / SQM_A_HECTARE, 3)
    return round(value, 1) if name.endswith("Sqm") else value


def _weighed(measurement: Measurement, kind: str) -> Weighed:
    name, figure = measurement.field, measurement.figure
    weighed = Weighed(measurement, Candidate(name, _value(name, measurement), measurement.quote))
    is_possible = is_plausible(name, figure.value, kind, figure.unit)
    weighed.weigh(*_own_features(measurement), *features_where(implausible=not is_possible))
    return weighed


def _standing(rivals: list[Weighed]) -> list[Measurement]:
    return [rival.measurement for rival in rivals if rival.candidate.is_stated]


def _compare(rivals: list[Weighed], same_measure: list[Weighed]) -> None:
    """Add the features that come from a field's other figures."""
    whole_stages = {other.measurement.stage for other in same_measure if is_stated(other.measurement)}
    is_rest_unbuilt = whole_stages <= {"full_build", "potential"}
    standing = _standing(rivals)
    stages = {other.stage for other in standing}

    for rival in rivals:
        own = rival.measurement
        elsewhere = [other.figure for other in standing if other.quote != own.quote]
        is_live_in_prose = own.stage == "live" and not own.has("set_out")
        features = features_where(
            repeated=any(same_size(own.figure, other) for other in elsewhere),
            beside_live_figure="live" in stages and own.stage in _LATER,
            live_part=None in stages and is_live_in_prose,
            all_there_is=is_rest_unbuilt and own.has("of_first_part"),
        )
        if features:
            rival.weigh(*features)


def _discount_vague_power(by_field: dict[str, list[Weighed]]) -> None:
    """Beside a figure of a known kind, a vague one is kept only if set out as a different fact."""
    known = []
    for name in _KNOWN_POWERS:
        known += _standing(by_field.get(name, []))
    if not known:
        return

    for rival in by_field["statedMw"]:
        vague = rival.measurement
        is_own_fact = vague.has("set_out") and vague.label == "some_power" and not vague.stage
        is_repeated = any(same_size(vague.figure, other.figure) for other in known)
        if is_repeated or not is_own_fact:
            rival.weigh("explained")


def _best(rivals: list[Weighed]) -> Weighed | None:
    """Return the one with the highest score, unless a different value comes as high."""
    standing = [rival for rival in rivals if rival.candidate.is_stated]
    if not standing:
        return None
    standing.sort(key=lambda rival: -rival.candidate.total)
    best = standing[0]

    alike = []
    for rival in standing:
        if same_size(best.measurement.figure, rival.measurement.figure):
            alike.append(rival)
        elif best.candidate.total - rival.candidate.total < _CLOSE:
            _mark_disputed(standing)
            return None

    # Of like areas, the metric one is the exact.
    return next((rival for rival in alike if rival.measurement.figure.unit in ("sqm", "ha")), best)


def _mark_disputed(rivals: list[Weighed]) -> None:
    """Lower each score to that of a suggestion."""
    for rival in rivals:
        rival.candidate.features.append("disputed")
        rival.candidate.score = min(rival.candidate.score, STATED - _CLOSE)


def _claim(record: Record, name: str, measurement: Measurement) -> None:
    method = "reader:label"
    confidence: Confidence | None = None
    basis: Basis = "stated"
    if not measurement.has("set_out"):
        method, confidence = "reader:prose", "moderate"
    if measurement.has("kind_from_total"):
        basis, confidence = "inferred", "moderate"
    record.set(
        name,
        _value(name, measurement),
        method,
        measurement.quote,
        confidence=confidence,
        qualifier=measurement.figure.qualifier,
        basis=basis,
    )


def _set_stages(record: Record, headline: Measurement, rivals: list[Weighed]) -> None:
    """Say which stage the headline figure describes. Claim a larger later one and a smaller live one."""
    own = [rival.measurement for rival in rivals if _stands_but_for_stage(rival)]
    with_parts = own + [rival.measurement for rival in rivals if _stands_but_for_stage(rival, "of_part")]

    for staged in [headline, *own]:
        if staged.stage and same_size(staged.figure, headline.figure):
            stage = "full_build" if staged.stage == "potential" else staged.stage
            record.set("capacityStage", stage, "reader:stage", staged.quote)
            break

    value = headline.figure.value
    later = [other for other in own if other.stage in _LATER and other.figure.value > value]
    live = [other for other in with_parts if other.stage == "live" and other.figure.value < value]
    _claim_if_agreed(record, "plannedPowerMw", later)
    _claim_if_agreed(record, "liveCapacityMw", live)


def _stands_but_for_stage(rival: Weighed, *ignored: str) -> bool:
    """Tell whether a figure would be stated, were it not of another stage than the headline figure."""
    features = [name for name in rival.candidate.features if name not in (*_ABOUT_STAGE, *ignored)]
    if rival.candidate.has("no_label"):  # its stage is label enough
        features.append("vague_label")
    return scorers("site")["figure"].score(features) >= STATED


def _claim_if_agreed(record: Record, name: str, found: list[Measurement]) -> None:
    if len({measurement.figure.value for measurement in found}) == 1:
        _claim(record, name, found[0])


def as_it_load(measurement: Measurement, feature: str, quote: str | None = None) -> Measurement:
    """The same figure, now known from elsewhere on the page to be IT load."""
    features = [name for name in measurement.features if name not in ("vague_label", "no_label")]
    features += ["telling_label", feature]
    return replace(measurement, field="itCapacityMw", features=features, quote=quote or measurement.quote)
