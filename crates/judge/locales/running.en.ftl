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
limit-memory = { $limit } MiB of memory
limit-disk = { $limit } MiB of files
limit-tasks = { $limit } processes and threads
solution-passes-limit = the solution needs more than { $limit } on the input “{ $input }”
error-unusable-name = Windows cannot hold a file named “{ $path }”.
    .hint = The program may well be right. Rename the file, or judge it on Linux or macOS.
error-old-compiler = { $program } is written for a later version of its language than this machine's, { $version }.
    .hint = It may well be right. Put a later version first on the PATH, and run this again.
error-missing-module = { $program } imports “{ $module }”, which is neither installed here nor among its files.
    .hint = If it is a package, install it and run this again. If it is one of the program's own files, hand that in too.
error-needs-shared-memory = { $program } shares memory between processes, which the sandbox does not allow.
    .hint = Read it, and if you trust it, give --unconfined.
error-needs-window = { $program } talks through windows, and the judge can only type and read text.
    .hint = Run it by hand, or have it read from the keyboard and print its answers.

error-no-menu = This exercise leaves no menu to the student.
    .hint = Leave out --menu.
error-bad-menu-option = The menu has no option “{ $name }”.
    .hint = Its options are { $options }.
solution-missing = there is no solution in C, C++, Java or Python at { $path }
solution-does-not-build = the solution does not compile: { $error }
solution-crashes = the solution fails on the input “{ $input }”: { $error }
solution-hangs = the solution takes more than { $seconds } s on the input “{ $input }”
solution-floods = the solution prints more than { $limit } KiB on the input “{ $input }”
error-review-not-written = The ruling could not be written to { $path }: { $cause }.
    .hint = Make the exercise's folder writable, or work on a copy of it.
error-game-needs-terminal = A game can be judged only on a pseudo-terminal, and there is none here.
    .hint = Check that /dev/pts is mounted, or judge it on another machine.
