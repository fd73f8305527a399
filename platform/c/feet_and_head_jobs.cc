#include "sinew/animation/jobs/foot_planting_job.h"
#include "sinew/animation/jobs/head_tracking_job.h"
#include "sinew/platform/c/internal/body.h"

namespace sinew::c {
namespace {

static_assert(SINEW_MAX_LEGS == FootPlantingJob::kMaxLegs &&
              SINEW_FOOT_CONTACT_HEEL == static_cast<int>(FootContact::kHeel) &&
              SINEW_FOOT_CONTACT_TOES == static_cast<int>(FootContact::kToes) &&
              SINEW_GAZE_LIMITS_FROM_POSE == static_cast<int>(GazeLimits::kFromPose));

}  // namespace

extern "C" {

sinew_status sinew_track_head(const sinew_head_tracking_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(HeadTrackingJob{
      .body = ReadBody(call, in.body),
      .joints = ArrayOf<const int>(call, in.joints, in.joint_count),
      .shares = call.Array(in.shares, in.shares == nullptr ? 0 : in.joint_count),
      .target = __builtin_bit_cast(Float3, in.target),
      .forward = __builtin_bit_cast(Float3, in.forward),
      .offset = __builtin_bit_cast(Float3, in.offset),
      .max_yaw = in.max_yaw,
      .max_pitch = in.max_pitch,
      .limits = call.Choice(in.limits, GazeLimits::kFromPose, "there are no such limits"),
      .step = in.step,
      .moved = __builtin_bit_cast(Transform, in.moved),
      .smoothing = in.smoothing,
      .weight = in.weight,
      .state = ArrayOf<GazeState>(call, in.state, in.state == nullptr ? 0 : 1).data()});
}

sinew_status sinew_plant_feet(const sinew_foot_planting_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(FootPlantingJob{.body = ReadBody(call, in.body),
                                  .legs = ArrayOf<const Leg>(call, in.legs, in.leg_count),
                                  .pelvis = in.pelvis,
                                  .grounds = ArrayOf<const GroundPlane>(
                                      call, in.grounds, in.grounds == nullptr ? 0 : in.leg_count),
                                  .step = in.step,
                                  .moved = __builtin_bit_cast(Transform, in.moved),
                                  .contact_height = in.contact_height,
                                  .contact_speed = in.contact_speed,
                                  .max_slip = in.max_slip,
                                  .max_step = in.max_step,
                                  .max_tilt = in.max_tilt,
                                  .smoothing = in.smoothing,
                                  .weight = in.weight,
                                  .feet = ArrayOf<FootState>(call, in.feet, in.leg_count)});
}

}  // extern "C"
}  // namespace sinew::c
