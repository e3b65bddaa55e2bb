/* Stands in for a header that only Linux has. */
#include <float.h>
#include <limits.h>

#define MAXINT INT_MAX
#define MININT INT_MIN
#define MAXLONG LONG_MAX
#define MINLONG LONG_MIN
#ifndef MAXFLOAT
#define MAXFLOAT FLT_MAX
#endif
#define MAXDOUBLE DBL_MAX
