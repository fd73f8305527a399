#include "sinew/animation/jobs/aim_job.h"
#include "sinew/animation/jobs/two_bone_ik_job.h"
#include "sinew/platform/c/internal/body.h"

namespace sinew::c {
extern "C" {

sinew_status sinew_two_bone_ik(const sinew_two_bone_ik_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(TwoBoneIkJob{.body = ReadBody(call, in.body),
                               .start = in.start,
                               .middle = in.middle,
                               .end = in.end,
                               .target = ValueOf(in.target),
                               .pole = ValueOf(in.pole),
                               .twist = in.twist,
                               .softness = in.softness,
                               .weight = in.weight,
                               .hinge = ValueOf(in.hinge),
                               .reached = in.reached});
}

sinew_status sinew_aim(const sinew_aim_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(AimJob{.body = ReadBody(call, in.body),
                         .joint = in.joint,
                         .target = ValueOf(in.target),
                         .forward = ValueOf(in.forward),
                         .offset = ValueOf(in.offset),
                         .up = ValueOf(in.up),
                         .pole = ValueOf(in.pole),
                         .twist = in.twist,
                         .weight = in.weight,
                         .reached = in.reached});
}

}  // extern "C"
}  // namespace sinew::c
