from aoc_helpers.practice import cases


def test_the_giants_are_as_large_as_the_notebook_says():
    size, shuffles, _ = cases.giant("card_at")
    assert (size, len(shuffles)) == (10**15, 100)
    assert cases.giant("count_routes")[0] == 300
    weights, rounds = cases.giant("count_snowballs")
    assert (len(weights), rounds) == (3, 200)
    assert cases.giant("display_after")[1] == 10**12
    assert cases.giant("letter_at")[1] == 60
    assert sorted(cases.giant("fewest_dances")[0]) == list(range(381))
    size, orders = cases.giant("lamps_lit")
    assert (size, len(orders)) == (10**15, 100)
