# Each fish has a baby every 7 days. How many are there after 256 days?
with open("fish.txt", encoding="utf-8") as file:
    timers = [int(word) for word in file.read().split(",")]

for _ in range(256):
    next_timers = []
    for timer in timers:
        if timer == 0:
            next_timers += [6, 8]
        else:
            next_timers.append(timer - 1)
    timers = next_timers
print(len(timers))
