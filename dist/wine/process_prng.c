/* Rust's standard library calls this function of Windows 10, which Wine 8 lacks. */
#include <stddef.h>

unsigned char SystemFunction036(void *bytes, unsigned long count);

int ProcessPrng(void *bytes, size_t count) { return SystemFunction036(bytes, count); }
