#ifndef SINEW_PACKER_CLI_PERFORMANCE_H_
#define SINEW_PACKER_CLI_PERFORMANCE_H_

#include <map>
#include <string>
#include <vector>

#include "sinew/animation/actors/stage.h"
#include "sinew/base/hash/name.h"
#include "sinew/packer/link/loaded_build.h"

namespace sinew::packer {

// Gives back the text of what the runtime knows as a hash: an event, a parameter, a state, or an
// asset's id.
class PlayNames {
 public:
  explicit PlayNames(const LoadedBuild& build);

  // Its hex digits, if the build has no such name.
  std::string operator()(NameHash hash) const;

 private:
  std::map<NameHash, std::string> texts_;
};

// An open scene, with the names that go with it.
struct Performance {
  const LoadedBuild& build;
  const PlayNames& names;
  std::vector<std::string> actor_names;
  Stage& stage;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CLI_PERFORMANCE_H_
