zip-not-whole = não é um zip, ou está incompleto
zip-entry-damaged = “{ $entry }” está corrompido
zip-entry-locked = “{ $entry }” está protegido por senha
zip-entry-method = “{ $entry }” foi compactado de um jeito que o perim não lê
