from blof.ui.markup import Markup, covered, h, join
from blof.ui.widgets import play_button


def test_strings_are_text_in_children_and_attributes():
    markup = h("p.a", '<b>&"', [h("i", 0)], title='"><x', cls='"')
    assert markup == '<p class="a &quot;" title="&quot;&gt;&lt;x">&lt;b&gt;&amp;&quot;<i>0</i></p>'


def test_markup_that_was_formatted_into_a_string_is_text_again():
    assert join(f"{h('b')}!", h("b") + "!") == "&lt;b&gt;&lt;/b&gt;!" * 2


def test_absent_things_show_nothing():
    assert h("p", None, False, True, "", hidden=False, title=None) == "<p></p>"


def test_aria_states_are_spelled_out_and_styles_wait_for_the_cssom():
    assert (
        h("i", aria_pressed=False, css={"x": "1px"})
        == '<i aria-pressed="false" data-css="--x:1px"></i>'
    )


def test_covering_removes_play_hooks_and_leaves_text_alone():
    markup = covered(play_button("", "go", ' data-play=""'))
    assert isinstance(markup, Markup)
    assert markup == '<button type="button" data-do="go"> data-play=&quot;&quot;</button>'
