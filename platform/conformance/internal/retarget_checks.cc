#include "sinew/animation/jobs/retarget_job.h"
#include "sinew/base/containers/vector.h"
#include "sinew/platform/conformance/internal/checks.h"

namespace sinew::conformance {
namespace {

Status RetargetPoses(Allocator& allocator, const Retargeter& retargeter, Dice dice,
                     Recorder& recorder) {
  Vector<PoseStorage> source_memory(allocator), output_memory(allocator);
  SINEW_RETURN_IF_ERROR(source_memory.resize(retargeter.source_shape().storage_size() + 1));
  SINEW_RETURN_IF_ERROR(output_memory.resize(retargeter.target_shape().storage_size() + 1));
  const Pose source(retargeter.source_shape(), source_memory);
  const Pose output(retargeter.target_shape(), output_memory);
  SINEW_RETURN_IF_ERROR(source.CopyFrom(retargeter.source_rest_pose()));

  constexpr Quaternion kTurns[] = {
      {0.6f, 0, 0, 0.8f}, {0.5f, -0.5f, 0.5f, 0.5f}, {0, 0.28f, -0.96f, 0}, {1e-40f, 0, 0, -1}};
  for (int frame = 0; frame < 32; ++frame) {
    for (int channel = 0; channel < source.shape().transform_count; ++channel) {
      SINEW_RETURN_IF_ERROR(source.SetTransform(
          channel, {frame % 4 == 0 ? dice.Denormal3() : dice.Signed3(), kTurns[dice.Below(4)]}));
    }
    SINEW_RETURN_IF_ERROR(RetargetJob({&retargeter, source, output}).Run());
    recorder.Add(output);
    recorder.EndFrame();
  }
  return {};
}

}  // namespace

Status CheckRetargeters(Allocator& allocator, const Loader& loader, Recorder& recorder) {
  return TryEach<Retargeter>(loader, [&](AssetId id, const Retargeter& retargeter) {
    return RetargetPoses(allocator, retargeter, Dice(id), recorder);
  });
}

}  // namespace sinew::conformance
