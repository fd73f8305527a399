#ifndef SINEW_PACKER_RETARGET_WRITE_RETARGETER_H_
#define SINEW_PACKER_RETARGET_WRITE_RETARGETER_H_

#include <cstdint>
#include <vector>

#include "sinew/base/io/byte_order.h"
#include "sinew/packer/retarget/match.h"

namespace sinew::packer::retarget {

// Folds a match into the bytes of a `retargeter` asset.
std::vector<uint8_t> WriteRetargeter(const Match& match, ByteOrder byte_order);

}  // namespace sinew::packer::retarget

#endif  // SINEW_PACKER_RETARGET_WRITE_RETARGETER_H_
