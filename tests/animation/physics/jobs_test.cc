// The two jobs on their own, with random skeletons and bad arguments.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/ragdoll_job.h"
#include "sinew/animation/jobs/spring_job.h"
#include "sinew/tests/support/random_skeletons.h"

namespace sinew::testing {
namespace {

constexpr int kJoints = 8;
constexpr int kAll[] = {0, 1, 2, 3, 4, 5, 6, 7};
constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

Float3 AnyVector(PoseRandom& random, float size) { return random.Vector(-size, size); }

// One line of joints, some of them mirrored, at rest.
class Line {
 public:
  Line(PoseRandom& random, bool has_even_scales, float size = 0.3f)
      : skeleton_(CompileAndLoad(Draw(random, has_even_scales, size))),
        storage_(skeleton_->pose_shape().storage_size()),
        pose(skeleton_->pose_shape(), storage_) {
    Rest();
  }

  void Rest() {
    EXPECT_TRUE(pose.CopyFrom(skeleton_->rest_pose()).ok());
    model = FreshModel();
  }
  std::vector<Matrix> FreshModel() const {
    std::vector<Matrix> fresh(kJoints);
    EXPECT_TRUE(
        (LocalToModelJob{.skeleton = &*skeleton_, .pose = pose, .output = fresh}.Run().ok()));
    return fresh;
  }
  PosedSkeleton body() { return {&*skeleton_, pose, model}; }
  Transform Local(int joint) const { return pose.GetTransform(skeleton_->channel(joint)); }
  Transform RestOf(int joint) const { return skeleton_->rest_transform(joint); }

 private:
  static packer::RawSkeleton Draw(PoseRandom& random, bool has_even_scales, float size) {
    packer::RawSkeleton skeleton;
    for (const int joint : kAll) {
      Transform rest = {AnyVector(random, size), random.Rotation()};
      rest.scale = rest.scale * random.Between(0.8f, 1.25f);
      if (!has_even_scales) rest.scale += AnyVector(random, 0.3f);
      if (random.Below(4) == 0) rest.scale.y = -rest.scale.y;
      skeleton.joints.push_back({std::to_string(joint), joint - 1, rest});
    }
    return skeleton;
  }

  packer::LoadedAsset<Skeleton> skeleton_;
  std::vector<PoseStorage> storage_;

