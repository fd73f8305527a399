#ifndef SINEW_PACKER_SUPPORT_FREE_MEMORY_H_
#define SINEW_PACKER_SUPPORT_FREE_MEMORY_H_

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sinew::packer {

// Gives the heap's free pages back to the system. A long build keeps a little of each task between
// large blocks that it frees, and glibc can hold on to the holes.
inline void ReturnFreeMemory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_FREE_MEMORY_H_
