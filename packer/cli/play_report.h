#ifndef SINEW_PACKER_CLI_PLAY_REPORT_H_
#define SINEW_PACKER_CLI_PLAY_REPORT_H_

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "sinew/animation/event.h"
#include "sinew/animation/root_motion.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/matrix.h"
#include "sinew/packer/cli/performance.h"

// What `sinew play` prints.
namespace sinew::packer {

using States = std::map<std::string, std::string>;  // By the path of the machine.

// One actor, as a step has left it.
struct Sighting {
  Location location;
  Span<const Event> events;
  Span<const Matrix> model;
  States states;
};

using PlayedFrame = std::vector<Sighting>;

class PlayReport {
 public:
  virtual ~PlayReport() = default;

  virtual void Add(int number, const PlayedFrame& frame) = 0;
  virtual std::string Finish(const std::string& hash) = 0;
};

// All of each frame.
std::unique_ptr<PlayReport> ReportAsJson(const Performance& performance);
// What happened, and where it left the actors.
std::unique_ptr<PlayReport> ReportAsText(const Performance& performance);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_CLI_PLAY_REPORT_H_
