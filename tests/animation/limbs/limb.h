#ifndef SINEW_TESTS_ANIMATION_LIMBS_LIMB_H_
#define SINEW_TESTS_ANIMATION_LIMBS_LIMB_H_

#include <gtest/gtest.h>

#include <vector>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/posed_skeleton.h"
#include "sinew/tests/support/random_poses.h"
#include "sinew/tests/support/random_skeletons.h"

namespace sinew::testing {

enum LimbJoint : uint8_t {
  kRoot,
  kStart,
  kUpperTwist,
  kMiddle,
  kLowerTwist,
  kEnd,
  kTip,
  kJointCount
};

// A chain along X. Its two bones each have a joint halfway.
class Limb {
 public:
  // `bend` is the elbow's angle about Z at rest.
  Limb(float upper, float lower, float bend = 0)
      : skeleton_(CompileAndLoad(Chain(upper, lower, bend))) {
    EXPECT_TRUE(body_.pose.CopyFrom(skeleton_->rest_pose()).ok());
    Update();
  }

  const PosedSkeleton& body() const { return body_; }
  const std::vector<Matrix>& model() const { return model_; }
  Float3 PlaceOf(int joint) const { return Translation(model_[joint]); }

  Transform Local(int joint) const { return body_.pose.GetTransform(skeleton_->channel(joint)); }
  void Set(int joint, Quaternion rotation, Float3 scale = {1, 1, 1}) {
    EXPECT_TRUE(
        body_.pose
            .SetTransform(skeleton_->channel(joint), {Local(joint).translation, rotation, scale})
            .ok());
    Update();
  }
  void Update() {
    EXPECT_TRUE((LocalToModelJob{.skeleton = skeleton_.get(), .pose = body_.pose, .output = model_}
                     .Run()
                     .ok()));
  }

 private:
  static packer::RawSkeleton Chain(float upper, float lower, float bend) {
    const float lengths[] = {0.1f, 0.2f, upper / 2, upper / 2, lower / 2, lower / 2, 0.1f};
    packer::RawSkeleton raw;
    for (int i = 0; i < kJointCount; ++i)
      raw.joints.push_back({std::to_string(i), i - 1, {{lengths[i], 0, 0}}});
    raw.joints[kMiddle].rest.rotation = FromAxisAngle({0, 0, 1}, bend);
    return raw;
  }

  packer::LoadedAsset<Skeleton> skeleton_;
  OwnedPose pose_{skeleton_->pose_shape()};
  std::vector<Matrix> model_ = std::vector<Matrix>(kJointCount);
  PosedSkeleton body_ = {skeleton_.get(), pose_.view(), model_};
};

inline Float3 AnyDirection(PoseRandom& random) {
  return Normalize(Float3{random.Between(-1, 1), random.Between(-1, 1), random.Between(-1, 1)},
                   {1, 0, 0});
}
inline Quaternion AnyTurn(PoseRandom& random, float most = 3.14f) {
  return FromAxisAngle(AnyDirection(random), random.Between(0, most));
}

// Plain, scaled, mirrored and stretched, by turns.
inline Float3 AnyScale(PoseRandom& random, int round) {
  const float size = random.Between(0.5f, 1.5f);
  const Float3 scales[] = {{1, 1, 1}, {size, size, size}, {-size, size, size}, {size, -1, 1.3f}};
  return scales[round % 4];
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_ANIMATION_LIMBS_LIMB_H_
