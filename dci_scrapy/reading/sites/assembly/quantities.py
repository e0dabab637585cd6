"""Scores a site's figures, and takes the best for each field, or abstains."""

from collections import defaultdict
from dataclasses import dataclass, replace

from dci_scrapy.model.record import Basis, Confidence, Record
from dci_scrapy.reading.scoring import STATED, Candidate, scorers
from dci_scrapy.reading.sites.checks import is_plausible
from dci_scrapy.reading.sites.figures import same_size
from dci_scrapy.reading.sites.measurements import POWER_FIELDS, Measurement

SQM_A_HECTARE = 10_000

_LATER = ("full_build", "planned", "under_construction", "potential")
_CLOSE = 0.1  # two different values whose weights differ by less than this are in dispute
_MOST_RIVALS = 60


@dataclass(eq=False)
class Weighed:
    """A measurement as a candidate for one site's field."""

    measurement: Measurement
    candidate: Candidate
    total: float = 0.0

    def weigh(self, *features: str) -> None:
        self.candidate.features += features
        scorer = scorers("site")["figure"]
        scorer.weigh(self.candidate)
        self.total = scorer.total(self.candidate.features)

    @property
    def is_stated(self) -> bool:
        return self.candidate.score >= STATED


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
    in_region = ["in_region"] if measurement.line.owner == measurement.owner else []
    return [name for name in measurement.features if name not in ("under_our_sites", "after_main")] + in_region


def set_figures(record: Record, measurements: list[Measurement]) -> tuple[list[Candidate], dict[str, Measurement]]:
    """Claim the best figure for each field. Return all the candidates, and the measurement behind each claim."""
    by_field: dict[str, list[Weighed]] = defaultdict(list)
    for measurement in measurements:
        if len(by_field[measurement.field]) < _MOST_RIVALS:
            by_field[measurement.field].append(_weighed(measurement, record.kind))
    vague = by_field["statedMw"]
    for name, rivals in by_field.items():
        _compare(rivals, [*rivals, *vague] if name in POWER_FIELDS else rivals)
    _discount_vague_power(by_field)
    chosen = {}
    for name, rivals in by_field.items():
        best = _best(rivals)
        if best:
            chosen[name] = best.measurement
            _claim(record, name, best.measurement)
    headline = next((name for name in POWER_FIELDS if name in chosen), None)
    if headline:
        related = [*by_field[headline], *(by_field["statedMw"] if headline != "statedMw" else ())]
        _set_stages(record, chosen[headline], related)
    return [rival.candidate for rivals in by_field.values() for rival in rivals], chosen


def _value(name: str, measurement: Measurement) -> float:
    value = measurement.figure.value
    if name == "siteAreaHa":
        return round(value / SQM_A_HECTARE, 3)
    return round(value, 1) if name.endswith("Sqm") else value


def _weighed(measurement: Measurement, kind: str) -> Weighed:
    name, figure = measurement.field, measurement.figure
    weighed = Weighed(measurement, Candidate(name, _value(name, measurement), measurement.quote))
    weighed.weigh(*_own_features(measurement))
    if not is_plausible(name, figure.value, kind, figure.unit):
        weighed.weigh("implausible")
    return weighed


def _compare(rivals: list[Weighed], same_measure: list[Weighed]) -> None:
    """Add the features that come from a field's other figures."""
    wholes = [other.measurement for other in same_measure if is_stated(other.measurement)]
    is_rest_unbuilt = all(whole.stage in ("full_build", "potential") for whole in wholes)
    standing = [rival for rival in rivals if rival.is_stated]
    has_live = any(rival.measurement.stage == "live" for rival in standing)
    has_unstaged = any(rival.measurement.stage is None for rival in standing)
    for rival in rivals:
        measurement = rival.measurement
        others = [other.measurement for other in standing if other.measurement.quote != measurement.quote]
        if any(same_size(measurement.figure, other.figure) for other in others):
            rival.weigh("repeated")
        if has_live and measurement.stage in _LATER:
            rival.weigh("beside_live_figure")
        if has_unstaged and measurement.stage == "live" and "set_out" not in measurement.features:
            rival.weigh("live_part")
        if "of_first_part" in measurement.features and is_rest_unbuilt:
            rival.weigh("all_there_is")


