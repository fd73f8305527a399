#include "sinew/animation/jobs/local_to_model_job.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "sinew/tests/oracle/poses.h"
#include "sinew/tests/support/random_poses.h"
#include "sinew/tests/support/random_skeletons.h"
#include "sinew/tests/support/simd_targets.h"

namespace sinew {
namespace {

using testing::ForEachSimdTarget;
using testing::PoseRandom;
using testing::RandomSkeleton;
using testing::SameBits;

// A skeleton in a random pose, with the same in joint order.
struct Rig {
  Rig(const packer::RawSkeleton& raw, PoseRandom& random)
      : skeleton(testing::CompileAndLoad(raw)),
        pose(skeleton->pose_shape(), random.AnyPose(skeleton->pose_shape())),
        models(raw.joints.size()) {
    for (const packer::RawJoint& joint : raw.joints) {
      const int index = static_cast<int>(parents.size());
      parents.push_back(joint.parent);
      locals.push_back(
          joint.channel ? pose.view().GetTransform(skeleton->channels().Find(HashName(joint.name)))
                        : skeleton->rest_transform(index));
      scales.push_back(random.Vector(0.8f, 1.2f));
    }
  }

  LocalToModelJob job() {
    return {.skeleton = skeleton.get(), .pose = pose.view(), .output = models};
  }

  std::vector<Matrix> RunOracle(const Matrix& root, Span<const Float3> joint_scales) const {
    std::vector<Matrix> expected(parents.size());
    oracle::LocalToModel(parents, locals, root, joint_scales, expected);
    return expected;
  }

  bool IsWithin(int joint, int ancestor) const {
    while (joint != ancestor && joint >= 0) joint = parents[joint];
    return joint == ancestor;
  }

