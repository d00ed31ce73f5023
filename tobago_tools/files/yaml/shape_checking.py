"""Checks nodes against a shape, and turns pydantic's errors into findings at their places."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tobago_tools.files import limits
from tobago_tools.files.yaml.nodes import Mapping, Node, Scalar, Sequence, is_empty, key_name
from tobago_tools.files.yaml.shapes import MappingShape
from tobago_tools.model.words import closest, suggestion

S = TypeVar("S", bound=MappingShape)
ReportFault = Callable[[str, str, str, Node], None]

_EXPECTED = {
    "int_": "a whole number",
    "bool_": "yes or no",
    "string_": "text",
    "list_": "a list",
    "tuple_": "a list",
    "dict_": "a set of 'key: value' lines",
    "model_": "a set of 'key: value' lines",
}


class _Keys(dict[str, Any]):
    """A mapping as a dict that keeps a link to its node."""

    node: Mapping


def _plain(node: Node) -> Any:
    if isinstance(node, Sequence):
        return [_plain(item) for item in node.items]
    if isinstance(node, Mapping):
        keys = _Keys((key.text, _plain(value)) for key, value in node.entries)
        keys.node = node
        return keys
    return node.text if isinstance(node, Scalar) and not node.is_empty else None


class Shaper:
    """Fits nodes to a shape. It reports and drops each bad one, so that the rest can be read."""

    def __init__(self, report: ReportFault, line_of: Callable[[Node], int]) -> None:
        self._report = report
        self._line_of = line_of

    def fit(self, shape: type[S], node: Mapping) -> S | None:
        dropped: set[tuple[Node, str]] = set()
        while True:
            try:
                return shape.model_validate(_plain(node), context=self._own_keys)
            except ValidationError as failure:
                errors = failure.errors(include_url=False, include_input=False)
            del errors[limits.FINDINGS_PER_LOAD :]
            faults = [(error, _trail(node, _steps(error))) for error in errors]
            for error, trail in faults:
                parent, culprit = trail[max(len(trail) - 2, 0)], trail[-1]
                if error["type"] != "missing":
                    self._report_value(error, parent, culprit)
                    dropped.add((parent, str(error["loc"][-1])))
                elif (culprit, key := str(error["loc"][-1])) not in dropped:
                    self._report(
                        "missing-key",
                        f"'{key}' is missing or empty",
                        f"add '{key}:' with its value",
                        culprit,
                    )
            if any(len(trail) == 1 for _, trail in faults):
                return None
            for _, trail in faults:
                _drop(trail[-2], trail[-1])

    def drop_repeats(self, node: Mapping, spelling: Callable[[str], str]) -> None:
        """Report and drop each repeated key, where YAML would silently keep the last."""
        seen: dict[str, tuple[Scalar, Node]] = {}
        for key, value in node.entries:
            first, _ = seen.setdefault(spelling(key.text), (key, value))
            if first is not key:
                lines = f"lines {self._line_of(first)} and {self._line_of(key)}"
                self._report(
                    "duplicate-key",
                    f"'{key.text}' is given twice, on {lines}",
                    "keep one, or merge the two",
                    key,
                )
        node.entries = list(seen.values())

    def _own_keys(self, data: Any, known: list[str]) -> Any:
        if not isinstance(data, _Keys):
            return data
        node = data.node
        self.drop_repeats(node, key_name)
        values, entries = {}, []
        for key, value in node.entries:
            name, plain = key_name(key.text), _plain(value)
            if name not in known:
                self._report(
                    "unknown-key",
                    f"'{key.text}' is not a key that can stand here",
                    suggestion(name, known),
                    key,
                )
                meant = closest(name, known, 0.66)
                if not meant or node.entry(meant) or meant in values:
                    continue
                # Reading on as if it were spelt right keeps one slip to one finding.
                name, key = meant, Scalar(key.start, key.end, meant)
            entries.append((key, value))
            if plain is not None:
                values[name] = plain
        node.entries = entries
        return values

    def _report_value(self, error: ErrorDetails, parent: Node, culprit: Node) -> None:
        entries = parent.entries if isinstance(parent, Mapping) else []
        key = next((key for key, value in entries if value is culprit), None)
        what = f"'{key.text}'" if key else "this entry"
        if error["loc"][-1] == "[key]" and key:
            what, culprit = f"the key {what}", key
        expected = _expected(error)
        found = "it is empty" if is_empty(culprit) else f"not {_describe(culprit)}"
        self._report(
            "wrong-value", f"{what} must be {expected}: {found}", f"write {expected} here", culprit
        )


def _expected(error: ErrorDetails) -> str:
    kind, context = error["type"], error.get("ctx", {})
    for bound, words in (("ge", "at least"), ("le", "at most")):
        if bound in context:
            return f"{words} {context[bound]:,}"
    for bound, words in (("min_length", "at least"), ("max_length", "at most")):
        if bound in context:
            return f"{words} {context[bound]:,} long"
    if "expected" in context:
        return str(context["expected"])
    return next(
        (words for start, words in _EXPECTED.items() if kind.startswith(start)), error["msg"]
    )


def _describe(node: Node) -> str:
    if isinstance(node, Scalar):
        return f"'{node.text}'"
    return "a list" if isinstance(node, Sequence) else "'key: value'"


def _steps(error: ErrorDetails) -> tuple[int | str, ...]:
    """The path to the node at fault; for a missing key, to the mapping that lacks it."""
    return error["loc"][:-1] if error["type"] == "missing" else error["loc"]


def _trail(root: Node, steps: tuple[int | str, ...]) -> list[Node]:
    """The nodes from the root down to the one at fault."""
    trail = [root]
    for step in steps:
        node = trail[-1]
        if isinstance(node, Sequence) and isinstance(step, int) and step < len(node.items):
            trail.append(node.items[step])
        elif isinstance(node, Mapping):
            exact = next((value for key, value in node.entries if key.text == step), None)
            if value := (node.get(str(step)) or exact):
                trail.append(value)
    return trail


def _drop(parent: Node, child: Node) -> None:
    if isinstance(parent, Sequence):
        parent.items = [item for item in parent.items if item is not child]
    elif isinstance(parent, Mapping):
        parent.entries = [pair for pair in parent.entries if pair[1] is not child]
