// Only the names matter: the linker notes which library has each.
// NOLINTBEGIN(readability-identifier-naming)
void AAsset_read(void) {}
void AAsset_seek64(void) {}
void AAsset_getLength64(void) {}
void AAsset_getRemainingLength64(void) {}
// NOLINTEND(readability-identifier-naming)
