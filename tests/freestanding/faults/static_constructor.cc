volatile int seed = 1;
int copy_of_seed = seed;
