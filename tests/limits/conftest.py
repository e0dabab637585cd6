import json
import resource
import subprocess

import pytest

from tests.support.workspace import BIN

MEMORY_MAX = 3 * 2**30
CPU_SECONDS_MAX = 60


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_MAX, MEMORY_MAX))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS_MAX, CPU_SECONDS_MAX))


@pytest.fixture
def capped_run(workspace):
    """Runs a connector under caps on memory and time, and gives its report."""

    def run(id, expect=0, **env):
        options = {
            "cwd": workspace.folder,
            "env": workspace.env | {"DCI_WORKERS": ""} | env,
            "capture_output": True,
            "text": True,
        }
        done = subprocess.run([BIN / "dci", "run", id, "--json"], preexec_fn=cap, timeout=200, **options)
        assert done.returncode == expect and "Traceback" not in done.stderr, done.stdout[-3000:] + done.stderr[-5000:]
        return json.loads(done.stdout.split("\n")[-2])

    return run
