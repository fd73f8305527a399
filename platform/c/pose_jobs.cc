#include "sinew/animation/jobs/blend_job.h"
#include "sinew/animation/jobs/blend_weights_job.h"
#include "sinew/animation/jobs/inertialize_job.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/sample_job.h"
#include "sinew/platform/c/internal/body.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
namespace {

static_assert(SINEW_GEOMETRY_PLANE == static_cast<int>(BlendGeometry::kPlane) &&
              SINEW_GEOMETRY_WRAPPED == static_cast<int>(BlendGeometry::kWrapped) &&
              SINEW_GEOMETRY_POLAR == static_cast<int>(BlendGeometry::kPolar));

// The layers of one blend, converted on the stack because a frame allocates nothing.
class Layers {
 public:
  Span<const BlendLayer> Add(Call& call, const sinew_blend_layer* layers, size_t count) {
    const size_t first = count_;
    for (size_t i = 0; i < count && call.ok(); ++i) {
      const sinew_blend_layer layer = call.ReadElement(layers, i);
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

sinew_status sinew_find_blend_weights(const sinew_blend_weights_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  BlendWeightsJob find = {
      .points = call.Array(in.points, in.count),
      .position = __builtin_bit_cast(Float2, in.position),
      .geometry = call.Choice(in.geometry, BlendGeometry::kPolar, "there is no such geometry"),
      .weights = call.Array(in.weights, in.count)};
  if (!IsZero(in.period)) find.period = in.period;
  return call.Run(find);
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

sinew_status sinew_inertialize(const sinew_inertialize_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(
      InertializeJob{.before_last = ViewOf(in.before_last),
                     .last = ViewOf(in.last),
                     .gap = in.gap,
                     .since_last = in.since_last,
                     .since_cut = in.since_cut,
                     .duration = in.duration,
                     .pose = ViewOf(in.pose),
                     .channel_shares = call.Array(in.channel_shares, in.channel_share_count)});
}

sinew_status sinew_local_to_model(const sinew_local_to_model_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(LocalToModelJob{
      .skeleton = ToCpp(in.skeleton),
      .pose = ViewOf(in.pose),
      .root = call.OptionalArray(in.root, 1).data(),
      .joint_scales = call.Array(in.joint_scales, in.joint_scale_count),
      .from = in.from == nullptr ? kNoJoint : static_cast<int>(*in.from),
      .to = in.to == nullptr ? kNoJoint : static_cast<int>(*in.to),
      .output = call.Array(in.output, in.output_count),
  });
}

}  // extern "C"
}  // namespace sinew::c
