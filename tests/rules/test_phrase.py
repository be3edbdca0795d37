from copy import deepcopy

from cart.rules.phrase import NOTHING, Phrase, Squares, listed, verbatim


def test_a_phrase_reads_as_english_and_keeps_its_parts():
    phrase = Phrase(
        "{side} plays {move}, for {score:,}.", side=Phrase("Black"), move=Squares("h8"), score=1024
    )
    assert str(phrase) == "Black plays h8, for 1,024."
    assert (deepcopy(phrase).template[:6], phrase.arguments["score"]) == ("{side}", 1024)


def test_the_count_chooses_the_template():
    counted = [Phrase("{count} move", "{count} moves", count=count) for count in range(3)]
    assert counted == ["0 moves", "1 move", "2 moves"]


def test_text_stays_text():
    assert verbatim("{text} {0.__class__} %s") == "{text} {0.__class__} %s"
    assert Phrase("{a.__class__} {b}", a=1) == "{a.__class__} {b}"


def test_a_list_leaves_out_what_is_empty():
    assert (listed(Phrase("A"), NOTHING, verbatim(2)), listed()) == ("A · 2", "")
