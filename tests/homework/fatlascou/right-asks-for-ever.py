# Has no way to quit, since the exercise gives none.
def fatlascou(n):
    return 1 if n == 0 else (n + n * (n + 1) // 2) * fatlascou(n - 1)


while True:
    print(float(fatlascou(int(input("n? ")))))
