"""How About a Nice Game of Chess?, 2016 day 5. Hashes rising numbers to fill a password."""

import hashlib

WASTE: list[str] = []


def solve(door: str) -> str:
    password: dict[str, str] = {}
    index = 0
    while len(password) < 8:
        digest = hashlib.md5((door + str(index)).encode()).hexdigest()
        if digest.startswith("00000") and digest[5] < "8" and digest[5] not in password:
            password[digest[5]] = digest[6]
            print("".join(password.get(place, "_") for place in "01234567"))
        index += 1
    return "".join(password[place] for place in "01234567")


def arguments() -> tuple[str]:
    return ("qkvmtrzd",)
