"""What the tests that every lesson shares need to know about this one."""

# For each turn: some code in our version, a slip to put there, and the bug to be named.
SLIPS = {
    "count_routes": ("hop != last and ", "", ""),
    "card_at": ("place + count", "place - count", ""),
    "display_after": ("lead_in = first_seen[number]", "lead_in = 0", ""),
    "count_snowballs": ("+= count", "= count", ""),
    "letter_at": ("length - 1 - place", "place - length // 2", ""),
    "fewest_dances": ("dances, stride = 0, 1", "dances, stride = 1, 1", ""),
    "lamps_lit": ("last + 1", "last", ""),
}
# For each explorer but the input box: a slider, a key to press on it, and the new caption.
SLIDER_STEPS = []
