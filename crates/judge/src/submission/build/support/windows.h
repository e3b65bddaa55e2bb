/* Stands in for the parts of Windows' header that console programs use for their looks. */
#ifndef PERIM_WINDOWS_H
#define PERIM_WINDOWS_H
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned UINT;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef void *HANDLE;
typedef struct {
    short X, Y;
} COORD;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define GetStdHandle(...) ((HANDLE)0)
#define GetConsoleOutputCP() CP_UTF8
#define SetConsoleOutputCP(...) TRUE
#define SetConsoleCP(...) TRUE
#define SetConsoleTitle(...) TRUE
#define SetConsoleTextAttribute(...) TRUE
#define SetConsoleCursorPosition(...) TRUE
#define Beep(...) TRUE
#endif
