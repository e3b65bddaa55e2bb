error-scratch-failed = Nothing can be built in { $path }: { $cause }.
    .hint = Free some space there, or set TMPDIR (TMP on Windows) to another folder.
error-not-started = { $path } could not be started: { $cause }.
    .hint = Give the command as you would type it, after --, as in: -- python3 main.py
install-on-linux = On Debian or Ubuntu: sudo apt install { $package }
install-on-macos = { $tool ->
        [javac] It comes with a JDK, such as Temurin.
       *[other] It comes with Apple’s tools: xcode-select --install
    }
install-on-windows = { $tool ->
        [javac] It comes with a JDK, such as Temurin.
        [python3] Python’s own installer is enough.
       *[other] It comes with MinGW-w64, which is also in the folder of Code::Blocks.
    }
error-no-compiler = { $tool } is needed to build this program, and is not installed.
    .hint = Install it, and put it on the PATH. { $way }
error-broken-compiler = { $tool } does not work on this machine, even for a program that is known to be right: { $cause }
    .hint = No student is at fault. Mend or reinstall it, and run this again. { $way }
error-sandbox-failed = The sandbox could not be started: { $cause }.
    .hint = No program was judged. If you trust the programs, add --unconfined.
error-cannot-run = This machine could not start a program in { $path }: { $cause }.
    .hint = No student is at fault. If programs may not run from that folder, set TMPDIR (TMP on Windows) to another.
self-test-silent = it gave no answer
error-unusable-name = Windows cannot hold a file named “{ $path }”.
    .hint = The program may well be right. Rename the file, or judge it on Linux or macOS.
error-old-compiler = { $program } is written for a later version of its language than this machine's, { $version }.
    .hint = It may well be right. Put a later version first on the PATH, and run this again.

error-review-not-written = The ruling could not be written to { $path }: { $cause }.
    .hint = Make the exercise's folder writable, or work on a copy of it.
error-no-submissions = There are no submissions in { $path }.
    .hint = Put one file or folder for each student in it.
error-zip-too-deep = The zip { $path } is refused: zips may be nested only { $limit } deep.
    .hint = Unpack the inner ones, and zip the sources once.
error-other-archive = { $path } is a kind of archive that perim does not open.
    .hint = Unpack it and name its folder, or send a .zip.
error-not-a-class = { $path } is a single file, and a class is a folder or a zip.
    .hint = Name the folder or the zip that has an entry for each student.
zip-entry-name = no file can have the name “{ $entry }”
