io-not-found = no such file or folder
io-denied = permission denied
io-full = no space left
io-not-a-folder = part of the path is not a folder
io-is-a-folder = it is a folder
error-input-failed = { $path } cannot be read: { $cause }.
    .hint = Check the path and its permissions.
error-write-failed = { $path } could not be written: { $cause }.
    .hint = Check the path and its permissions.
error-file-too-large = { $path } is over the limit of { $limit } MiB.
    .hint = Check that it is the right file.
error-file-not-utf8 = { $path }, line { $line }: this is not UTF-8 text.
    .hint = Save the file as UTF-8.

error-no-sandbox = This system has no sandbox that can keep a program { $gaps ->
        [files] from your files
        [network] off the network
       *[files-network] from your files or off the network
    }.
    .hint = It takes Linux 5.13 or later, with Landlock and seccomp. If you trust the programs, give the command that adds or judges them --unconfined.
