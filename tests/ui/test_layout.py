from itertools import combinations

import pytest

from blof.ui.layout import PLACES, Size, pads, usual_places

SIZES = [Size(1180, 820), Size(820, 1180), Size(960, 600), Size(1366, 1024)]


def overlap(a, b):
    one, two = a.bounds, b.bounds
    return all(min(one[n + 2], two[n + 2]) - max(one[n], two[n]) > 0.01 for n in (0, 1))


@pytest.mark.parametrize("size", SIZES)
def test_pads_in_any_places_stay_on_screen_and_apart(size):
    for seats in range(2, PLACES + 1):
        for places in combinations(range(PLACES), seats):
            boxes, middle = pads(size, places, 156, 470)
            assert not any(overlap(*pair) for pair in combinations([*boxes, middle], 2)), places
            for left, top, right, bottom in (box.bounds for box in boxes):
                assert 0 <= left < right <= size.width
                assert 0 <= top < bottom <= size.height


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seats", range(2, PLACES + 1))
def test_the_usual_places_go_clockwise_from_the_bottom(size, seats):
    places = usual_places(seats, range(seats), size)
    assert (places[0] // 2, places, len(places)) == (0, sorted(set(places)), seats)


def test_bots_share_an_edge_before_people_do():
    assert usual_places(5, (0, 1, 2), SIZES[0]) == [2, 4, 6, 0, 1]
    assert usual_places(4, (2, 3), SIZES[0]) == [4, 6, 0, 2]
