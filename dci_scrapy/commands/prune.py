import argparse
from dataclasses import asdict

from dci_scrapy.cli.command import DciCommand
from dci_scrapy.model.errors import ConfigError, DciError

DAYS_MAX = 36500


class Command(DciCommand):
    """Delete old snapshots, runs and archived bodies

    Whatever the published index, a pinned snapshot, a held run or a running run needs is kept. The
    one exception is the body of a third-party article, which goes after 90 days; its claims and
    their quotes stay. It refuses if another database, such as a copy, has run on this archive.
    """

    example = "dci prune --days 180 --dry-run"

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        add = parser.add_argument
        add("--days", type=int, default=365, metavar="N", help="keep this much history (default: 365)")
        add("--article-days", type=int, default=90, metavar="N", help="keep news articles this long (default: 90)")
        add("--all-orphans", action="store_true", help="delete unknown bodies even if they are most of the archive")
        add("--take-over", action="store_true", help="after a restore: no other database needs this archive")
        add("--dry-run", action="store_true", help="say what would go, and delete nothing")
        add("--json", action="store_true", help="print the counts as a line of JSON")

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.views.terminal import console, print_json_lines, table
        from dci_scrapy.ops.pruning import PruneOptions, prune

        for days in (opts.days, opts.article_days):
            if not 0 <= days <= DAYS_MAX:
                raise ConfigError(f"--days and --article-days must be from 0 to {DAYS_MAX}")
        options = PruneOptions(opts.days, opts.article_days, opts.dry_run, opts.all_orphans, opts.take_over)
        pruned = prune(self.dci.settings, options)
        if opts.json:
            print_json_lines([asdict(pruned) | {"dryRun": opts.dry_run}])
        else:
            heading = "Would be deleted" if opts.dry_run else "Deleted"
            rows = [
                ("Snapshots", pruned.snapshots),
                ("Runs", pruned.runs),
                (f"Articles older than {opts.article_days} days", pruned.articles),
                ("Bodies that nothing needs now", pruned.bodies),
                ("Bodies that no run recorded", pruned.orphans),
                ("Megabytes of archive", round(pruned.bytes / 1e6, 1)),
            ]
            console().print(table([heading, "Count"], rows))
        if pruned.strangers:
            raise DciError(
                f"Most of the archive, {pruned.strangers} bodies, is unknown to this database, and "
                "was left alone. If no other index uses this archive, add --all-orphans."
            )
