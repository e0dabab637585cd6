import argparse

from dci_scrapy.cli.command import DciCommand


class Command(DciCommand):
    """Crawl a few fictional sites on loopback, to see DCI at work

    It needs no network. Everything goes into DCI_DATA_DIR/demo, which is made afresh: your own index is not touched.
    """

    example = "dci demo"
    updates_index_first = False

    def execute(self, opts: argparse.Namespace) -> None:
        from dci_scrapy.cli.demo_tour import run_demo

        run_demo(self.dci.settings)
