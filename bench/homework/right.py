print("Welcome aboard!")
distance = int(input("How far is it, in km? "))
price = 3 if distance <= 200 else 2
print(f"Your fare is {distance * price}.")
