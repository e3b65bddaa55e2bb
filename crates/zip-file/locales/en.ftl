zip-not-whole = it is not a zip, or a part of it is missing
zip-entry-damaged = “{ $entry }” is damaged
zip-entry-locked = “{ $entry }” is locked by a password
zip-entry-method = “{ $entry }” is compressed in a way that perim does not read
