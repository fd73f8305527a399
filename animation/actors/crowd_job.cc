#include "sinew/animation/actors/crowd_job.h"

#include <stdint.h>

namespace sinew {

Status CrowdJob::Run() const {
  if (part >= part_count)
    return {StatusCode::kInvalidArgument, "CrowdJob's part is not below its count"};
  // The first `longer` parts have one actor more.
  const size_t each = actors.size() / part_count, longer = actors.size() % part_count;
  const size_t first = part * each + internal::Min(part, longer);
  Status first_failure;
  for (Actor* actor : actors.subspan(first, each + (part < longer ? 1 : 0))) {
    const Status status = actor != nullptr
                              ? actor->Update(step, scratch)
                              : Status(StatusCode::kInvalidArgument, "an actor is null");
    if (first_failure.ok()) first_failure = status;
  }
  return first_failure;
}

}  // namespace sinew
