/* What Windows' C library has and this one lacks, and pauses that take no time.
   Each is weak, so a program's own function of the same name wins. It is also valid C++. */
#ifndef _WIN32
#include <ctype.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

#ifdef __cplusplus
extern "C" {
#endif

static int pause_for(double milliseconds) {
    int is_kept = milliseconds > PERIM_SKIPPED_MS;
    return is_kept ? poll(NULL, 0, milliseconds < 1e9 ? (int)milliseconds : -1) : 0;
}

WEAK void Sleep(unsigned long milliseconds) { pause_for(milliseconds); }
WEAK void _sleep(unsigned long milliseconds) { pause_for(milliseconds); }
WEAK void delay(unsigned milliseconds) { pause_for(milliseconds); }

#if PERIM_SKIPPED_MS > 0
WEAK unsigned sleep(unsigned seconds) { return pause_for(seconds * 1e3); }
WEAK int usleep(useconds_t microseconds) { return pause_for(microseconds / 1e3); }
WEAK int nanosleep(const struct timespec *time, struct timespec *left) {
    (void)left;
    return pause_for(time->tv_sec * 1e3 + time->tv_nsec / 1e6);
}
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

WEAK int getch(void) { return next_key(); }
WEAK int _getch(void) { return next_key(); }
WEAK int getche(void) { return next_key(); }
WEAK int _getche(void) { return next_key(); }
WEAK int kbhit(void) { return 0; }
WEAK int _kbhit(void) { return 0; }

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

WEAK char *strrev(char *text) { return reversed(text); }
WEAK char *strupr(char *text) { return mapped(text, toupper); }
WEAK char *strlwr(char *text) { return mapped(text, tolower); }
WEAK int stricmp(const char *first, const char *second) { return strcasecmp(first, second); }
WEAK int strcmpi(const char *first, const char *second) { return strcasecmp(first, second); }

WEAK char *itoa(int number, char *text, int base) {
    int has_sign = number < 0 && base == 10;
    unsigned rest = has_sign ? 0u - (unsigned)number : (unsigned)number;
    char *end = text;
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
    while (rest /= base);
    if (has_sign) *end++ = '-';
    *end = '\0';
    return reversed(text);
}

#ifdef __cplusplus
}
#endif
#endif
