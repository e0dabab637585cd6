import pytest

from tests.runs.conftest import _simulated, index  # noqa: F401
from tests.support.scripted_model import ScriptedModel


@pytest.fixture
def model(new_site):
    return ScriptedModel(new_site())


@pytest.fixture
def assisted(index, model):  # noqa: F811
    """An index whose runs have the scripted model."""
    index.settings.update(model.settings)
    yield index
    for name in model.settings:
        del index.settings[name]
