print("Welcome aboard!")
distance = int(input("How far is it, in km? "))
price = 3 if distance <= 150 else 2
print(f"Your fare is {distance * price}.")
