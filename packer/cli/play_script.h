#ifndef SINEW_PACKER_CLI_PLAY_SCRIPT_H_
#define SINEW_PACKER_CLI_PLAY_SCRIPT_H_

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sinew/animation/actors/stage.h"
#include "sinew/base/status.h"
#include "sinew/packer/cli/performance.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// The file of `sinew play --inputs`: what the player and the game do, and before which frame.
class PlayScript {
 public:
  struct Action {
    Place place;
    std::string what;  // For a message, after "cannot".
    std::function<Status(std::vector<Input>& controls)> run;
  };

  // Reports all the faults of the file. The script acts on the performance's actors.
  static std::optional<PlayScript> Read(const std::string& file, const Performance& performance,
                                        Diagnostics& diagnostics);

  // Does what comes before this frame. False after an error.
  bool Prompt(int frame, Diagnostics& diagnostics);
  const std::vector<Input>& controls() const { return controls_; }

 private:
  std::multimap<int, Action> actions_;  // By frame, and then in the file's order.
  std::vector<Input> controls_;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CLI_PLAY_SCRIPT_H_
