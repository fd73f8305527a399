#include "sinew/platform/conformance/conformance.h"

#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/base/containers/vector.h"
#include "sinew/base/hash/name.h"
#include "sinew/platform/conformance/internal/checks.h"

namespace sinew::conformance {
namespace {

constexpr size_t kCheckCount = sizeof(kChecks) / sizeof(kChecks[0]);
static_assert(kCheckCount + sizeof(kLongChecks) / sizeof(kLongChecks[0]) <= Report::kMaxJobs);

// A clip is played at each sixteenth of its length, where keys and steps tend to lie, a tick before
// that, and a little after. Both ends are overrun.
constexpr int kFrameCount = 17 * 3;

Ticks TimeOf(int frame, Ticks duration) {
  const Ticks mark = duration / 16 * (frame / 3);
  const Ticks offsets[] = {-1, 0, duration / 53};
  return mark + offsets[frame % 3];
}

// The first asset that passes the test, or null.
template <typename Asset, typename Test>
const Asset* FindFirst(const Loader& loader, Test test) {
  const Asset* found = nullptr;
  loader.ForEach<Asset>([&](AssetId, const Asset& asset) {
    if (found == nullptr && test(asset)) found = &asset;
  });
  return found;
}

class Player {
 public:
  Player(Allocator& allocator, const Loader& loader, Clock clock)
      : allocator_(allocator), loader_(loader), clock_(clock) {}

  Status Play(AssetId id, const Animation& clip) {
    const auto fits = [&](const auto& asset) { return asset.pose_shape() == clip.pose_shape(); };
    const auto* character =
        FindFirst<Character>(loader_, [&](const Character& c) { return fits(c.skeleton()); });
    const Skeleton* skeleton =
        character != nullptr ? &character->skeleton() : FindFirst<Skeleton>(loader_, fits);
    if (skeleton == nullptr) return {};
    const auto* other =
        FindFirst<Animation>(loader_, [&](const Animation& a) { return &a != &clip && fits(a); });

    Frame frame = {allocator_, clock_, *skeleton,
                   character,  clip,   other != nullptr ? *other : clip};
    Pose* const poses[] = {&frame.sampled, &frame.other_sampled, &frame.blended, &frame.spare};
    const size_t pose_size = clip.pose_shape().storage_size();
    Vector<PoseStorage> storage(allocator_);
    Vector<Matrix> model(allocator_);
    SINEW_RETURN_IF_ERROR(storage.resize(4 * pose_size));
    SINEW_RETURN_IF_ERROR(model.resize(static_cast<size_t>(skeleton->joint_count())));
    for (size_t i = 0; i < 4; ++i) {
      *poses[i] = Pose(clip.pose_shape(), {storage.data() + i * pose_size, pose_size});
    }
    frame.model = model;

    for (; frame.number < kFrameCount; ++frame.number) {
      frame.time = TimeOf(frame.number, clip.duration());
      for (size_t i = 0; i < kCheckCount; ++i) {
        // Each has its own dice, so that a new check changes no other's hash.
        Dice dice(id + HashName(kChecks[i].name) + static_cast<uint64_t>(frame.number));
        SINEW_RETURN_IF_ERROR(kChecks[i].run(frame, dice, recorders_[i]));
        recorders_[i].EndFrame();
      }
    }
    ++clips_;
    return {};
  }

  Status Finish(Report* report) const {
    if (clips_ == 0) return {StatusCode::kNotFound, "no clip has a skeleton to play it on"};
    *report = {.simd = ActiveSimdTarget(), .clips = clips_, .job_count = kCheckCount};
    for (size_t i = 0; i < kCheckCount; ++i)
      report->jobs[i] = recorders_[i].Result(kChecks[i].name);
    return {};
  }

 private:
  Allocator& allocator_;
  const Loader& loader_;
  Clock clock_;
  Recorder recorders_[kCheckCount];
  uint32_t clips_ = 0;
};

}  // namespace

Status Run(Allocator& allocator, const Loader& loader, Clock clock, Report* report) {
  Player player(allocator, loader, clock);
  const auto play = [&](AssetId id, const Animation& clip) { return player.Play(id, clip); };
  SINEW_RETURN_IF_ERROR(TryEach<Animation>(loader, play));
  SINEW_RETURN_IF_ERROR(player.Finish(report));

  for (const auto& check : kLongChecks) {
    Recorder recorder;
    SINEW_RETURN_IF_ERROR(check.run(allocator, loader, recorder));
    report->jobs[report->job_count++] = recorder.Result(check.name);
  }
  Recorder all;
  for (const JobResult& job : Span(report->jobs, report->job_count)) all.AddInteger(job.hash);
  report->hash = all.hash();
  return {};
}

Status Run(Allocator& allocator, Span<const uint8_t> partition, Clock clock, Report* report) {
  TypeRegistry types;
  SINEW_RETURN_IF_ERROR(types.Add(CoreTypes()));
  SINEW_RETURN_IF_ERROR(types.Add(StandardTypes()));
  Loader loader(allocator, types);
  SINEW_RETURN_IF_ERROR(loader.Load(partition));
  return Run(allocator, loader, clock, report);
}

}  // namespace sinew::conformance
