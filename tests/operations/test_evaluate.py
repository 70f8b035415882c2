"""Playing every secret, or a sample."""

import pytest

from pegwise import TooLarge, evaluate
from pegwise.limits import MIB, Limits


def test_a_sample_of_all_the_secrets_gives_the_exact_result():
    assert (
        evaluate("4x4", "knuth", sample=256, seed=3).histogram == evaluate("4x4", "knuth").histogram
    )


@pytest.mark.parametrize("strategy", ["consistent", "random", "knuth"])
def test_a_seed_repeats_a_run(strategy):
    first, second, other = (evaluate("4x5", strategy, sample=60, seed=s) for s in (5, 5, 6))
    assert first.histogram == second.histogram != other.histogram


@pytest.mark.parametrize(
    ("game", "limits", "instead"),
    [
        ("8x10", Limits(), "sample="),
        ("6x8", Limits(memory=20 * MIB), "sample="),
        ("20x15", Limits(), "sample="),
    ],
)
def test_work_that_cannot_fit_is_refused(game, limits, instead):
    with pytest.raises(TooLarge, match=instead):
        evaluate(game, "knuth", limits=limits)
