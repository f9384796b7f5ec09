"""Usage: add-mac-roman.py FOLDER

Adds Mac Roman to the tables of musl's iconv, which lacks it. FOLDER is musl's src/locale. iconv.c in that folder
describes the two tables.
"""
import re
import sys
from pathlib import Path

FIRST_BYTE = 128  # The bytes below this are ASCII.
LATIN_1 = range(256)  # The table of characters leaves these out.
INDEX_BITS = 10


def add_mac_roman(folder: Path) -> None:
    pages_file, characters_file = folder / "codepages.h", folder / "legacychars.h"
    pages = pages_file.read_text()
    if '"macintosh\\0"' in pages:
        return
    characters = [*LATIN_1, *map(int, re.findall(r"\d+", characters_file.read_text()))]
    wanted = [ord(letter) for letter in bytes(range(FIRST_BYTE, 256)).decode("mac_roman")]
    characters += [code for code in wanted if code not in characters]
    assert len(characters) <= 2 ** INDEX_BITS

    indices = sum(characters.index(code) << INDEX_BITS * place for place, code in enumerate(wanted))
    table = bytes([0, FIRST_BYTE // 4]) + indices.to_bytes(len(wanted) * INDEX_BITS // 8, "little")
    escaped = "".join(f"\\{byte:03o}" for byte in table)
    characters_file.write_text("".join(f"{code},\n" for code in characters[len(LATIN_1):]))
    pages_file.write_text(f'{pages}"macintosh\\0"\n"{escaped}"\n')


if __name__ == "__main__":
    add_mac_roman(Path(sys.argv[1]))
