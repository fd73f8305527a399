#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
namespace {

// Null becomes a view that is not valid, which the job refuses in its own words.
ConstPose ViewOf(const sinew_pose* pose) { return pose == nullptr ? ConstPose() : *ToCpp(pose); }
Pose ViewOf(sinew_pose* pose) { return pose == nullptr ? Pose() : *ToCpp(pose); }

// By its bits, as a game may have told the CPU that denormals are zero too.
bool IsZero(float x) { return (__builtin_bit_cast(uint32_t, x) << 1) == 0; }

// The layers of one blend, converted on the stack because a frame allocates nothing.
class Layers {
 public:
  Span<const BlendLayer> Add(Call& call, const sinew_blend_layer* layers, size_t count) {
    if (count != 0) call.RequireSized(layers);
    const size_t first = count_;
    for (size_t i = 0; i < count && call.ok(); ++i) {
      const auto* theirs = reinterpret_cast<const sinew_blend_layer*>(
          reinterpret_cast<const uint8_t*>(layers) + i * layers->size);
      call.Check(theirs->size == layers->size, "the layers of an array must all have one `size`");
      const sinew_blend_layer layer = call.Read(theirs);
      if (IsZero(layer.weight)) continue;
      call.Check(count_ < SINEW_MAX_BLEND_LAYERS, "more than SINEW_MAX_BLEND_LAYERS have a weight");
      if (!call.ok()) break;
      internal::Construct<BlendLayer>(
          data() + count_++,
          BlendLayer{ViewOf(layer.pose), layer.weight,
                     call.Array(layer.channel_weights, layer.channel_weight_count)});
    }
    return {data() + first, count_ - first};
  }

 private:
  BlendLayer* data() { return reinterpret_cast<BlendLayer*>(room_); }

  alignas(BlendLayer) uint8_t room_[SINEW_MAX_BLEND_LAYERS * sizeof(BlendLayer)];
  size_t count_ = 0;
};

}  // namespace

extern "C" {

sinew_status sinew_sample(const sinew_sample_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(SampleJob{ToCpp(in.animation), in.time, ViewOf(in.rest), ViewOf(in.output)});
}

sinew_status sinew_blend(const sinew_blend_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  Layers layers;
  BlendJob blend = {
      .layers = layers.Add(call, in.layers, in.layer_count),
      .additive_layers = layers.Add(call, in.additive_layers, in.additive_layer_count),
      .rest = ViewOf(in.rest),
      .output = ViewOf(in.output)};
  if (!IsZero(in.threshold)) blend.threshold = in.threshold;
  return call.Run(blend);
}

sinew_status sinew_local_to_model(const sinew_local_to_model_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(LocalToModelJob{
      .skeleton = ToCpp(in.skeleton),
      .pose = ViewOf(in.pose),
      .root = call.Array(in.root, in.root == nullptr ? 0 : 1).data(),
      .joint_scales = call.Array(in.joint_scales, in.joint_scale_count),
      .from = in.from == nullptr ? kNoJoint : static_cast<int>(*in.from),
      .to = in.to == nullptr ? kNoJoint : static_cast<int>(*in.to),
      .output = call.Array(in.output, in.output_count),
  });
}

}  // extern "C"
}  // namespace sinew::c
