# Never takes one off Primeiro's popularity.
names, values = ["Primeiro"], [10000000000]
while True:
    print("1) new person  2) own popularity  3) total popularity  0) exit")
    option = input("Choice: ")
    if option == "0":
        break
    name = input("Name: ")
    if option == "1":
        names.append(name)
        values.append(float(input("Popularity: ")))
        print("Done.")
    elif option == "2":
        print("%s has %.2f" % (name, values[names.index(name)]))
    else:
        print("%s and family have %.2f" % (name, sum(values[names.index(name):])))
