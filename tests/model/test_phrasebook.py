import pytest

from tobago_tools.model.clues import Target
from tobago_tools.model.phrasebook import LANGUAGES, Phrasebook, bundled_phrasebook, english
from tobago_tools.model.phrasebook.book import SLOT, sentence_of, slots_of


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_bundled_language_has_every_sentence_with_the_right_slots(language):
    def slots(words):
        return {key: slots_of(sentence) for key, sentence in words.sentences.items()}

    assert slots(bundled_phrasebook(language)) == slots(english())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_has_the_forms_that_the_sentences_need(language):
    words = bundled_phrasebook(language)
    texts = [text for sentence in words.sentences.values() for text in sentence.values()]
    assert all("other" in sentence for sentence in words.sentences.values())
    assert [text for text in texts if {*"{}"} & {*SLOT.sub("", text)}] == []
    for form in {slot[2] for text in texts for slot in SLOT.finditer(text) if slot[2]}:
        for name in (*words.names, "no such thing"):
            assert "{" not in words.name(name, form)


@pytest.mark.parametrize(
    ("language", "name", "form", "expected"),
    [
        ("en", "oasis", "a", "an oasis"),
        ("en", "hut", "The", "The hut"),
        ("sv", "jungle", "in", "i djungeln"),
        ("sv", Target("beach", "largest"), "in", "på den största stranden"),
        ("de", "hut", "a_dative", "einer Hütte"),
        ("de", Target("lake", "smallest"), "a_dative", "dem kleinsten See"),
        ("de", "moon gate", "a_dative", "„moon gate“"),
    ],
)
def test_names_take_their_articles_and_cases(language, name, form, expected):
    assert bundled_phrasebook(language).name(name, form) == expected


def test_count_picks_the_plural():
    say = bundled_phrasebook("de").say
    assert [say("common.landmarks", count=n, kind="hut") for n in (0, 1, 2)] == [
        "0 Hütten",
        "1 Hütte",
        "2 Hütten",
    ]


def test_what_fills_a_slot_stays_text():
    assert english().listed(["{last}", "{0.__class__}", r"\1"]) == r"{last}, {0.__class__} and \1"
    assert english().name("{plural}", "a") == "a {plural}"


def test_a_missing_sentence_is_said_wholly_in_the_fallback():
    own = {"common.or": sentence_of("{first} ou {last}")}
    french = Phrasebook("fr", own, {"hut": {"name": "hutte"}}, fallback=english())
    assert french.say("common.landmarks", count=1, kind="hut") == "1 hut"
    page = french.for_page("common")["sentences"]
    assert page["common.or"] == {"other": "{first} ou {last}"}
    assert page["common.and"] == {"other": "{first} and {last}"}


def test_a_name_that_a_board_spells_in_the_language_is_no_stranger():
    swedish, german = bundled_phrasebook("sv"), bundled_phrasebook("de")
    assert (swedish.name("fyr", "a"), swedish.name("fyr", "plural")) == ("en fyr", "fyrar")
    assert german.name("leuchtturm", "a_dative") == "einem Leuchtturm"
    # The box's beach is `strand` already, and `boot` is a boat only in German.
    assert swedish.untranslated(["fyr", "strand", "boot"]) == ["strand", "boot"]
