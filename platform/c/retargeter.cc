#include "sinew/animation/assets/retargeter.h"

#include "sinew/animation/jobs/retarget_job.h"
#include "sinew/platform/c/internal/body.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/sinew_transformations.h"

namespace sinew::c {
extern "C" {

const sinew_retargeter* sinew_retargeter_find(const sinew_loader* loader, sinew_name id) {
  return Find<Retargeter>(loader, id);
}

sinew_handle sinew_retargeter_handle(const sinew_loader* loader, sinew_name id) {
  return HandleOf<Retargeter>(loader, id);
}

const sinew_retargeter* sinew_retargeter_resolve(const sinew_loader* loader, sinew_handle handle) {
  return Resolve<Retargeter>(loader, handle);
}

const sinew_pose* sinew_retargeter_source_rest_pose(const sinew_retargeter* retargeter) {
  return retargeter == nullptr ? nullptr : ToC(&ToCpp(retargeter)->source_rest_pose());
}

float sinew_retargeter_scale(const sinew_retargeter* retargeter) {
  return retargeter == nullptr ? 0 : ToCpp(retargeter)->scale();
}

sinew_status sinew_retarget(const sinew_retarget_job* job, sinew_error* error) {
  Call call(error);
  const auto in = call.Read(job);
  return call.Run(RetargetJob{ToCpp(in.retargeter), ViewOf(in.source), ViewOf(in.output)});
}

}  // extern "C"
}  // namespace sinew::c
