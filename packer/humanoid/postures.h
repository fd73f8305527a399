#ifndef SINEW_PACKER_HUMANOID_POSTURES_H_
#define SINEW_PACKER_HUMANOID_POSTURES_H_

#include <optional>
#include <string_view>
#include <vector>

#include "sinew/animation/jobs/attitude_job.h"
#include "sinew/packer/humanoid/anatomy.h"

namespace sinew::packer {

// "proud", "tired" or "afraid", fitted to a body. Empty for any other name.
std::optional<std::vector<PostureJoint>> BuiltInPosture(std::string_view name, const Anatomy& body);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_HUMANOID_POSTURES_H_
