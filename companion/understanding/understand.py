"""From an utterance to a verdict: the templates and the reader propose, and the arbiter decides."""

from dataclasses import replace

from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import Verdict
from companion.understanding import by_template
from companion.understanding.arbiter import judge
from companion.understanding.proposals import Proposal, is_certain
from companion.understanding.referents import referent_in
from companion.understanding.thresholds import fitted
from companion.understanding.wake_word import after_wake_word, calls_by_name


def understand(utterance: Utterance, expectation: Expectation) -> Verdict:
    addressed = after_wake_word(utterance, expectation.wake_word) if expectation.wake_word else None
    meant = addressed or utterance
    called = addressed is not None if expectation.wake_word else calls_by_name(meant.free)
    verdict = judge(propose(meant, expectation), meant, expectation, fitted(), called=called)
    family_narrates = expectation.context.get("adventure") and not expectation.context.get("leading")
    if family_narrates and verdict.understood and not verdict.understood.exact:
        from companion.understanding.by_reader import with_approach

        verdict = replace(verdict, understood=with_approach(verdict.understood, meant, expectation))
    referent = referent_in(meant.free, expectation.grammar, before_pronoun=verdict.decision != "ignore")
    return replace(verdict, utterance=utterance, mention=referent)


def propose(utterance: Utterance, expectation: Expectation) -> list[Proposal]:
    """Collect proposals. The reader is not even loaded for an utterance that is exactly a listed sentence."""
    transcribed = list(by_template.from_transcript(utterance, expectation))
    proposals = [*by_template.from_guided_readings(utterance, expectation), *transcribed]
    if not expectation.game or any(is_certain(each.understood, expectation) for each in transcribed):
        return proposals
    from companion.understanding import by_reader

    return [*proposals, *by_reader.from_reader(utterance, expectation)]
