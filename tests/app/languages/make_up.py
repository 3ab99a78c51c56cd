#!/usr/bin/env python3
"""Translates a template into a made-up language: a third longer, with no plain letter, and with three plural forms."""

import re
import sys
from xml.etree import ElementTree

PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
ACCENTED = dict(zip(PLAIN, "áƀçďéƒğĥíĵķĺḿñóṕɋŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹḾÑÓṔɊŔŠŤÚṼŴẊÝŽ"))
KEPT = re.compile(r"(%n|%\d|</?[a-z][^>]*>|&\w+;|\$[^$]+\$|\*\.\w+|\{\w+\})")
FORM_MARKS = "¹²³"


def made_up(text: str) -> str:
    result = ""
    owed = 0
    for number, part in enumerate(KEPT.split(text)):
        if number % 2 == 1:
            result += part
            continue
        for character in part:
            owed += 1
            repeats = 1 + owed // 3 if character in ACCENTED else 1
            owed -= 3 * (repeats - 1)
            result += ACCENTED.get(character, character) * repeats
    return result


def main(path: str) -> None:
    tree = ElementTree.parse(path)
    # Russian lends its three forms, and its groups of digits.
    tree.getroot().set("language", "ru")
    for message in tree.iter("message"):
        text = made_up(message.findtext("source", ""))
        for translation in message.iter("translation"):
            del translation.attrib["type"]
            if message.get("numerus"):
                for mark in FORM_MARKS:
                    ElementTree.SubElement(translation, "numerusform").text = re.sub(r"(?<=[^\W\d])(?<!%n)\b", mark, text, count=1)
            else:
                translation.text = text
    tree.write(path, encoding="utf-8", xml_declaration=True)


if __name__ == "__main__":
    main(sys.argv[1])
