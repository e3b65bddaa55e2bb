# Puts the largest digits first even in a negative number.
n = input("Digite um número: ")
while n != "quit":
    sinal = "-" if "-" in n else ""
    digitos = sorted(n.replace("-", ""))[::-1]
    print("Resposta: " + sinal + "".join(digitos))
    n = input("Digite um número: ")
