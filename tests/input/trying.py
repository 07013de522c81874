"""The settings and strategies that these tests share."""

from contextlib import suppress

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from airsim import BadInput
from tests.input.spoiling import ODD_TEXTS, spoilt_json, spoilt_text

# Every character, halves of letters included.
TEXTS = st.lists(st.sampled_from(ODD_TEXTS) | st.text(st.characters(), max_size=8)).map("".join)
NAMES = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=20)
RANDOMS = st.randoms(use_true_random=True)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def spoilt(*samples, is_json=False):
    return st.builds(spoilt_json if is_json else spoilt_text, st.sampled_from(samples), RANDOMS)


def as_files(texts):
    """Those texts as bytes, or any bytes at all."""
    encodings = st.sampled_from(["utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252"])
    files = st.builds(lambda text, code: text.encode(code, "replace"), texts, encodings)
    return st.one_of(files, files, files, st.binary())


def or_refused():
    """Any other error fails the test."""
    return suppress(BadInput)
