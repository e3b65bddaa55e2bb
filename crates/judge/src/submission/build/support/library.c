/* What console programs expect of the C library, without its waits. It is also valid C++.
   On Windows the program's calls are renamed to these. Elsewhere each is weak, so a program's own
   function of the same name wins. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <signal.h>
#include <stdlib.h>
#define OWN(name) perim_##name
#else
#include <poll.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>
#define OWN(name) __attribute__((weak)) name
#endif

#ifdef __cplusplus
extern "C" {
#endif

#ifdef _WIN32
/* Declared here, to spare each build the reading of windows.h. */
__attribute__((dllimport, stdcall)) void Sleep(unsigned long milliseconds);
#endif

static int pause_for(double milliseconds) {
    if (milliseconds <= PERIM_SKIPPED_MS) return 0;
    int time = milliseconds < 1e9 ? (int)milliseconds : -1;
#ifdef _WIN32
    Sleep(time);
    return 0;
#else
    return poll(NULL, 0, time);
#endif
}

void OWN(Sleep)(unsigned long milliseconds) { pause_for(milliseconds); }
void OWN(_sleep)(unsigned long milliseconds) { pause_for(milliseconds); }
void OWN(delay)(unsigned milliseconds) { pause_for(milliseconds); }

#if PERIM_SKIPPED_MS > 0 || defined _WIN32
unsigned OWN(sleep)(unsigned seconds) { return pause_for(seconds * 1e3); }
int OWN(usleep)(unsigned microseconds) { return pause_for(microseconds / 1e3); }
#endif

/* A line of one character stands for that key alone. A longer one ends with Enter. */
static int next_key(void) {
    static int is_in_line;
    int key = getchar();
    while (key == '\n' && !is_in_line) key = getchar();
    if (key == '\n' || key == EOF) {
        is_in_line = 0;
        return '\r';
    }
    if (!is_in_line) {
        int next = getchar();
        is_in_line = next != '\n' && ungetc(next, stdin) != EOF;
    }
    return key;
}

int OWN(getch)(void) { return next_key(); }
int OWN(_getch)(void) { return next_key(); }
int OWN(getche)(void) { return next_key(); }
int OWN(_getche)(void) { return next_key(); }
int OWN(kbhit)(void) { return 0; }
int OWN(_kbhit)(void) { return 0; }

#ifdef _WIN32
/* Numbers keep their point, as on a system that has no locale named "Portuguese". */
char *perim_setlocale(int category, const char *locale) {
    static char plain[] = "C";
    (void)category, (void)locale;
    return plain;
}

/* These only dress the window, and `pause` would take a line of the case. */
int perim_system(const char *command) {
    static const char *const looks[] = {"pause", "cls", "clear", "color", "title", "chcp", "mode"};
    for (size_t at = 0; command && at < sizeof looks / sizeof *looks; at++) {
        if (!_strnicmp(command + strspn(command, " @"), looks[at], strlen(looks[at]))) return 0;
    }
    return system(command);
}

/* The library's own exit code, 3, could be one that `main` left by chance. */
static void exit_as_a_crash(int signal) {
    (void)signal;
    _exit((int)0xC0000409);
}

/* The judge's terminal is a pipe, on which the library would hold the answers back. */
__attribute__((constructor)) static void prepare(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
    setvbuf(stderr, NULL, _IONBF, 0);
    signal(SIGABRT, exit_as_a_crash);
}
#else
#if PERIM_SKIPPED_MS > 0
int OWN(nanosleep)(const struct timespec *time, struct timespec *left) {
    (void)left;
    return pause_for(time->tv_sec * 1e3 + time->tv_nsec / 1e6);
}
#endif

static char *reversed(char *text) {
    for (char *start = text, *end = text + strlen(text); end - start > 1; start++) {
        char last = *--end;
        *end = *start;
        *start = last;
    }
    return text;
}

static char *mapped(char *text, int (*change)(int)) {
    for (char *letter = text; *letter; letter++) *letter = (char)change((unsigned char)*letter);
    return text;
}

char *OWN(strrev)(char *text) { return reversed(text); }
char *OWN(strupr)(char *text) { return mapped(text, toupper); }
char *OWN(strlwr)(char *text) { return mapped(text, tolower); }
int OWN(stricmp)(const char *first, const char *second) { return strcasecmp(first, second); }
int OWN(strcmpi)(const char *first, const char *second) { return strcasecmp(first, second); }

char *OWN(itoa)(int number, char *text, int base) {
    int has_sign = number < 0 && base == 10;
    unsigned rest = has_sign ? 0u - (unsigned)number : (unsigned)number;
    char *end = text;
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
    while (rest /= base);
    if (has_sign) *end++ = '-';
    *end = '\0';
    return reversed(text);
}
#endif

#ifdef __cplusplus
}
#endif
