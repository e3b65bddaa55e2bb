/* Stands in for Windows' header. Its functions are declared for each program that calls them. */
#include <stdio.h>

#define cprintf printf
#define putch putchar
