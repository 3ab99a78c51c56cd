#!/usr/bin/env python3
"""Gathers every text that a person reads into Qt Linguist's files, and lists what is still to be translated.

lupdate cannot do the gathering: it files a free function's `tr` under contexts that are never looked up, and it knows
neither `sayOf`, `plural` nor the lessons. It does the merging.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PROGRAM = "Dominoscope"
# Commands speak English.
LEFT_OUT = ("app/cli/",)
TEXT_FIELDS = {"title", "summary", "sources", "note", "text", "hint", "reply"}

TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|R"(?P<fence>\w*)\((?P<raw>.*?)\)(?P=fence)"|"(?P<string>(?:[^"\\\n]|\\.)*)"
    |(?P<other>\d[\w'.]*|'(?:[^'\\]|\\.)+'|\w+|->|::|\S)""",
    re.DOTALL | re.VERBOSE,
)
ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")


@dataclass(frozen=True)
class Message:
    context: str
    text: str
    # The singular of a text with a count, or else what tells it from an equal text.
    comment: str = ""
    has_count: bool = False


@dataclass
class Token:
    text: str
    is_literal: bool
    offset: int


def unescaped(literal: str) -> str:
    return ESCAPE.sub(lambda m: chr(int(m[1][1:], 16)) if len(m[1]) > 1 else {"n": "\n", "t": "\t"}.get(m[1], m[1]), literal)


def tokens_of(code: str) -> list[Token]:
    tokens: list[Token] = []
    for match in TOKEN.finditer(code):
        if match["other"] is not None:
            tokens.append(Token(match["other"], False, match.start()))
        elif match["raw"] is not None or match["string"] is not None:
            text = match["raw"] if match["raw"] is not None else unescaped(match["string"])
            if tokens and tokens[-1].is_literal:
                tokens[-1].text += text
            else:
                tokens.append(Token(text, True, match.start()))
    return tokens


def arguments_at(tokens: list[Token], start: int) -> list[list[Token]]:
    arguments: list[list[Token]] = [[]]
    depth = 0
    for token in tokens[start:]:
        mark = "" if token.is_literal else token.text
        depth += (mark in ("(", "{", "[")) - (mark in (")", "}", "]"))
        if depth < 0:
            break
        if mark == "," and depth == 0:
            arguments.append([])
        else:
            arguments[-1].append(token)
    return arguments


def messages_in_code(path: Path, faults: list[str]) -> Iterator[Message]:
    code = path.read_text(encoding="utf-8")
    tokens = tokens_of(code)
    for at, token in enumerate(tokens[:-1]):
        if token.is_literal or token.text not in ("tr", "say", "sayOf", "plural") or tokens[at + 1].text != "(":
            continue
        arguments = arguments_at(tokens, at + 2)
        is_declaration = bool(arguments[0]) and any(each.text == "const" for part in arguments for each in part[:1])
        is_status_note = token.text == "say" and tokens[at - 1].text in (".", "->")
        if is_declaration or is_status_note:
            continue
        has_count = token.text in ("sayOf", "plural")
        texts = arguments[1:3] if has_count else arguments[: 2 if token.text == "tr" else 1]
        if not all(len(part) == 1 and part[0].is_literal for part in texts):
            line = code.count("\n", 0, token.offset) + 1
            faults.append(f"{path.relative_to(ROOT)}:{line}: {token.text} needs literal text, or no translator sees it")
        elif has_count:
            yield Message(PROGRAM, texts[1][0].text, texts[0][0].text, True)
        else:
            yield Message(PROGRAM, texts[0][0].text, texts[1][0].text if len(texts) > 1 else "")


def texts_in(value: object, is_text: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from texts_in(inner, key in TEXT_FIELDS and not value.get("math"))
    elif isinstance(value, list):
        for inner in value:
            yield from texts_in(inner, is_text)
    elif is_text and isinstance(value, str) and re.search(r"[A-Za-z]{2}", value):
        yield value


def gather(faults: list[str]) -> dict[Message, Path]:
    """Each message, with the first file that has it."""
    found = {Message(PROGRAM, "English", "the name of this language"): ROOT / "app/language/language.cpp"}
    for path in sorted(path for folder in ("app", "core") for path in (ROOT / folder).rglob("*")):
        if path.suffix in (".cpp", ".h") and not path.relative_to(ROOT).as_posix().startswith(LEFT_OUT):
            for message in messages_in_code(path, faults):
                found.setdefault(message, path)
    for path in sorted([*ROOT.glob("resources/lessons/*.dominolesson"), *ROOT.glob("resources/examples/**/*.dominoscope")]):
        content = json.loads(path.read_text(encoding="utf-8"))
        if path.suffix == ".dominolesson":
            context, texts = "Lesson: " + content["title"], texts_in(content)
        else:
            context, texts = "Examples", texts_in({key: content.get(key) for key in ("title", "note", "annotations")})
        for text in texts:
            found.setdefault(Message(context, text), path)
    return found


def write_template(messages: dict[Message, Path], target: Path) -> None:
    root = ElementTree.Element("TS", version="2.1", sourcelanguage="en")
    contexts: dict[str, ElementTree.Element] = {}
    for message, path in messages.items():
        if message.context not in contexts:
            contexts[message.context] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(contexts[message.context], "name").text = message.context
        element = ElementTree.SubElement(contexts[message.context], "message", {"numerus": "yes"} if message.has_count else {})
        ElementTree.SubElement(element, "source").text = message.text
        if message.comment:
            ElementTree.SubElement(element, "comment").text = message.comment
        if message.context == PROGRAM:
            ElementTree.SubElement(element, "extracomment").text = path.relative_to(ROOT).with_suffix("").as_posix()
        ElementTree.SubElement(element, "translation", type="unfinished")
    ElementTree.ElementTree(root).write(target, encoding="utf-8", xml_declaration=True)


def untranslated(path: Path) -> list[str]:
    return [
        message.findtext("source", "")
        for message in ElementTree.parse(path).iter("message")
        if message.find("translation[@type='unfinished']") is not None
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", help="languages to begin, such as fr or pt_BR")
    parser.add_argument("--lupdate", default="lupdate", help="where Qt's lupdate is")
    parser.add_argument("--template", type=Path, help="only write all texts to this file, with no translations")
    options = parser.parse_args()
    faults: list[str] = []
    messages = gather(faults)
    for fault in faults:
        print(fault, file=sys.stderr)
    if options.template:
        write_template(messages, options.template)
        return 1 if faults else 0
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder) / "template.ts"
        write_template(messages, template)
        for path in sorted({*HERE.glob("dominoscope_*.ts"), *(HERE / f"dominoscope_{code}.ts" for code in options.codes)}):
            merging = ["-silent", "-no-obsolete", "-no-sort", "-locations", "none", "-disable-heuristic", "sametext"]
            subprocess.run([options.lupdate, *merging, template, "-ts", path], check=True)
            missing = untranslated(path)
            for text in missing if path.stem.partition("_")[2] not in options.codes else []:
                print(f"{path.name}: {text!r}")
            print(f"{path.relative_to(ROOT)}: {len(missing)} of {len(messages)} texts are still in English")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
