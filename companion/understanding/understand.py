"""From an utterance to a verdict: every proposer has its say, and the arbiter decides."""

from dataclasses import replace

from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import Verdict
from companion.understanding import by_template
from companion.understanding.answers.heeding import heed
from companion.understanding.arbiter import judge
from companion.understanding.manner import calls_by_name, manner, mention
from companion.understanding.proposals import Proposal, is_dictated
from companion.understanding.thresholds import fitted
from companion.understanding.wake_word import after_wake_word


def understand(utterance: Utterance, expectation: Expectation) -> Verdict:
    addressed = after_wake_word(utterance, expectation.wake_word) if expectation.wake_word else None
    meant = addressed or utterance
    called = addressed is not None if expectation.wake_word else calls_by_name(meant.free)
    verdict = judge(propose(meant, expectation), meant, expectation, fitted(), called=called)
    verdict = heed(verdict, meant, expectation)
    ignored, grammar = verdict.decision == "ignore", expectation.grammar
    return replace(
        verdict,
        utterance=utterance,
        manner=("talk" if verdict.private else manner(meant.free, grammar)) if ignored else "request",
        mention=mention(meant.free, grammar, before_pronoun=not ignored),
    )


def propose(utterance: Utterance, expectation: Expectation) -> list[Proposal]:
    """A listed sentence never waits for the encoder, or for numpy."""
    proposals = list(by_template.from_guided_readings(utterance, expectation))
    proposals += (transcribed := list(by_template.from_transcript(utterance, expectation)))
    listed = transcribed[0].understood if transcribed else None
    if listed and listed.sure and not is_dictated(listed):
        return proposals
    from companion.understanding import by_meaning

    proposals += by_meaning.from_meaning(utterance, expectation)
    if listed and is_dictated(listed):
        proposals += by_meaning.from_description(utterance, listed.moves[-1], expectation)
    return proposals