  packer::LoadedAsset<Skeleton> skeleton;
  testing::OwnedPose pose;
  std::vector<Matrix> models;
  std::vector<int> parents;
  std::vector<Transform> locals;
  std::vector<Float3> scales;
};

using Point = std::array<double, 3>;

// By Rodrigues' formula, which shares nothing with the job's.
Point Move(const Transform& t, Float3 extra_scale, Point p) {
  p = {p[0] * t.scale.x * extra_scale.x, p[1] * t.scale.y * extra_scale.y,
       p[2] * t.scale.z * extra_scale.z};
  const double sine = std::hypot(double{t.rotation.x}, t.rotation.y, t.rotation.z);
  const double angle = 2 * std::atan2(sine, double{t.rotation.w});
  const Point k = {t.rotation.x / sine, t.rotation.y / sine, t.rotation.z / sine};
  const double along = (k[0] * p[0] + k[1] * p[1] + k[2] * p[2]) * (1 - std::cos(angle));
  Point moved = {t.translation.x, t.translation.y, t.translation.z};
  for (int i = 0; i < 3; ++i) {
    const double cross = k[(i + 1) % 3] * p[(i + 2) % 3] - k[(i + 2) % 3] * p[(i + 1) % 3];
    moved[i] += p[i] * std::cos(angle) + cross * std::sin(angle) + k[i] * along;
  }
  return moved;
}

TEST(LocalToModel, MatchesTheOracleBitForBit) {
  PoseRandom random(1);
  for (const int count : {0, 1, 2, 5, 16, 17, 31, 41, 55, 65, 200, 370, 385, 400, 1000}) {
    Rig rig(RandomSkeleton(count, random), random);
    const Matrix root = ToMatrix(random.AnyTransform());
    ForEachSimdTarget([&] {
      LocalToModelJob job = rig.job();
      ASSERT_TRUE(job.Run().ok());
      EXPECT_TRUE(SameBits(rig.models, rig.RunOracle({}, {}))) << count;
      job.root = &root;
      job.joint_scales = rig.scales;
      ASSERT_TRUE(job.Run().ok());
      EXPECT_TRUE(SameBits(rig.models, rig.RunOracle(root, rig.scales))) << count;
    });
  }
}

TEST(LocalToModel, TakesChainsOfAnyLength) {
  PoseRandom random(2);
  for (const int count : {63, 64, 65, 399, 400, 401, 65'535}) {
    packer::RawSkeleton raw;
    for (int joint = 0; joint < count; ++joint) {
      raw.joints.push_back({std::to_string(joint), joint - 1, {.translation = {0, 1, 0}}});
    }
    Rig rig(raw, random);
    LocalToModelJob job = rig.job();
    job.pose = rig.skeleton->rest_pose();
    ForEachSimdTarget([&] {
      rig.models.back() = {};
      ASSERT_TRUE(job.Run().ok());
      EXPECT_EQ(Translation(rig.models.back()), (Float3{0, static_cast<float>(count), 0}));
    });
  }
}

TEST(LocalToModel, PutsPointsWhereDoublesDoWithShearKept) {
  PoseRandom random(3);
  Rig rig(RandomSkeleton(50, random), random);
  const Transform place = {{5, 6, 7}, random.Rotation(), {-1, 2, 0.5f}};
  const Matrix root = ToMatrix(place);
  LocalToModelJob job = rig.job();
  job.root = &root;
  job.joint_scales = rig.scales;
  ASSERT_TRUE(job.Run().ok());

  for (int joint = 0; joint < 50; ++joint) {
    const Float3 point = random.Vector(-1, 1);
    Point expected = {point.x, point.y, point.z};
    for (int j = joint; j >= 0; j = rig.parents[j]) {
      expected = Move(rig.locals[j], rig.scales[j], expected);
    }
    expected = Move(place, {1, 1, 1}, expected);
    const Matrix& model = rig.models[joint];
    const Float3 actual = TransformPoint(model, point);
    EXPECT_LT(std::hypot(actual.x - expected[0], actual.y - expected[1], actual.z - expected[2]),
              2e-5);
    for (int column = 0; column < 4; ++column) EXPECT_EQ(model.columns[column].w, column == 3);
  }
}

TEST(LocalToModel, UpdatesJustThePartAskedFor) {
  PoseRandom random(4);
  constexpr int kCount = 30;
  Rig rig(RandomSkeleton(kCount, random), random);
  const Matrix root = ToMatrix(random.AnyTransform());
  const Matrix stale = ToMatrix(random.AnyTransform());
  const std::vector<Matrix> whole = rig.RunOracle(root, rig.scales);

  for (int from = kNoJoint; from < kCount; ++from) {
    for (int to = kNoJoint; to < kCount; ++to) {
      LocalToModelJob job = rig.job();
      job.root = &root;
      job.joint_scales = rig.scales;
      job.from = from;
      job.to = to;
      if (to != kNoJoint && !rig.IsWithin(to, from)) {
        EXPECT_EQ(job.Run().code(), StatusCode::kInvalidArgument);
        continue;
      }
      std::vector<Matrix> before(kCount, stale);
      if (from != kNoJoint && rig.parents[from] >= 0) {
        before[rig.parents[from]] = whole[rig.parents[from]];
      }
      std::vector<Matrix> expected = before;
      for (int joint = 0; joint < kCount; ++joint) {
        if (rig.IsWithin(joint, from) && (to == kNoJoint || rig.IsWithin(to, joint))) {
          expected[joint] = whole[joint];
        }
      }
      ForEachSimdTarget([&] {
        std::ranges::copy(before, rig.models.begin());
        ASSERT_TRUE(job.Run().ok());
        EXPECT_TRUE(SameBits(rig.models, expected)) << from << " to " << to;
      });
    }
  }
}

TEST(LocalToModel, TheRootMayBeOneOfTheOutputs) {
  PoseRandom random(5);
  Rig rig({.joints = {{"a"}, {"b"}}}, random);
  const Matrix root = rig.models[0] = ToMatrix(random.AnyTransform());
  LocalToModelJob job = rig.job();
  job.root = &rig.models[0];
  ASSERT_TRUE(job.Run().ok());
  EXPECT_TRUE(SameBits(rig.models, rig.RunOracle(root, {})));
}

TEST(LocalToModel, RefusesBadInputAndLeavesTheOutputAlone) {
  PoseRandom random(6);
  Rig rig(RandomSkeleton(5, random), random), other(RandomSkeleton(9, random), random);
  const auto code_with = [&rig](auto LocalToModelJob::* field, auto value) {
    LocalToModelJob job = rig.job();
    job.*field = value;
    return job.Run().code();
  };
  constexpr StatusCode kInvalid = StatusCode::kInvalidArgument;
  EXPECT_EQ(code_with(&LocalToModelJob::skeleton, nullptr), kInvalid);
  EXPECT_EQ(code_with(&LocalToModelJob::pose, ConstPose()), kInvalid);
  EXPECT_EQ(code_with(&LocalToModelJob::pose, other.pose.view()), StatusCode::kMismatch);
  EXPECT_EQ(code_with(&LocalToModelJob::output, Span(rig.models).first(4)), kInvalid);
  EXPECT_EQ(code_with(&LocalToModelJob::joint_scales, Span(rig.scales).first(4)), kInvalid);
  for (const int joint : {-2, 5}) {
    EXPECT_EQ(code_with(&LocalToModelJob::from, joint), kInvalid);
    EXPECT_EQ(code_with(&LocalToModelJob::to, joint), kInvalid);
  }
  EXPECT_TRUE(SameBits(rig.models, std::vector<Matrix>(5)));
}

}  // namespace
}  // namespace sinew
