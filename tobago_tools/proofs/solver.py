"""One z3 solver: requirements go in as text, and each question gets yes, no or `undecided`."""

import re
from collections.abc import Iterable
from typing import Any

import z3

from tobago_tools.model.findings import TobagoError
from tobago_tools.proofs.terms import FALSE, TRUE, Term, implies, negation, same
from tobago_tools.workers.interrupts import python_handles_ctrl_c, stopped_by

RESOURCE_LIMIT = 100_000_000
"""Per question, in z3's own steps: unlike a clock, it gives the same verdict on every machine."""

_LONGEST_FORMULA = 24_000_000
_TRUE_IN_MODEL = re.compile(r"\(define-fun (\w+) \(\) Bool\s+true\)")

ASK_LESS = "pin some landmarks, or try a smaller island or fewer cards"


class UndecidedError(TobagoError):
    """z3 answered `unknown`. That is neither a yes nor a no."""

    def __init__(
        self, message: str = f"the proof ran out of its budget before it could decide; {ASK_LESS}"
    ) -> None:
        super().__init__(message)


class Solver:
    """Each has a z3 context of its own, so that threads and earlier proofs cannot affect it."""

    def __init__(self, resource_limit: int | None = None) -> None:
        self._context = z3.Context()
        self._solver = z3.SolverFor("QF_FD", ctx=self._context)
        self._resource_limit = resource_limit or RESOURCE_LIMIT
        # Python cannot act on Ctrl-C while z3 runs, so z3 must, unless another handler is set.
        self._solver.set(rlimit=self._resource_limit, ctrl_c=python_handles_ctrl_c())
        self._pending: list[str] = []
        self._length = 0
        self._variables = 0
        self._names: dict[Term, Term] = {}
        self._switches: dict[Term, Term] = {}
        self._literals: dict[Term, Any] = {}
        self._true: set[Term] = set()  # in the last example, once it has been read

    def variable(self, sort: str = "Bool") -> Term:
        self._variables += 1
        self._write(f"(declare-const v{self._variables} {sort})")
        return f"v{self._variables}"

    def require(self, term: Term) -> None:
        """Holds in every later question."""
        if term != TRUE:
            self._write(f"(assert {term})")

    def named(self, term: Term) -> Term:
        """A variable that equals the term: short to repeat, and readable with `true_among`."""
        if _is_literal(term):
            return term
        if term.startswith("(not "):
            return negation(self.named(negation(term)))
        if term not in self._names:
            self._names[term] = self.variable()
            self.require(same(self._names[term], term))
        return self._names[term]

    def possible(self, *conditions: Term) -> bool:
        """Can these all hold, with the requirements? False is a proof. Raises UndecidedError."""
        literals = [self._assumption(term) for term in conditions if term != TRUE]
        self._true = set()
        if self._pending:
            self._solver.from_string("\n".join(self._pending))
            self._pending.clear()
        assumptions = (z3.Ast * len(literals))(*(literal.as_ast() for literal in literals))
        with stopped_by(self._context.interrupt):
            answer = z3.Z3_solver_check_assumptions(
                self._context.ref(), self._solver.solver, len(literals), assumptions
            )
        if answer == z3.Z3_L_UNDEF:
            if "keyboard" in self._solver.reason_unknown():
                raise KeyboardInterrupt
            raise UndecidedError
        return bool(answer == z3.Z3_L_TRUE)

    def possible_within(self, steps: int, *conditions: Term) -> bool:
        """Like `possible`, on a smaller budget: for a question that is nice to have answered."""
        self._solver.set(rlimit=min(steps, self._resource_limit))
        try:
            return self.possible(*conditions)
        finally:
            self._solver.set(rlimit=self._resource_limit)

    def true_among(self, literals: Iterable[Term]) -> set[Term]:
        """Those variables or their negations that hold in the example behind the last yes."""
        true = self._true or {TRUE, *_TRUE_IN_MODEL.findall(self._solver.model().sexpr())}
        self._true = true
        return {
            literal
            for literal in literals
            if literal in true or (literal.startswith("(") and negation(literal) not in true)
        }

    def _assumption(self, term: Term) -> Any:
        if term == FALSE or not _is_literal(term):
            if term not in self._switches:
                self._switches[term] = self.variable()
                self.require(implies(self._switches[term], term))
            term = self._switches[term]
        if term not in self._literals:
            negated = term.startswith("(")
            variable = z3.Bool(negation(term) if negated else term, self._context)
            self._literals[term] = z3.Not(variable) if negated else variable
        return self._literals[term]

    def _write(self, text: str) -> None:
        self._length += len(text)
        if self._length > _LONGEST_FORMULA:
            raise UndecidedError
        self._pending.append(text)


def _is_literal(term: Term) -> bool:
    return " " not in term.removeprefix("(not ")