 public:
  Pose pose;
  std::vector<Matrix> model;
};

TEST(SpringJob, ADanglingChainHangsStraightDownWhateverItsScales) {
  PoseRandom random(1);
  for (int trial = 0; trial < 30; ++trial) {
    Line line(random, false);
    std::vector<Float3> state(SpringJob::StateSize(kJoints, 0));
    for (int i = 0; i < 120; ++i) {
      line.Rest();
      const SpringJob job = {.body = line.body(),
                             .joints = kAll,
                             .stiffness = 0,
                             .gravity = {0, -10, 0},
                             .step = kTicksPerSecond / 4,
                             .state = state};
      ASSERT_TRUE(job.Run().ok());
    }
    for (int joint = 1; joint < kJoints; ++joint) {
      const Float3 bone = Translation(line.model[joint]) - Translation(line.model[joint - 1]);
      EXPECT_LT(Distance(Normalize(bone), {0, -1, 0}), 0.01) << trial << " " << joint;
    }
  }
}

TEST(SpringJob, OnlyTurnsJointsAndStaysFiniteForAnyInput) {
  PoseRandom random(2);
  const auto any_size = [&] { return std::pow(10.0f, random.Between(-8, 8.9f)); };
  for (int trial = 0; trial < 300; ++trial) {
    Line line(random, false, trial % 2 == 0 ? 0.3f : any_size() / 1e3f);
    std::vector<Float3> state(SpringJob::StateSize(kJoints, 1));
    for (int i = 0; i < 20; ++i) {
      line.Rest();
      if (random.Below(10) == 0) state[random.Below(state.size())].y = i % 2 ? kNan : any_size();
      const SpringCollider colliders[] = {{.shape = SpringCollider::Shape(trial % 3),
                                           .joint = random.Below(kJoints + 1) - 1,
                                           .point = AnyVector(random, any_size()),
                                           .end = AnyVector(random, any_size()),
                                           .radius = any_size()}};
      const SpringJob job = {.body = line.body(),
                             .joints = kAll,
                             .tip = AnyVector(random, any_size()),
                             .stiffness = random.Between(0, 20),
                             .damping = random.Between(0, 10),
                             .drag = random.Between(0, 100),
                             .max_angle = random.Between(0.01f, 3.14f),
                             .gravity = AnyVector(random, any_size()),
                             .wind = AnyVector(random, any_size()),
                             .colliders = colliders,
                             .step = static_cast<Ticks>(any_size() * 100),
                             .moved = {AnyVector(random, any_size()), random.Rotation()},
                             .weight = random.Between(0, 1),
                             .state = state};
      ASSERT_TRUE(job.Run().ok());
      ASSERT_TRUE(std::ranges::all_of(state, [](Float3 part) { return IsFinite(part); }));
      ASSERT_TRUE(line.model == line.FreshModel());
      for (const int joint : kAll) {
        ASSERT_TRUE(IsFinite(line.model[joint]));
        ASSERT_TRUE(line.Local(joint).translation == line.RestOf(joint).translation);
        ASSERT_TRUE(line.Local(joint).scale == line.RestOf(joint).scale);
      }
    }
  }
}

TEST(SpringJob, RefusesBadArgumentsAndChangesNothing) {
  static constexpr int kBackwards[] = {2, 1}, kOne[] = {1}, kMissing[] = {0, kJoints};
  static constexpr SpringCollider kLost[] = {{.joint = kJoints}}, kHollow[] = {{.radius = -1}};
  static constexpr SpringCollider kFaceless[] = {
      {.shape = SpringCollider::Shape::kPlane, .normal = {}}};
  const std::function<void(SpringJob&)> faults[] = {
      [](SpringJob& job) { job.body.skeleton = nullptr; },
      [](SpringJob& job) { job.joints = {}; },
      [](SpringJob& job) { job.joints = kBackwards; },
      [](SpringJob& job) { job.joints = kOne; },
      [](SpringJob& job) { job.joints = kMissing; },
      [](SpringJob& job) { job.colliders = kLost; },
      [](SpringJob& job) { job.colliders = kHollow; },
      [](SpringJob& job) { job.colliders = kFaceless; },
      [](SpringJob& job) { job.state = job.state.first(3); },
      [](SpringJob& job) { job.stiffness = 21; },
      [](SpringJob& job) { job.damping = kNan; },
      [](SpringJob& job) { job.max_angle = 0; },
      [](SpringJob& job) { job.wind.x = kNan; },
      [](SpringJob& job) { job.moved.rotation.w = kNan; },
      [](SpringJob& job) { job.step = -1; },
      [](SpringJob& job) { job.weight = 2; }};
  PoseRandom random(3);
  Line line(random, true);
  const std::vector<Matrix> rest = line.model;
  const std::vector<Float3> zeros(SpringJob::StateSize(kJoints, 1));
  for (const auto& fault : faults) {
    std::vector<Float3> state = zeros;
    SpringJob job = {.body = line.body(), .joints = kAll, .state = state};
    fault(job);
    EXPECT_EQ(job.Run().code(), StatusCode::kInvalidArgument) << &fault - faults;
    EXPECT_TRUE(state == zeros && line.FreshModel() == rest);
  }
}

TEST(RagdollJob, TheBodiesOfAPoseGiveThatPoseBackOnScaledAndMirroredSkeletons) {
  PoseRandom random(4);
  for (int trial = 0; trial < 200; ++trial) {
    Line line(random, true);
    const int first = random.Below(3);
    std::vector<RagdollBody> bodies;
    for (int joint = kJoints - 1; joint >= first; --joint) {
      if (joint != first && random.Below(3) == 0) continue;
      bodies.push_back({joint, {AnyVector(random, 0.2f), random.Rotation()}});
      Transform local = line.Local(joint);
      local.rotation = random.Rotation();
      if (joint == first) local.translation = AnyVector(random, 2);
      ASSERT_TRUE(line.pose.SetTransform(line.body().skeleton->channel(joint), local).ok());
    }
    const std::vector<Matrix> fallen = line.FreshModel();
    for (RagdollBody& body : bodies) {
      body.transform = PlaceRagdollBody(fallen[body.joint], body.offset);
    }
    line.Rest();
    ASSERT_TRUE((RagdollJob{line.body(), bodies}.Run().ok()));
    ASSERT_TRUE(line.model == line.FreshModel());
    for (const int joint : kAll) {
      for (int column = 0; column < 4; ++column) {
        ASSERT_LT(Distance(line.model[joint].columns[column], fallen[joint].columns[column]), 1e-4)
            << trial << " " << joint;
      }
    }
  }
}

TEST(RagdollJob, RefusesBadArgumentsAndChangesNothing) {
  PoseRandom random(5);
  Line line(random, true);
  const std::vector<Matrix> rest = line.model;
  const std::vector<RagdollBody> faulty[] = {{{1}, {kJoints}},
                                             {{1}, {2}, {1}},
                                             {{1}, {.joint = 2, .transform = {{kNan, 0, 0}}}},
                                             std::vector<RagdollBody>(129)};
  for (const std::vector<RagdollBody>& bodies : faulty) {
    EXPECT_EQ((RagdollJob{line.body(), bodies}.Run().code()), StatusCode::kInvalidArgument);
  }
  const RagdollBody sound[] = {{1}};
  EXPECT_EQ((RagdollJob{line.body(), sound, kNan}.Run().code()), StatusCode::kInvalidArgument);
  EXPECT_TRUE((RagdollJob{line.body(), sound, 0}.Run().ok()));
  EXPECT_TRUE(line.FreshModel() == rest);
}

}  // namespace
}  // namespace sinew::testing
