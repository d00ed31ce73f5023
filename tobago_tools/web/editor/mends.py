"""What to do about a finding, for somebody who has the editor and neither files nor commands."""

from dataclasses import replace

from tobago_tools.model.findings import Finding

_MENDS = {
    "cars-cannot-move": "lower its legs with ✎, or lengthen a move in “Story and rules”",
    "large-dead-end": "vary the terrain there, or add cards in the Deck panel",
    "missing-target": "give the island some, or remove those cards in the Deck panel",
    "never-singled-out": "nothing, if you like it; Best placement finds better landmark places",
    "no-room": "paint more land that suits them, or ask for fewer with ✎ beside their name",
    "split-island": "join the pieces with land, or put a ferry on each: ✎ makes any landmark one",
    "unknown-target": "add it with “+ New”, or remove its cards in the Deck panel",
    "unnamed-landmark": "add a card that names it, in the Deck panel",
    "unnamed-terrain": "add cards that name it, in the Deck panel",
    "unplayable-card": "change the island or its landmarks, or remove the card in the Deck panel",
    "wrong-ground": "drag it elsewhere, or change where it may stand with ✎ beside its name",
}


def in_the_editors_words(finding: Finding) -> Finding:
    if finding.about and finding.about[0][0] == "rules":
        return replace(finding, mend="change that under “Story and rules”")
    return replace(finding, mend=_MENDS.get(finding.code, finding.mend))
