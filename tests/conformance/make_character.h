#ifndef SINEW_TESTS_CONFORMANCE_MAKE_CHARACTER_H_
#define SINEW_TESTS_CONFORMANCE_MAKE_CHARACTER_H_

#include "sinew/packer/raw/raw_source.h"

namespace sinew::conformance {

// A character that looks like nothing, and takes every path through the jobs: all types of channel
// and of key, joints that rest, mirrors, shear, denormals, and counts that fill no vector exactly.
packer::RawSource MakeCharacter();

// The least that counts as a humanoid, standing on the floor. Only those have their feet
// retargeted.
packer::RawSource MakeBiped(float thigh, float shin);

}  // namespace sinew::conformance

#endif  // SINEW_TESTS_CONFORMANCE_MAKE_CHARACTER_H_
