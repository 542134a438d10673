from hypothesis import given
from hypothesis import strategies as st

from frix_collection.core.cell_set import CellSet

WIDTH, HEIGHT = 70, 40
cell = st.tuples(st.integers(0, WIDTH - 1), st.integers(0, HEIGHT - 1))
cells = st.frozensets(cell, max_size=12)


def of(some):
    return CellSet.of(some, WIDTH, HEIGHT)


@given(cells, cells, st.tuples(st.integers(-300, 300), st.integers(-300, 300)))
def test_it_behaves_as_a_frozenset_does(some, others, anywhere):
    assert (of(some), len(of(some))) == (some, len(some))
    assert (anywhere in of(some)) == (anywhere in some)
    assert of(some).toggled(*others) == some ^ others
    assert hash(of(some).toggled(*others)) == hash(of(some ^ others))
    assert of(some).meets(of(others)) == bool(some & others)
    assert of(some).covers(of(others)) == (some >= others)
    assert of(some | others).covers(of(others))
