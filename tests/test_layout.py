"""The shape of the repository."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
# By text, so that the source of a child process within a string counts too.
IMPORT = re.compile(r"^\s*(?:from\s+(?:tests|\.)[\w.]*\s+import\s+(?:\([^)]*\)|.*)|import\s+tests\b.*)", re.M)


def modules(*folders):
    return [path for folder in folders for path in (ROOT / folder).rglob("*.py")]


def test_no_test_module_is_imported():
    found = [
        f"{path.relative_to(ROOT)}: {statement}"
        for path in modules("tests")
        for statement in IMPORT.findall(path.read_text(encoding="utf-8"))
        if re.search(r"\b(test_\w+|conftest)\b", statement)
    ]
    assert found == []


def test_the_tests_mirror_the_package():
    def parts(folder):
        return {path.relative_to(ROOT / folder).parts[0] for path in (ROOT / folder).glob("*/**/*.py")}

    assert parts("tests") == parts("host") | {"end_to_end"}
