"""What a board's own terrains and landmarks are called in a language, in the pack's phrasebook."""

from collections.abc import Mapping
from pathlib import Path

from tobago_tools.design.text.keys import set_entry, set_or_drop
from tobago_tools.files.loading import load_source
from tobago_tools.files.saving.outputs import write_edit, write_outputs
from tobago_tools.files.source import Source, read_source
from tobago_tools.files.writing import file_text, scalar, setting_value
from tobago_tools.files.yaml import nodes
from tobago_tools.files.yaml.json_form import kept_as_json
from tobago_tools.files.yaml.parsing import parse_tree
from tobago_tools.files.yaml.patching import spliced
from tobago_tools.model.clues import plain_name
from tobago_tools.model.phrasebook.book import Forms


def save_names(path: Path, language: str, names: Mapping[str, Forms]) -> None:
    """A name without forms is taken out. The file is read back first, and made if need be."""
    is_new = not path.exists()
    blank = Source(str(path), file_text("words", [f"extends: {scalar(language)}", "names:"]))
    source = before = blank if is_new else read_source(path)
    for name, forms in names.items():
        root, text = parse_tree(source), setting_value(forms) if forms else ""
        assert isinstance(root, nodes.Mapping)
        if root.pairs("names"):
            splices = set_entry("names", plain_name, name, text, source, root)
        else:
            first = f"{{{scalar(name)}: {text}}}" if text else ""
            splices = set_or_drop(source, root, root.entry("names"), first, "names")
        source = kept_as_json(before, spliced(source, splices))
    load_source(source, kinds=("words",))
    if is_new and source != before:
        write_outputs({path: source.text}, force=False, content=[path])
    elif source != before:
        write_edit(before, source.text)
