"""What holds for every film."""

from xml.etree.ElementTree import tostring

import pytest

from aoc_helpers._films.film import Film, Label, only_first, stops
from slow_to_fast.drawing.shapes import text
from tests.filmed import frames, midway, read, svg_of
from tests.gallery import ARGUMENTS, draw

each_film = pytest.mark.parametrize(
    "name", [name for name in ARGUMENTS if ".diagrams." in name]
)


def seen(mark):
    return [mark.words, *mark.at, *(part for child in mark.inside for part in seen(child))]


@each_film
def test_a_film_is_the_same_every_time_and_needs_nothing_outside_itself(name):
    assert draw(name)._repr_mimebundle_() == draw(name)._repr_mimebundle_()
    markup = tostring(svg_of(draw(name)), encoding="unicode")
    assert not [word for word in (" id=", "href", "url(", "script") if word in markup]


@each_film
def test_a_film_is_described_and_every_step_has_a_caption_that_fits(name):
    film = draw(name)
    root = svg_of(film)
    assert root.get("aria-label") == film._repr_mimebundle_()["text/plain"] == film.description
    for step in film.steps:
        (caption,) = read(root[2], step.rests + 0.05).inside
        assert " ".join(row.words for row in caption.inside) == step.caption.strip()
        assert len(caption.inside) <= 3


@each_film
def test_a_films_times_are_ones_that_a_browser_accepts(name):
    animations = [e for e in svg_of(draw(name)).iter() if "animate" in e.tag]
    assert animations
    for animation in animations:
        times = [float(time) for time in animation.get("keyTimes").split(";")]
        assert (times[0], times[-1], times) == (0, 1, sorted(times))
        assert len(times) == len(animation.get("values").split(";"))


@each_film
def test_things_travel_and_the_still_is_the_last_frame(name):
    film = draw(name)
    shown = frames(film)
    assert any(shown[n - 1] != midway(film, n) != shown[n] for n in range(1, len(shown)))
    assert seen(read(svg_of(film)[3][0])) == pytest.approx(seen(shown[-1].inside[0]), abs=0.5)


def test_shapes_appear_change_and_disappear_at_the_moments_that_they_are_given():
    film = Film("", "", 50)
    label = Label(film, (0, 0))
    reading = film.add(text((0, 0), "r"))
    film.step("The opening frame.")
    label.say("a")
    film.step("Everything happens.")
    label.say("b", when=0.4)
    film.hide_while_moving(reading)
    film.hide(film.show(text((0, 0), "s"), when=0.2), when=0.6)
    film.fade_in(text((0, 0), "f"))
    during = [midway(film, 1, share).words for share in (0.1, 0.3, 0.5, 0.65, 0.8)]
    assert during == ["a", "as", "bs", "b", "bf"]
    assert [frame.words for frame in frames(film)] == ["ar", "brf"]


def test_a_caption_mentions_thinning_only_when_something_is_left_out():
    assert only_first("abc", 3, "letters") == ""
    assert only_first("abcd", 3, "letters") == " Thinned to the first 3 of 4 letters."


def test_a_long_run_is_thinned_but_keeps_its_beginning_and_end():
    assert stops(5, singly=3, strides=2) == [1, 2, 3, 4, 5]
    assert stops(1003, singly=3, strides=2) == [1, 2, 3, 503, 1003]


@each_film
def test_every_word_of_the_opening_frame_is_dark_enough_to_read(name):
    def opacities(mark, outer=1):
        own = outer * float(mark.look.get("opacity", 1))
        if mark.words and not mark.inside:
            yield own
        for child in mark.inside:
            yield from opacities(child, own)

    assert min(opacities(frames(draw(name))[0])) >= 0.6
