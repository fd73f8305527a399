#include "sinew/animation/jobs/head_tracking_job.h"

#include <stddef.h>

#include "sinew/animation/internal/rest_matrix.h"
#include "sinew/animation/internal/settling.h"
#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/base/simd/float_mode.h"

namespace sinew {
namespace {

using internal::IsWithinRange;
using internal::PlaceOf;
using internal::RestMatrix;
using internal::RotationOf;

constexpr Float3 kAhead = {0, 0, 1};
constexpr float kHalfTurn = static_cast<float>(kPi);

// Angles are a yaw towards +X, and then a pitch towards +Y.
Float2 AnglesOf(Float3 v) { return {Atan2(v.x, v.z), Atan2(v.y, Length(Float2{v.x, v.z}))}; }

Quaternion FromAngles(Float2 angles) {
  return FromAxisAngle({0, 1, 0}, angles.x) * FromAxisAngle({-1, 0, 0}, angles.y);
}

struct Gaze {
  Float2 angles;
  float attention = 0;
};

class Tracker {
 public:
  explicit Tracker(const HeadTrackingJob& job) : job_(job), body_(job.body) {
    const int head = job.joints[job.joints.size() - 1];
    const Matrix& matrix = body_.model[static_cast<size_t>(head)];
    const Matrix rest = RestMatrix(body_, head);
    const Float3 forward =
        job.forward == Float3() ? internal::InverseTransformVector(rest, kAhead) : job.forward;
    const Float3 facing = Normalize(TransformVector(matrix, Normalize(forward)), kAhead);
    if (job.limits_from == GazeLimits::kFromPose) {
      const Quaternion turned = RotationOf(matrix) * Conjugate(RotationOf(rest));
      frame_ = RotationBetween(Rotate(turned, kAhead), facing) * turned;
    } else {
      const Matrix rest_base = RestMatrix(body_, body_.skeleton->parent(job.joints[0]));
      frame_ = RotationOf(internal::ParentMatrix(body_, job.joints[0])) *
               Conjugate(RotationOf(rest_base));
    }
    posed_ = AnglesOf(InFrame(facing));
    unposed_ = Conjugate(frame_ * FromAngles(posed_));
    eyes_ = TransformPoint(matrix, job.offset);
    for (size_t i = 0; i < job.joints.size(); ++i) whole_share_ += ShareOf(i);
  }

  void Run() const {
    const Gaze gaze = job_.state == nullptr ? Goal() : Follow(Goal(), *job_.state);
    const float amount = gaze.attention * job_.weight;
    if (amount == 0) return;
    Quaternion done;
    float share = 0;
    for (size_t i = 0; i < job_.joints.size(); ++i) {
      share += ShareOf(i);
      const Quaternion turn = TurnTowards(gaze.angles, share / whole_share_ * amount);
      if (i > 0) internal::UpdateChain(body_, job_.joints[i - 1], job_.joints[i]);
      internal::TurnJoint(body_, job_.joints[i], turn * Conjugate(done));
      done = turn;
    }
    internal::UpdateFrom(body_, job_.joints[0]);
  }

 private:
  float ShareOf(size_t i) const { return job_.shares.empty() ? 1 : job_.shares[i]; }
  Float3 InFrame(Float3 v) const { return Rotate(Conjugate(frame_), v); }

  Float2 Limited(Float2 angles) const {
    return {Clamp(angles.x, -job_.max_yaw, job_.max_yaw),
            Clamp(angles.y, -job_.max_pitch, job_.max_pitch)};
  }

  // In model space. Going by yaw and pitch, not the shortest way, keeps the head from rolling.
  Quaternion TurnTowards(Float2 angles, float amount) const {
    return frame_ * FromAngles(Lerp(posed_, angles, amount)) * unposed_;
  }

  Float3 EyesAfter(const Gaze& gaze) const {
    Float3 eyes = PlaceOf(body_, job_.joints[0]);
    float share = 0;
    for (size_t i = 0; i < job_.joints.size(); ++i) {
      share += ShareOf(i);
      const Float3 next = i + 1 < job_.joints.size() ? PlaceOf(body_, job_.joints[i + 1]) : eyes_;
      eyes += Rotate(TurnTowards(gaze.angles, share / whole_share_ * gaze.attention),
                     next - PlaceOf(body_, job_.joints[i]));
    }
    return eyes;
  }

