#ifndef SINEW_PLATFORM_CONFORMANCE_INTERNAL_DIRECTOR_H_
#define SINEW_PLATFORM_CONFORMANCE_INTERNAL_DIRECTOR_H_

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/actors/blueprint.h"
#include "sinew/animation/pose.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/containers/vector.h"
#include "sinew/base/math/matrix.h"
#include "sinew/base/status.h"
#include "sinew/base/ticks.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/conformance/internal/dice.h"
#include "sinew/platform/conformance/internal/recorder.h"

namespace sinew::conformance {

// Does to an actor, by the dice, all that a game might in one frame. It picks from whatever is
// loaded, so some of its calls are refused; that is recorded like any other result.
struct Director {
  Status PlayFrame();

  const Loader& loader;
  const Blueprint& blueprint;
  int detail_count;
  Actor& actor;
  Span<PoseStorage> scratch;
  Vector<Matrix>& palette;
  Dice dice;
  Recorder& recorder;

 private:
  Status SetParameters();
  void CommandControllers();
  void Place();
  void Dress();
  Status Step();
  Status RecordPose();
  Status RecordPalettes();
  void RecordControllers();
};

}  // namespace sinew::conformance

#endif  // SINEW_PLATFORM_CONFORMANCE_INTERNAL_DIRECTOR_H_
