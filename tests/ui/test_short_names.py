"""Names where room is short."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blof.ui.names import fitted, width


@pytest.mark.parametrize(
    ("names", "ems", "shown"),
    [
        ("Mehmet Ali, Mehmet Can, Ay", 8, "Mehmet Ali, Mehmet Can, Ay"),
        ("Mehmet Ali, Mehmet Can", 4.5, "Mehmet A., Mehmet C."),
        ("Mehmet Ali, Mehmet Can", 3.6, "M. Ali, M. Can"),
        ("Mehmet, Mehmet Can", 3.6, "Mehmet, M. Can"),
        ("Mehmet Ali, Şükrü Çağlayan", 3.6, "Mehmet, Şükrü"),
        ("Muhammed, Ayşe", 3.6, "Muham…, Ayşe"),
        ("Abdurrahman, Abdurrahim", 3.6, "Abd…an, Abd…im"),
        ("Oyuncu 1, Oyuncu 2", 3.4, "Oyun…1, Oyun…2"),
    ],
)
def test_a_name_loses_no_more_than_it_must(names, ems, shown):
    assert ", ".join(fitted(tuple(names.split(", ")), ems)) == shown


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.text("amW 1漢", min_size=1, max_size=24).map(lambda name: " ".join(name.split()) or "a"),
        max_size=10,
        unique=True,
    ),
    st.floats(3, 10),
)
def test_any_names_fit_and_differ(names, ems):
    shown = fitted(tuple(names), ems)
    assert len(set(shown)) == len(names)
    assert all(width(name) <= ems for name in shown)
