#include "sinew/animation/actors/actor.h"
#include "sinew/animation/assets/mask.h"
#include "sinew/animation/controllers/composite.h"
#include "sinew/base/containers/vector.h"
#include "sinew/platform/conformance/internal/checks.h"
#include "sinew/platform/conformance/internal/director.h"
#include "sinew/platform/conformance/internal/take.h"

namespace sinew::conformance {
namespace {

using internal::Composite;

// Any other controller is a clip, or plays as part of one of these.
bool IsWholeGraph(const Loader& loader, AssetId id, const Controller& controller) {
  bool is_whole = Composite::From(controller) != nullptr && !controller.is_additive();
  loader.ForEach<Controller>([&](AssetId, const Controller& other) {
    const Composite* parent = Composite::From(other);
    if (parent == nullptr) return;
    for (const AssetId child : parent->children().ids()) is_whole &= child != id;
  });
  return is_whole;
}

// Each mask of the skeleton becomes a level of detail.
Status FindDetails(const Loader& loader, const Skeleton& skeleton, Vector<AssetId>& details) {
  constexpr size_t kMostDetails = 3;
  SINEW_RETURN_IF_ERROR(details.reserve(kMostDetails));
  Status status;
  loader.ForEach<Mask>([&](AssetId id, const Mask& mask) {
    const bool fits = mask.channels_hash() == skeleton.pose_shape().channels_hash;
    if (fits && details.size() < kMostDetails) status = details.push_back(id);
  });
  return status;
}

// Binds the graph to the first body of this type that it fits, unless it is bound already.
template <typename Body>
Status FindBody(const Loader& loader, Blueprint& blueprint, BlueprintOptions& options) {
  return TryEach<Body>(loader, [&](AssetId id, const Body&) -> Status {
    if (blueprint.status().ok()) return {};
    options.body = id;
    const Status status = blueprint.Bind(options);
    return status.code() == StatusCode::kMismatch ? Status() : status;
  });
}

Status PlayGraph(Allocator& allocator, const Loader& loader, AssetId id, Recorder& recorder) {
  Blueprint blueprint(allocator, loader);
  // A stall has more events than this.
  BlueprintOptions options = {.controller = id, .event_capacity = 8, .sweeps = true};
  SINEW_RETURN_IF_ERROR(FindBody<Character>(loader, blueprint, options));
  SINEW_RETURN_IF_ERROR(FindBody<Skeleton>(loader, blueprint, options));
  if (!blueprint.status().ok()) return {};
  Vector<AssetId> details(allocator);
  SINEW_RETURN_IF_ERROR(FindDetails(loader, *blueprint.skeleton(), details));
  options.details = details;
  SINEW_RETURN_IF_ERROR(blueprint.Bind(options));

  Actor actor;
  Vector<PoseStorage> scratch(allocator);
  Vector<Matrix> palette(allocator);
  SINEW_RETURN_IF_ERROR(actor.Create(blueprint, allocator, id));
  SINEW_RETURN_IF_ERROR(scratch.resize(blueprint.scratch_size()));
  return PlayTwice(actor, allocator, recorder, [&](int frame, bool, Recorder& into) {
    const Dice dice(id + static_cast<uint64_t>(frame));
    const auto detail_count = static_cast<int>(details.size());
    return Director{loader, blueprint, detail_count, actor, scratch, palette, dice, into}
        .PlayFrame();
  });
}

}  // namespace

Status CheckActors(Allocator& allocator, const Loader& loader, Recorder& recorder) {
  return TryEach<Controller>(loader, [&](AssetId id, const Controller& controller) {
    return IsWholeGraph(loader, id, controller) ? PlayGraph(allocator, loader, id, recorder)
                                                : Status();
  });
}

}  // namespace sinew::conformance
