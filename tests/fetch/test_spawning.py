import fcntl

from dci_scrapy.crawl import spawning


def test_a_worker_starts_though_its_pipes_may_not_grow(monkeypatch):
    def refuse(*arguments):
        raise PermissionError

    monkeypatch.setattr(fcntl, "fcntl", refuse)
    worker = spawning.spawn()
    worker.communicate(b"", timeout=120)
    assert worker.returncode == 0
