#ifndef SINEW_PACKER_IMPORT_INTERNAL_WORKLOAD_H_
#define SINEW_PACKER_IMPORT_INTERNAL_WORKLOAD_H_

#include <cstdint>

#include "sinew/packer/raw/raw_source.h"

namespace sinew::packer::internal {

// Refuses a source whose packing would take time or memory out of proportion to the bytes that it
// was read from. Parents must come before their children, and keys be in order.
void CheckWorkload(const RawSource& source, uint64_t bytes_read);

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_IMPORT_INTERNAL_WORKLOAD_H_
