int* NewInt() { return new int; }
