#include "sinew/animation/jobs/foot_planting_job.h"
#include "sinew/animation/jobs/head_tracking_job.h"
#include "sinew/platform/c/internal/body.h"
#include "sinew/platform/c/internal/converted_array.h"

namespace sinew::c {
namespace {

static_assert(SINEW_MAX_LEGS == FootPlantingJob::kMaxLegs &&
              SINEW_FOOT_CONTACT_HEEL == static_cast<int>(FootContact::kHeel) &&
              SINEW_FOOT_CONTACT_TOES == static_cast<int>(FootContact::kToes) &&
              SINEW_GAZE_LIMITS_FROM_POSE == static_cast<int>(GazeLimits::kFromPose));

Leg LegOf(const sinew_leg& in) {
  return {in.hip, in.knee, in.ankle, in.toes, in.ankle_height, in.toes_height};
}

GroundPlane GroundOf(const sinew_ground_plane& in) {
  return {ValueOf(in.point), ValueOf(in.normal), in.exists};
}

// Runs a job whose `states` stand for the caller's. Each of those begins with the C++ one, and the
// rest is room for that to grow into.
template <typename Job, typename Cpp, typename C>
sinew_status RunWithStates(Call& call, const Job& job, Span<Cpp> states, C* theirs) {
  static_assert(sizeof(Cpp) <= sizeof(C));
  if (!states.empty()) call.Require(theirs);
  return call.Finish([&]() -> Status {
    for (size_t i = 0; i < states.size(); ++i)
      __builtin_memcpy(static_cast<void*>(&states[i]), theirs + i, sizeof(Cpp));
    SINEW_RETURN_IF_ERROR(job.Run());
    for (size_t i = 0; i < states.size(); ++i)
      __builtin_memcpy(theirs + i, &states[i], sizeof(Cpp));
    return {};
  });
}

}  // namespace

extern "C" {

sinew_status sinew_track_head(const sinew_head_tracking_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  GazeState state;
  const Span<GazeState> states(&state, in.state == nullptr ? 0 : 1);
  const HeadTrackingJob track = {
      .body = ReadBody(call, in.body),
      .joints = ArrayOf<const int>(call, in.joints, in.joint_count),
      .shares = call.OptionalArray(in.shares, in.joint_count),
      .target = ValueOf(in.target),
      .forward = ValueOf(in.forward),
      .offset = ValueOf(in.offset),
      .max_yaw = in.max_yaw,
      .max_pitch = in.max_pitch,
      .limits_from = call.Choice(in.limits_from, GazeLimits::kFromPose, "there are no such limits"),
      .step = in.step,
      .moved = ValueOf(in.moved),
      .smoothing = in.smoothing,
      .weight = in.weight,
      .state = states.empty() ? nullptr : &state};
  return RunWithStates(call, track, states, in.state);
}

sinew_status sinew_plant_feet(const sinew_foot_planting_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  const ConvertedArray<Leg, SINEW_MAX_LEGS> legs(call, in.legs, in.leg_count, LegOf);
  const ConvertedArray<GroundPlane, SINEW_MAX_LEGS> grounds(
      call, in.grounds, in.grounds == nullptr ? 0 : in.leg_count, GroundOf);
  FootState feet[SINEW_MAX_LEGS];
  const FootPlantingJob plant = {.body = ReadBody(call, in.body),
                                 .legs = legs.span(),
                                 .pelvis = in.pelvis,
                                 .grounds = grounds.span(),
                                 .step = in.step,
                                 .moved = ValueOf(in.moved),
                                 .contact_height = in.contact_height,
                                 .contact_speed = in.contact_speed,
                                 .max_slip = in.max_slip,
                                 .max_step = in.max_step,
                                 .max_tilt = in.max_tilt,
                                 .smoothing = in.smoothing,
                                 .weight = in.weight,
                                 .feet = {feet, legs.span().size()}};
  return RunWithStates(call, plant, plant.feet, in.feet);
}

}  // extern "C"
}  // namespace sinew::c
