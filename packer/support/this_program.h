#ifndef SINEW_PACKER_SUPPORT_THIS_PROGRAM_H_
#define SINEW_PACKER_SUPPORT_THIS_PROGRAM_H_

#include <string>

#include "sinew/packer/support/digest.h"

namespace sinew::packer {

// The program's own bytes are its version, so any rebuild of it or of a module is noticed. Zero if
// they can't be read.
Digest DigestOfThisProgram();

// Where this user's programs keep their caches. Empty if there is no such place.
std::string UserCacheFolder();

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_THIS_PROGRAM_H_
