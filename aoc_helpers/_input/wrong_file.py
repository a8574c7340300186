"""Saying what a file is when it is not a puzzle input at all, such as a web page."""

import re

from aoc_helpers.errors import InputError

SAVE_AGAIN = "Open your input in the browser while logged in, and save it as plain text."

_NOT_INPUTS = {
    r"<(!doctype|html|head|body|meta|pre|\?xml|!--)": "a web page (HTML)",
    r"\{\\rtf": "a rich text (RTF) document",
    r".*please log ?in": "the site's request to log in",
    r".*before it unlocks": "the site's reply that the puzzle is still locked",
    r"(http\S* )?[45]\d\d:? +[a-z]": "a server's error reply",
}

_UNLOCK = "Unlock it first, or download your input again"
_FETCH = "not the input itself. Fetch the real file"
# How each kind of file begins. Some are binary, so the raw bytes are tried as well as the text.
_ENCRYPTED_OR_POINTER = {
    r"\W{0,3}GITCRYPT": f"encrypted with git-crypt. {_UNLOCK}",
    r"age-encryption\.org/|-+BEGIN AGE ": f"encrypted with age. {_UNLOCK}",
    r"-+BEGIN PGP MESSAGE|[\x8c\xc3].\x04[\x02-\x0d][\x00-\x03]|(\x84|\x85[\x01\x02]).\x03": (
        f"encrypted with GPG. {_UNLOCK}"
    ),
    r"Salted__|U2FsdGVkX1": f"encrypted with OpenSSL or transcrypt. {_UNLOCK}",
    r"\$ANSIBLE_VAULT;": f"encrypted with Ansible Vault. {_UNLOCK}",
    r".{0,40}ENC\[AES256_GCM,": f"encrypted with SOPS. {_UNLOCK}",
    r"version https://git-lfs\.": f"a Git LFS pointer, {_FETCH} with `git lfs pull`",
    r"[./]*(git)?/annex/objects/": f"a git-annex pointer, {_FETCH} with `git annex get`",
}


def refuse_encrypted_or_pointer(beginning: str) -> None:
    """Refuse an encrypted file or a pointer, which repositories hold in place of inputs."""
    for pattern, what in _ENCRYPTED_OR_POINTER.items():
        if re.match(pattern, beginning, re.DOTALL):
            raise InputError(f"this file is {what}")


def refuse_non_input(text: str) -> None:
    if not (opening := opening_of(text)):
        raise InputError("the input is empty")
    for pattern, what in _NOT_INPUTS.items():
        if re.match(pattern, opening, re.IGNORECASE):
            raise InputError(f"this is {what}, not a puzzle input. {SAVE_AGAIN}")


def opening_of(text: str) -> str:
    """The start of a text, after any blank space. That is enough to tell what it is."""
    return text.lstrip()[:1000]
