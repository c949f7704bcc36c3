import pytest

from reference_store.policies import MAX_PASSAGE_CHARS, passages
from tests.store.shopper import load, plain


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What is your return policy?", "within 60 days of delivery"),
        ("Can I return boots if I've worn them?", "worn indoors only"),
        ("How long does shipping take?", "3 to 5 working days"),
        ("Do you price match?", "we match the lower price"),
        ("My pole broke, is it under warranty?", "5-year guarantee"),
        ("How do I choose a tent?", "shoulder to shoulder"),
    ],
)
async def test_a_whole_question_finds_its_answer_first(shopper, question, answer):
    found = (await shopper.call("SearchPolicies", query=question)).policies
    assert answer in found[0].text


async def test_a_question_on_which_no_passage_bears_finds_none(shopper):
    for question in ["Do you sell unicorns?", "Who won the cup on Sunday?", ""]:
        assert not (await shopper.call("SearchPolicies", query=question)).policies


def test_a_document_is_cut_at_headings_and_to_size_without_losing_a_word():
    body = "Short.\n\n" + "word " * 700 + "\n\nEnd."
    opening, *rest = passages("terms", f"# Terms\n\nIntro.\n\n## Fees\n\n{body}\n## Empty\n")
    assert (opening.id, opening.title, opening.text) == ("terms-1", "Terms", "Intro.")
    assert {passage.title for passage in rest} == {"Terms: Fees"}
    assert max(len(passage.text) for passage in rest) <= MAX_PASSAGE_CHARS
    assert " ".join(passage.text for passage in rest).split() == body.split()


async def test_naming_a_product_does_not_rank_its_guide_above_the_terms(shopper):
    for thing in ["a jacket", "a rain jacket", "a tent", "boots", "a headlamp"]:
        for question, answer in [
            (f"How long do I have to return {thing}?", "Returns and refunds"),
            (f"Can I return {thing} if it doesn't fit?", "Returns and refunds"),
            (f"Is there a warranty on {thing}?", "Warranty"),
        ]:
            found = (await shopper.call("SearchPolicies", query=question)).policies
            assert found[0].title.startswith(answer), question


async def test_a_german_question_finds_its_passage_however_the_words_are_joined(shopper, database):
    terms = (
        "## Versand\n\nDie Kosten sind gering, und die Pakete sind schnell da.\n"
        "## Rückgabe\n\nDie Kosten der Rücksendung betragen 7 Franken.\n"
        "## Mängel\n\nDie Garantiedauer beträgt zwei Jahre.\n"
    )
    load(database, plain("mug"), policies=passages("AGB", terms))
    for question, titles in [
        ("Wie hoch sind die Rücksendekosten?", ["AGB: Rückgabe"]),
        ("Wie hoch sind die Versandkosten?", ["AGB: Versand"]),
        ("Wie lange ist die Garantiedauer?", ["AGB: Mängel"]),
        ("Wie lange ist die Garantiezeit?", ["AGB: Mängel"]),
        ("Wie hoch sind die Heizungskosten?", []),
    ]:
        found = (await shopper.call("SearchPolicies", query=question)).policies
        assert [policy.title for policy in found[:1]] == titles, question
