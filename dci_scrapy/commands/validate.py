import argparse
import sys

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.model.errors import ConfigError


class Command(DciCommand):
    """Check connector files

    Names the file, line and field of each mistake, and exits 2 if there is any. With no connector named, it checks
    them all, and matching.yaml.
    """

    example = "dci validate config/connectors/acme.yaml"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("connectors", nargs="*", metavar="connector", help="an id, or the path of a YAML file")

    def execute(self, opts: argparse.Namespace) -> int:
        from dci_scrapy.config.matching_file import load_policy
        from dci_scrapy.extract.loader import check_connectors
        from dci_scrapy.extract.registry import registry

        assert self.settings is not None
        connectors, errors = check_connectors(opts.connectors, self.settings["DCI_CONFIG_DIR"])
        try:
            if not opts.connectors:
                load_policy(self.settings["DCI_CONFIG_DIR"])
        except ConfigError as error:
            errors.append(error)
        for group, why in registry().broken.items():
            print(f"warning: the parser group {group} did not load: {why}", file=sys.stderr)
        for refusal in errors:
            print(refusal, file=sys.stderr)
        names = (
            ", ".join(connector.id for connector in connectors) if opts.connectors else f"{len(connectors)} connectors"
        )
        print(f"Valid: {names or 'none'}." + (f" Files with errors: {len(errors)}." if errors else ""))
        return 2 if errors else 0
