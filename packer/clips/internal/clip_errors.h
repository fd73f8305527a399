#ifndef SINEW_PACKER_CLIPS_INTERNAL_CLIP_ERRORS_H_
#define SINEW_PACKER_CLIPS_INTERNAL_CLIP_ERRORS_H_

#include <string>
#include <utility>

#include "sinew/base/ticks.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {

// Reports the faults in one clip's keys, under the clip's name.
class ClipErrors {
 public:
  ClipErrors(const std::string& clip_name, Diagnostics& diagnostics)
      : subject_("clip " + Quoted(clip_name)), diagnostics_(diagnostics) {}

  void Add(const Place& place, const std::string& cause, std::string fix) {
    diagnostics_.ErrorAt(place, subject_ + ": " + cause, std::move(fix));
    any_ = true;
  }
  // A warning is cached, and so has no line to go stale.
  void Warn(std::string cause, std::string fix) {
    diagnostics_.Warning(subject_, std::move(cause), std::move(fix));
  }

  bool any() const { return any_; }
  Diagnostics& diagnostics() const { return diagnostics_; }

 private:
  std::string subject_;
  Diagnostics& diagnostics_;
  bool any_ = false;
};

inline std::string InSeconds(Ticks time) { return Digits(TicksToSeconds(time)) + " s"; }

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_CLIPS_INTERNAL_CLIP_ERRORS_H_
