"""Compiles each file named. Exits 1 with the first error, or 2 if only a later Python reads it."""

import sys

NEEDS_LATER_PYTHON = 2
# The version that brought each, what it looks like, and what an earlier one has in its place.
LATER_SYNTAX = [
    ((3, 10), r"(?m)^(\s*)match\b.*:\s*$(?=\s+case\b)", r"\1if 1:"),
    ((3, 10), r"(?m)^(\s*)case\s[^:\n]*:", r"\1if 1:"),
    ((3, 12), r"(?m)^(\s*)type\s+(\w+)(\[.*?\])?\s*=", r"\1\2 ="),
    ((3, 12), r"\b(def|class)(\s+\w+)\[.*?\](?=[(:])", r"\1\2"),
    ((3, 14), r"\bexcept\s+([\w.]+(\s*,\s*[\w.]+)+)\s*:", r"except (\1):"),
]


def compiles(text: str) -> bool:
    try:
        compile(text, "", "exec")
    except (SyntaxError, ValueError):
        return False
    return True


def without_fields(text: str) -> str:
    """From 3.12 on, a field of an f-string may hold its own quotes, a backslash or a new line."""
    import re

    def blank(field: "re.Match[str]") -> str:
        plain = field[0].replace("\\", "").replace('"', "'")
        return "0" if compiles(f'f"""{plain}"""') else field[0]

    innermost = re.compile(r"\{[^{}]{1,300}\}")
    return innermost.sub(blank, innermost.sub(blank, text))


def needs_later_python(text: str, line: int) -> bool:
    import re

    for version, later, earlier in LATER_SYNTAX:
        if sys.version_info < version:
            text = re.sub(later, earlier, text)
    near = "".join(text.splitlines()[max(line - 3, 0) : line])
    has_old_fields = sys.version_info < (3, 12)
    if has_old_fields and re.search(r"(?i)\b(f|fr|rf)['\"]", near):
        text = without_fields(text)
    return compiles(text)


for path in sys.argv[1:]:
    with open(path, encoding="utf-8") as file:
        source = file.read()
    try:
        compile(source, path, "exec")
    except (SyntaxError, ValueError) as error:
        import traceback

        print(*traceback.format_exception_only(type(error), error), sep="", file=sys.stderr)
        is_later = needs_later_python(source, getattr(error, "lineno", 0) or 0)
        sys.exit(NEEDS_LATER_PYTHON if is_later else 1)
