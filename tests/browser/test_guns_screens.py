"""The audit of screens, on the crowded tables and the rooms of Ca$h 'n Guns."""

import pytest

from browser.guns_gallery import crowded_frames, room_frames
from browser.test_every_screen import SMALLEST_FLAT, audit, page  # noqa: F401
from tablet import PHONE

# The proportions of a 7 in the lettering of the counter and the totals, and in the display font.
SEVENS = """() => Promise.all(["Comic", "Display"].map(async (family) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.font = `400px ${family}`;
  await document.fonts.load(pen.font, "7");
  const ink = pen.measureText("7");
  return (ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight) / ink.actualBoundingBoxAscent;
}))"""


def test_eight_people_with_ten_stacks_on_the_smallest_flat_table(audit):  # noqa: F811
    audit(crowded_frames(SMALLEST_FLAT, "tr"), SMALLEST_FLAT, with_axe=False)


@pytest.mark.parametrize(("draw", "size"), [("quick", PHONE), ("covered", PHONE[::-1])])
def test_a_room(audit, draw, size):  # noqa: F811
    frames = room_frames(draw, size, "tr")
    audit([frame for frame in frames if "fuse" in frame.markup], size, False)


def test_the_comic_lettering_has_the_plain_seven_and_not_its_own_which_reads_as_one(page):  # noqa: F811
    comic, plain = page.evaluate(SEVENS)
    assert comic == pytest.approx(plain, rel=0.05)
