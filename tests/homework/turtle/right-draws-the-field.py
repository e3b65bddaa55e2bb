# Echoes the field, then walks it.
linhas, colunas = input("Tamanho do campo (LxC): ").split("x")
campo = [input("Linha %d: " % (i + 1)) for i in range(int(linhas))]
print("Campo lido:")
for linha in campo:
    print("|" + " ".join(linha) + "|")
i = j = 0
texto = ""
acabou = False
while not acabou:
    for comando in input("Comandos: ").split():
        if comando == "quit":
            acabou = True
            break
        elif comando == "hit":
            texto += campo[i][j]
        else:
            i += {"w": -1, "s": 1}.get(comando, 0)
            j += {"a": -1, "d": 1}.get(comando, 0)
print('A Jubreca escreveu "' + texto + '"')