  // Attention falls to 0 wherever the angles jump: behind, at the poles, and at the eyes.
  Gaze GazeFrom(Float3 eyes) const {
    const Float3 line = InFrame(job_.target - eyes);
    const Float2 angles = AnglesOf(line);
    const float in_front = 2 * (kHalfTurn - Abs(angles.x)) / (kHalfTurn - job_.max_yaw);
    const float off_pole =
        (kHalfTurn / 2 - Abs(angles.y)) / (kHalfTurn / 2 - HeadTrackingJob::kMaxPitch);
    const float away = Length(line) / Distance(eyes_, PlaceOf(body_, job_.joints[0]));
    return {Limited(angles), Clamp(in_front, 0, 1) * Clamp(off_pole, 0, 1) * Clamp(away, 0, 1)};
  }

  // Turning moves the eyes, so it looks again from where they would be.
  Gaze Goal() const {
    Gaze gaze = GazeFrom(eyes_);
    for (int i = 0; i < 3; ++i) gaze = GazeFrom(EyesAfter(gaze));
    return gaze;
  }

  // The last direction stays still in the world, so the body's own sway causes no lag.
  Gaze Follow(Gaze gaze, GazeState& state) const {
    if (!IsWithinRange(state.direction) || !IsWithinRange(state.own.velocity)) state = {};
    if (state.direction != Float3()) {
      const Float2 last =
          AnglesOf(InFrame(Rotate(Normalize(job_.moved.rotation), state.direction)));
      const Float3 gap = {last.x - gaze.angles.x, last.y - gaze.angles.y,
                          Clamp(state.attention, 0, 1) - gaze.attention};
      const Float3 left =
          internal::Settling(job_.step, job_.smoothing).Close(gap, state.own.velocity);
      gaze = {Limited(gaze.angles + Float2{left.x, left.y}), Clamp(gaze.attention + left.z, 0, 1)};
    }
    state.direction = Rotate(frame_ * FromAngles(gaze.angles), kAhead);
    state.attention = gaze.attention;
    return gaze;
  }

  const HeadTrackingJob& job_;
  const PosedSkeleton& body_;
  Quaternion frame_;    // That angles are counted in.
  Float2 posed_;        // The head's angles in the pose,
  Quaternion unposed_;  // and what undoes them and the frame.
  Float3 eyes_;
  float whole_share_ = 0;
};

Status CheckChain(const HeadTrackingJob& job) {
  if (job.joints.empty() || (!job.shares.empty() && job.shares.size() != job.joints.size())) {
    return {StatusCode::kInvalidArgument, "HeadTrackingJob needs joints, and any share for each"};
  }
  if (!internal::IsMovableChain(*job.body.skeleton, job.joints)) {
    return {StatusCode::kInvalidArgument,
            "the joints must each have a channel, and be below the last"};
  }
  bool has_share = job.shares.empty(), are_sound = true;
  for (const float share : job.shares) {
    has_share = has_share || share > 0;
    are_sound = are_sound && share >= 0 && share <= internal::kFarthestPoint;
  }
  if (has_share && are_sound) return {};
  return {StatusCode::kInvalidArgument, "shares go from 0 to 1e9, and one must be above 0"};
}

Status Track(const HeadTrackingJob* job) {
  SINEW_RETURN_IF_ERROR(internal::Check(job->body));
  SINEW_RETURN_IF_ERROR(CheckChain(*job));
  const auto is_up_to = [](float x, float most) { return x >= 0 && x <= most; };
  if (!IsWithinRange(job->target) || !IsWithinRange(job->forward) || !IsWithinRange(job->offset) ||
      !is_up_to(job->max_yaw, HeadTrackingJob::kMaxYaw) ||
      !is_up_to(job->max_pitch, HeadTrackingJob::kMaxPitch) || !is_up_to(job->weight, 1) ||
      job->limits_from > GazeLimits::kFromPose || job->step < 0 || job->smoothing < 0 ||
      !IsFinite(job->moved.rotation)) {
    return {StatusCode::kInvalidArgument, "a number of HeadTrackingJob is out of range"};
  }
  Tracker(*job).Run();
  return {};
}

}  // namespace

Status HeadTrackingJob::Run() const { return internal::WithIeeeFloats(Track, this); }

}  // namespace sinew
