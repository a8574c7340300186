# In how many ways can you climb the stairs, taking 1, 2 or 3 at a time?
def ways(stairs: int) -> int:
    if stairs < 0:
        return 0
    if stairs == 0:
        return 1
    return ways(stairs - 1) + ways(stairs - 2) + ways(stairs - 3)


print(ways(int(input())))
