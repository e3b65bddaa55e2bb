## In place of the words for a terminal

welcome-keys = Tab completes, and ↑ recalls. Em português: lang pt-BR
welcome-saved = The campaign lives in this browser, and undo takes any move back.
status-file = Campaign: { $path }, in this browser
play-too-small = The window is too small for this game.
play-mouse = You can also tap or click a card, an option or a place.
error-save-newer = The save { $path } comes from a newer release of perim.
    .hint = It was left as it is. Reload the page, to see whether there is a newer one.
error-missing-module = { $program } imports “{ $module }”, which this page's Python does not have.
    .hint = The page takes one file, with the standard library alone. For more, use the installed perim.

## Commands

group-front-end = Homework
help-check = Have a Python program checked
    .words = A built-in exercise
    .example = check digits
help-history = List the last lines typed at the prompt
    .count = How many; 20 by default
    .example = history 5
help-clear = Clear the screen
    .example = clear
error-needs-install = “{ $command }” needs the installed perim, since a web page has no files or programs.
    .hint = Your campaign can go with you: download it, and open it there with --load.

## Saves

way-upload = It was left as it is. Download it to keep it, and then upload a sound save.
way-nothing-changed = Your campaign was not touched. Choose another file.
error-not-uploaded = The page cannot open { $path } by its name.
    .hint = Use the button that uploads a campaign. It takes a save or an export.
adopted = { $name } is now your campaign.
adopted-over = The one that was here is kept. To go back to it, type at the prompt: { $command }

## Homework

error-no-exercise = There is no built-in exercise named “{ $name }”.
    .hint = Pick one from the list.
error-only-python = { $path } is not a Python program, and the page runs nothing else.
    .hint = The installed perim also takes C, C++ and Java.
error-needs-a-system = { $program } uses threads, other programs, very deep recursion or something else that Python cannot do in a browser.
    .hint = It may well be right. Check it with the installed perim.
error-zip-has-no-exercise = There is no exercise in { $path }.
    .hint = Zip the folder that has { $file } and its solution.
error-zip-has-exercises = There is more than one exercise in { $path }: { $files }.
    .hint = Zip the folder of one of them.
