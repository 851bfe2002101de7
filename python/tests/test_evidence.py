"""The crate's enums may grow, and the compiler cannot say that an exception lacks evidence."""

import pathlib
import re

import pytest

ROOT = pathlib.Path(__file__).parents[2]


@pytest.mark.parametrize("file", ["run/reason.rs", "error/path.rs", "error/input.rs"])
def test_every_field_of_every_variant_is_passed_on(file):
    passed = (ROOT / "python/src/errors.rs").read_text("utf-8")
    source = (ROOT / "src" / file).read_text("utf-8")
    variants = re.findall(r"^    ([A-Z]\w+) \{$(.*?)^    \},", source, re.MULTILINE | re.DOTALL)
    assert variants
    for name, body in variants:
        fields = re.findall(r"^ +(\w+): ", body, re.MULTILINE)
        listed = re.search(rf"\b{name} \{{ (.*) \}},", passed)
        assert listed, name
        assert [item.split()[0] for item in listed[1].split(", ")] == fields
