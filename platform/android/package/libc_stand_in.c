// Only the names matter: the linker notes which library has each.
void memcmp(void) {}
void memcpy(void) {}
void memmove(void) {}
void memset(void) {}
