# What is the order of the cards after a billion of the same shuffle?
places = [int(word) for word in input().split()]
cards = list("ABCDEFGHIJKL")

for _ in range(1_000_000_000):
    cards = [cards[place] for place in places]
print("".join(cards))
