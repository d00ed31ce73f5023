"""What checking one piece of content comes to."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from tobago_tools.checks.clue_names import at_cards
from tobago_tools.model.findings import Finding, errors_in
from tobago_tools.model.words import quoted
from tobago_tools.proofs.solver import ASK_LESS, CardUndecidedError, UndecidedError


@dataclass
class Report:
    """`proved` is only what z3 proved, `sampled` what random trials showed, `checked` the rest."""

    findings: list[Finding] = field(default_factory=list)
    proved: list[str] = field(default_factory=list)
    sampled: list[str] = field(default_factory=list)
    checked: list[str] = field(default_factory=list)

    def add(self, findings: list[Finding], otherwise_proved: str = "") -> bool:
        """True if there was no error among them."""
        self.findings += findings
        if otherwise_proved and not findings:
            self.proved.append(otherwise_proved)
        return not errors_in(findings)

    @contextmanager
    def deciding(self, question: str) -> Iterator[None]:
        """Turns z3's `unknown` into a finding, so that it can never count as a pass."""
        try:
            yield
        except CardUndecidedError as error:
            named = replace(
                undecided(f"{question}, given {quoted(error.clues, most=3)}"), mend=error.mend
            )
            self.findings.append(replace(named, clues=error.clues, about=at_cards(error.clues)))
        except UndecidedError:
            self.findings.append(undecided(question))


def undecided(question: str) -> Finding:
    return Finding(
        "undecided",
        f"could not decide {question}: the proof ran out of its budget",
        ASK_LESS,
    )
