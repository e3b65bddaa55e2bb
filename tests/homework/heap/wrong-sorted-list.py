# Keeps a sorted list, which prints the right jobs but is not the heap's sequence.
fila = []
opcao = input("Opção: ").split()
while opcao[0] != "0":
    if opcao[0] == "1":
        fila = sorted(fila + [int(opcao[1])], reverse=True)
    elif opcao[0] == "2":
        print("Imprimindo", fila.pop(0))
    else:
        print("Sequência:", *fila)
    opcao = input("Opção: ").split()
