import pytest

from airsim import Referee


@pytest.fixture
def referee():
    return Referee()
