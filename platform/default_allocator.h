#ifndef SINEW_PLATFORM_DEFAULT_ALLOCATOR_H_
#define SINEW_PLATFORM_DEFAULT_ALLOCATOR_H_

#include "sinew/base/memory/allocator.h"

namespace sinew {

// The allocator for code that has no reason to choose one. Until it is replaced it is the C
// library's heap, which any thread may use, also before and after main().
Allocator& DefaultAllocator();

// Replaces the default, and returns the one before. Null restores the C library's heap. Objects
// keep the allocator that they were made with, so it must outlive them.
Allocator& SetDefaultAllocator(Allocator* allocator);

}  // namespace sinew

#endif  // SINEW_PLATFORM_DEFAULT_ALLOCATOR_H_
