# How many numbers does this generator give before it repeats one?
number, factor, modulus = map(int, input().split())

seen = []
while number not in seen:
    seen.append(number)
    number = number * factor % modulus
print(len(seen))
