import argparse
import sys

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.model.errors import DciError


class Command(DciCommand):
    """Apply matching.yaml, priorities and licences to the index, with no crawl

    Any run applies an edited matching.yaml too. Only this command takes an accepted licence back.
    """

    example = "dci policy"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument(
            "--force",
            action="store_true",
            help="apply it even if the index has a newer one, and lift restrictions that a colleague made",
        )

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.extract.loader import all_connectors
        from dci_scrapy.publish.rematch import OLDER_COPY, apply_policy, apply_terms
        from dci_scrapy.publish.upkeep import lift_restrictions

        assert self.settings
        if opts.force:
            lift_restrictions(self.settings)
        applied = apply_policy(self.settings, force=opts.force, exact_licenses=True)
        snapshots = [applied.snapshot]
        if not applied.refused:
            connectors, _ = all_connectors(self.settings["DCI_CONFIG_DIR"])
            snapshots.append(apply_terms(self.settings, [each.source for each in connectors.values()]))

        for issue in applied.issues:
            if issue.message != OLDER_COPY:
                print(f"warning: {issue.message}", file=sys.stderr)
        for snapshot in filter(None, snapshots):
            changes = "{added} entities added, {changed} changed, {merged} merged, {removed} removed"
            print(f"Snapshot {snapshot.id}: {changes.format(**snapshot.changes or {})}.")
        if applied.refused:
            raise DciError(OLDER_COPY)
        if not any(snapshots):
            print("The policy is in force, and changes no entity.")
