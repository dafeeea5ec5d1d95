import numpy as np
import pytest

from qabot.arrays import unit
from qabot.gaps.grouping import group


@pytest.mark.parametrize("at_once", [1, 7, 1000])
def test_the_groups_are_found_however_many_rows_are_linked_at_a_time(at_once):
    chance = np.random.default_rng(0)
    labels = chance.permutation(np.repeat(range(8), [1, 1, 2, 3, 5, 8, 13, 21]))
    vectors = unit(np.eye(64)[labels] + chance.normal(0, 0.04, (len(labels), 64)))
    wanted = sorted(np.flatnonzero(labels == label).tolist() for label in range(8))
    assert group(vectors, 0.5, at_once) == wanted


def test_no_rows_and_equal_rows():
    assert group(np.empty((0, 4)), 0.5) == []
    assert group(unit(np.ones((3, 7))), 0.99) == [[0, 1, 2]]
