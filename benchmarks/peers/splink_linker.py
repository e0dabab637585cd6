"""Splink on DuckDB: trains on a table of sites, scores its pairs and clusters them. It stores nothing."""

import logging
import sys

import splink.comparison_library as comparisons
from splink import DuckDBAPI, Linker, SettingsCreator, block_on

COLUMNS = ["id", "name", "operator", "code", "street", "town", "country", "lat", "lng", "mw"]
SETTINGS = SettingsCreator(
    link_type="dedupe_only",
    unique_id_column_name="id",
    comparisons=[
        comparisons.JaroWinklerAtThresholds("name"),
        comparisons.ExactMatch("operator"),
        comparisons.ExactMatch("code"),
        comparisons.LevenshteinAtThresholds("street"),
        comparisons.ExactMatch("town"),
        comparisons.DistanceInKMAtThresholds("lat", "lng", [0.1, 1]),
    ],
    blocking_rules_to_generate_predictions=[
        block_on("operator", "code"),
        block_on("operator", "town"),
        block_on("street", "town"),
        block_on("round(lat, 2)", "round(lng, 2)"),
    ],
)


def link(path):
    database = DuckDBAPI()
    table = database.register(database.duckdb_con.read_csv(path, header=True, names=COLUMNS))
    linker = Linker(table, SETTINGS, log_level=logging.ERROR)
    linker.training.estimate_u_using_random_sampling(max_pairs=1e6)
    linker.training.estimate_parameters_using_expectation_maximisation(block_on("street"))
    pairs = linker.inference.predict(threshold_match_probability=0.5)
    clusters = linker.clustering.cluster_pairwise_predictions_at_threshold(pairs, 0.95)
    print(len(clusters.as_duckdbpyrelation()))


if __name__ == "__main__":
    link(sys.argv[1])