def _discount_vague_power(by_field: dict[str, list[Weighed]]) -> None:
    """Beside a figure of a known kind, a vague one is kept only if it is set out as a different fact."""
    known = [rival.measurement for name in POWER_FIELDS[:2] for rival in by_field[name] if rival.is_stated]
    if not known:
        return
    for rival in by_field["statedMw"]:
        vague = rival.measurement
        is_distinct = "set_out" in vague.features and vague.label == "some_power" and not vague.stage
        if not is_distinct or any(same_size(vague.figure, other.figure) for other in known):
            rival.weigh("explained")


def _best(rivals: list[Weighed]) -> Weighed | None:
    """The highest score, unless a different value comes as high. Of like areas, the metric one is the exact."""
    standing = sorted((rival for rival in rivals if rival.is_stated), key=lambda rival: -rival.total)
    if not standing:
        return None
    best = standing[0]
    alike = [rival for rival in standing if same_size(best.measurement.figure, rival.measurement.figure)]
    if any(best.total - rival.total < _CLOSE for rival in standing if rival not in alike):
        for rival in standing:
            rival.candidate.features.append("disputed")
            rival.candidate.score = min(rival.candidate.score, STATED - _CLOSE)
        return None
    return next((rival for rival in alike if rival.measurement.figure.unit in ("sqm", "ha")), best)


def _claim(record: Record, name: str, measurement: Measurement) -> None:
    is_set_out = "set_out" in measurement.features
    is_inferred = "kind_from_total" in measurement.features
    confidence: Confidence | None = None if is_set_out and not is_inferred else "moderate"
    basis: Basis = "inferred" if is_inferred else "stated"
    method = "reader:label" if is_set_out else "reader:prose"
    qualifier = measurement.figure.qualifier
    value = _value(name, measurement)
    record.set(name, value, method, measurement.quote, confidence=confidence, qualifier=qualifier, basis=basis)


def _set_stages(record: Record, headline: Measurement, rivals: list[Weighed]) -> None:
    """Say which stage the headline figure describes, and claim a larger later one and a smaller live one."""
    about_stage = ("explained", "disputed", "beside_live_figure", "live_part", "no_label", "only_its_stage", *_LATER)
    scorer = scorers("site")["figure"]
    own = []
    parts = []
    for rival in rivals:
        features = [name for name in rival.candidate.features if name not in about_stage]
        if "no_label" in rival.candidate.features:
            features.append("vague_label")
        if scorer.score(features) >= STATED:
            own.append(rival.measurement)
        elif "of_part" in features and scorer.score([name for name in features if name != "of_part"]) >= STATED:
            parts.append(rival.measurement)
    value = headline.figure.value
    same = [other for other in own if other.stage and same_size(other.figure, headline.figure)]
    for staged in [headline] if headline.stage else same[:1]:
        stage = "full_build" if staged.stage == "potential" else staged.stage
        record.set("capacityStage", stage, "reader:stage", staged.quote)
    later = [other for other in own if other.stage in _LATER and other.figure.value > value]
    live = [other for other in own + parts if other.stage == "live" and other.figure.value < value]
    for name, found in (("plannedPowerMw", later), ("liveCapacityMw", live)):
        if len({other.figure.value for other in found}) == 1:
            _claim(record, name, found[0])


def as_it_load(measurement: Measurement, feature: str, quote: str | None = None) -> Measurement:
    """The same figure, now known from elsewhere on the page to be IT load."""
    features = [name for name in measurement.features if name not in ("vague_label", "no_label")]
    features += ["telling_label", feature]
    return replace(measurement, field="itCapacityMw", features=features, quote=quote or measurement.quote)
