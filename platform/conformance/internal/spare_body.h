#ifndef SINEW_PLATFORM_CONFORMANCE_INTERNAL_SPARE_BODY_H_
#define SINEW_PLATFORM_CONFORMANCE_INTERNAL_SPARE_BODY_H_

#include "sinew/animation/jobs/internal/joint_edits.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/posed_skeleton.h"
#include "sinew/base/containers/vector.h"
#include "sinew/platform/conformance/internal/checks.h"

namespace sinew::conformance {

// The nearest joint above that can move, or kNoJoint.
static inline int Above(const Skeleton& skeleton, int joint) {
  while (joint != kNoJoint) {
    joint = skeleton.parent(joint);
    if (internal::CanMove(skeleton, joint)) break;
  }
  return joint;
}

// A copy of one of a frame's poses and its matrices, for a job to correct.
class SpareBody {
 public:
  explicit SpareBody(Allocator& allocator) : model_(allocator) {}

  Status CopyBlended(const Frame& frame) {
    SINEW_RETURN_IF_ERROR(model_.assign({frame.model.data(), frame.model.size()}));
    body_ = {&frame.skeleton, frame.spare, model_};
    return frame.spare.CopyFrom(frame.blended);
  }

  Status CopySampled(const Frame& frame) {
    SINEW_RETURN_IF_ERROR(frame.spare.CopyFrom(frame.sampled));
    SINEW_RETURN_IF_ERROR(model_.resize(frame.model.size()));
    body_ = {&frame.skeleton, frame.spare, model_};
    return LocalToModelJob{.skeleton = &frame.skeleton, .pose = frame.spare, .output = model_}
        .Run();
  }

  const PosedSkeleton& body() const { return body_; }

  void Record(Recorder& recorder) const {
    recorder.Add(body_.pose);
    recorder.AddAll(body_.model);
  }

 private:
  Vector<Matrix> model_;
  PosedSkeleton body_;
};

}  // namespace sinew::conformance

#endif  // SINEW_PLATFORM_CONFORMANCE_INTERNAL_SPARE_BODY_H_
