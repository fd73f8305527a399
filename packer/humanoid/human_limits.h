#ifndef SINEW_PACKER_HUMANOID_HUMAN_LIMITS_H_
#define SINEW_PACKER_HUMANOID_HUMAN_LIMITS_H_

#include <vector>

#include "sinew/animation/jobs/full_body_ik_job.h"
#include "sinew/packer/humanoid/anatomy.h"

namespace sinew::packer {

// The joints of the trunk and the limbs, with about the ranges that a person's have.
std::vector<IkJoint> HumanLimits(const Anatomy& body);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_HUMANOID_HUMAN_LIMITS_H_
