/* What a sample in the docs may use without including it. */
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tyle/tyle.h>
