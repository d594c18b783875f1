"""Say what the last step was, or do the same for another hero."""

from companion.campaign.campaign import Campaign
from companion.catalogue.declarations import catalogue
from companion.rules import engine, party
from companion.shared_types.events import Refused, event
from companion.shared_types.moves import Move

_NOT_NEWS = ("rattle", "outcome", "asked", "told", "rule", "sound_effect", "pick_up", "more_faces")
_EVENTS_TOLD = 3
_SEATING = ("join", "sit_out", "retire")
_ONE_HEROS_OWN = ("hero", "everyone", "excepted", "another", "roller", "face", "times", "against", "pick", "picker")


def just_did(campaign: Campaign, move: Move) -> None:
    question = campaign.open_question
    for events in reversed(campaign.history.journal(_EVENTS_TOLD)):
        if news := [told for told in events if told.kind not in _NOT_NEWS and told not in question]:
            campaign.events += [event("just_did"), *news[:_EVENTS_TOLD], *question]
            return
    campaign.events += question or [event("nothing_yet")]


def same_again(campaign: Campaign, move: Move) -> None:
    """A roll is made afresh, and a thing is one more of its kind."""
    last, names = _last_action(campaign), move.texts("hero")
    if move.has("everyone"):
        rest = party.but_excepted(move, campaign.state.party)
        if not (names := [hero.name for hero in rest if hero.name not in last.texts("hero")]):
            raise Refused("nobody_left")
    for name in names:
        if last.intent == "team_up":
            campaign.play(Move(last.intent).plus(helper=name))
        else:
            slots = (pair for pair in last.slots if pair[0] not in _ONE_HEROS_OWN and pair != ("helper", name))
            campaign.play(Move(last.intent, tuple(slots)).plus(hero=name))


def _last_action(campaign: Campaign) -> Move:
    game, step = campaign.game, campaign.history.now
    for made in reversed(step.moves):
        if made.intent == "hand_over":
            gained = [told.facts for told in step.events if told.kind == "item_gained"][-1]
            return Move("gain_item").plus(hero=gained["hero"], item=gained["item"])
        if made.intent == "team_up" or made.intent in _SEATING:
            return made
        if engine.is_action(game, made.intent) and made.intent != "move_injury":
            only_foes = (made.has("foe") or made.has("foes")) and not (made.has("hero") or made.has("everyone"))
            if "hero" in catalogue(game.name).intents[made.intent] and not only_foes:
                return made
    raise Refused("nothing_to_copy")
