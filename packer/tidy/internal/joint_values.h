#ifndef SINEW_PACKER_TIDY_INTERNAL_JOINT_VALUES_H_
#define SINEW_PACKER_TIDY_INTERNAL_JOINT_VALUES_H_

#include <string>

namespace sinew::packer::internal {

// The joint that a channel is, or that a value named `JOINT/...` belongs to, or else nothing. Both
// parts may have a `/` of their own.
std::string JointOf(std::string channel, const auto& joint_names) {
  while (!joint_names.contains(channel)) {
    if (channel.find('/') == std::string::npos) return {};
    channel.erase(channel.rfind('/'));
  }
  return channel;
}

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_TIDY_INTERNAL_JOINT_VALUES_H_
