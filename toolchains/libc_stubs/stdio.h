// Empty: Highway includes <stdio.h> on x86, but the core has no C library and uses nothing in it.
