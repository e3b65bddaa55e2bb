toml-not-utf8 = this is not UTF-8 text; save the file as UTF-8
toml-twice = “{ $key }” is given twice
toml-unclosed = quotes or brackets are opened and not closed, at or before “{ $text }”
toml-bare-word = a text needs quotes, as in { $key } = "{ $value }"; only numbers, true and false go without
toml-bad-number = “{ $value }” cannot be read; write a number as 1000 or 2.5, and a text in quotes
toml-backslash = “{ $text }” has a \ in double quotes; use single quotes, or write \\
toml-unreadable = “{ $text }” cannot be read; a line is key = value, a [heading], or a # comment
toml-misspelt-key = there is no key “{ $key }”; the nearest is “{ $meant }”
toml-unknown-key = there is no key “{ $key }” here; the keys are { $options }
toml-unknown-value = “{ $value }” is not one of { $options }
toml-missing-key = the key “{ $key }” is missing
toml-misfit = “{ $key }” cannot be { $value }
toml-wants-text = “{ $key }” takes a text in quotes, not { $value }
toml-wants-integer = “{ $key }” takes a whole number, not { $value }
toml-wants-number = “{ $key }” takes a number such as 2.5, not { $value }
toml-wants-switch = “{ $key }” takes true or false, not { $value }
toml-wants-list = “{ $key }” takes a list in square brackets, as in [{ $value }]
toml-wants-tables = “{ $key }” takes a list, so its heading needs double brackets: [[{ $key }]]
toml-wants-table = “{ $key }” takes keys of its own, not { $value }
