"""The examples in the stubs and in the manual run as they are written."""

import ast
import doctest
import pathlib
import re
import runpy

import pytest

import gridtour as g

ROOT = pathlib.Path(__file__).parents[2]


@pytest.mark.parametrize("file", ["__init__.py", "_native.pyi"])
def test_the_docstrings(file):
    tree = ast.parse(pathlib.Path(g.__file__).with_name(file).read_text())
    owners = ast.Module | ast.ClassDef | ast.FunctionDef
    docs = [ast.get_docstring(node) or "" for node in ast.walk(tree) if isinstance(node, owners)]
    examples = doctest.DocTestParser().get_doctest("\n\n".join(docs), {**vars(g)}, file, file, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert failed == 0 < tried


def test_the_manual(tmp_path, monkeypatch):
    blocks = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.DOTALL
    )
    assert blocks
    monkeypatch.chdir(tmp_path)
    (tmp_path / "page.py").write_text("\n".join(blocks), "utf-8")
    runpy.run_path("page.py", run_name="__main__")
