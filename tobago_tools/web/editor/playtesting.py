"""The Playtest panel: what the bots' games show of the draft, and balancing it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from tobago_tools.design.balance.search import balance_table
from tobago_tools.design.balance.story import before_and_after, headline, how_measured, story
from tobago_tools.design.balance.tweaks import Goal
from tobago_tools.model.chance import fresh_seed
from tobago_tools.model.content import Table
from tobago_tools.model.findings import ContentError, UsageError
from tobago_tools.playtest.answers.answer import Answer
from tobago_tools.playtest.answers.steps import Step
from tobago_tools.playtest.stats.estimates import estimate_text
from tobago_tools.playtest.summary import Summary, playtest_table
from tobago_tools.web.editor.draft import Draft, Snapshot, TableEdit
from tobago_tools.web.editor.requests import JobRequest, PlaytestRequest
from tobago_tools.web.handling import Json


@dataclass(frozen=True)
class Playtest:
    table: Table
    summary: Summary

    def holds_for(self, table: Table) -> bool:
        """Whether `table` plays like the tested one: names and the cards' order may differ."""
        one, other = (
            (replace(it.board, name=""), Counter(it.deck.cards), replace(it.rules, name=""))
            for it in (self.table, table)
        )
        return one == other

    def view(self, table: Table, draft: Draft) -> Json:
        summary = self.summary
        return {
            "outdated": not self.holds_for(table),
            "players": summary.players,
            "answers": [_answer_view(answer, draft) for answer in summary.answers],
            "seats": [{**vars(it), "text": estimate_text(it, True)} for it in summary.win_rates],
            "introduction": summary.introduction,
            "has_heat": bool(summary.heat),
        }


def _answer_view(answer: Answer, draft: Draft) -> Json:
    view = {**vars(answer), "step": None}
    if answer.step:
        step = _in_the_editor(answer.step, answer.topic, draft)
        advice = step.advice[0].upper() + step.advice[1:]
        advice = advice.removesuffix(".") if step.action else advice
        view["step"] = {"advice": advice, "action": step.action, "settings": step.settings}
    return view


def _in_the_editor(step: Step, topic: str, draft: Draft) -> Step:
    """No button is offered that would be refused."""
    if step.action == "simulate":  # a draft's games have no file to watch them from
        return Step("look for the cause among the findings.", "findings")
    if step.action == "balance":
        try:
            draft.require_changeable(topic == Goal.CARDS, topic == Goal.SEATS)
        except UsageError as error:
            return Step(f"balancing cannot mend it here: {error}.")
    return step


@dataclass(frozen=True)
class Balanced(TableEdit):
    """`figures` are the lines on what was measured, before and after."""

    figures: tuple[str, ...]


@contextmanager
def refusing_errors() -> Iterator[None]:
    """Turn a ContentError into a refusal with its first message, since a draft has no lines."""
    try:
        yield
    except ContentError as error:
        raise UsageError(f"It cannot be played yet: {error.findings[0].message}.") from None


@refusing_errors()
def ready_to_play(draft: Draft) -> Snapshot:
    """The draft, brought up to date with the disk. Refused if its deck or rules are unreadable."""
    draft.watch()
    if (now := draft.snapshot()).link_faults:
        raise ContentError(now.link_faults)
    return now


@refusing_errors()
def playtested(request: PlaytestRequest, table: Table, allowed: list[str]) -> Playtest:
    seed = fresh_seed() if request.seed is None else request.seed
    settings = request.model_dump(exclude={"seed"})
    return Playtest(table, playtest_table(table, seed=seed, allowed=allowed, **settings))


@refusing_errors()
def balanced(request: JobRequest, table: Table, seed: int, allowed: list[str]) -> Balanced:
    settings = request.model_dump(include={"goals", "changes", "players", "games"})
    settings["keep"] = frozenset(request.keep)
    balance = balance_table(table, seed=seed, allowed=allowed, **settings)
    sheet = before_and_after(balance)
    lines = [f"{label}: {old} → {new}" for label, old, new, _ in (sheet.rows if sheet else ())]
    figures = (*lines, how_measured(balance)) if lines else ()
    return Balanced(balance.table, (*story(balance), headline(balance)), figures)
