#ifndef SINEW_PACKER_SUPPORT_THIS_PROGRAM_H_
#define SINEW_PACKER_SUPPORT_THIS_PROGRAM_H_

#include <string>

namespace sinew::packer {

// The running program's own file. Empty if the system won't say.
std::string PathOfThisProgram();

// Where this user's programs keep their caches. Empty if there is no such place.
std::string UserCacheFolder();

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_THIS_PROGRAM_H_
