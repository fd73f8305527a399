#ifndef SINEW_TESTS_ANIMATION_FEET_AND_HEAD_PUPPET_H_
#define SINEW_TESTS_ANIMATION_FEET_AND_HEAD_PUPPET_H_

#include <string>
#include <vector>

#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/posed_skeleton.h"
#include "sinew/examples/figure/figure.h"
#include "sinew/tests/animation/actors/world.h"
#include "sinew/tests/support/random_skeletons.h"

namespace sinew::testing {

inline constexpr float kDegree = static_cast<float>(kPi / 180);

// A skeleton with a pose and a model, for bare jobs. By default it is the examples' figure.
class Puppet {
 public:
  explicit Puppet(const packer::RawSkeleton& raw = figure::MakeFigure().skeleton)
      : asset_(CompileAndLoad(raw)),
        storage_(skeleton().pose_shape().storage_size()),
        model_(raw.joints.size()),
        body_{&skeleton(), Pose(skeleton().pose_shape(), storage_), model_} {
    Rest();
  }

  const PosedSkeleton& body() const { return body_; }
  const std::vector<Matrix>& model() const { return model_; }
  int operator[](const std::string& name) const { return skeleton().FindJoint(HashName(name)); }
  const Matrix& MatrixOf(const std::string& name) const { return model_[(*this)[name]]; }
  Float3 At(const std::string& name) const { return Translation(MatrixOf(name)); }
  Float3 Along(const std::string& name, Float3 axis) const {
    return Normalize(TransformVector(MatrixOf(name), axis));
  }

  void Rest() {
    for (int joint = 0; joint < skeleton().joint_count(); ++joint) {
      const int channel = skeleton().channel(joint);
      EXPECT_OK(body_.pose.SetTransform(channel, skeleton().rest_transform(joint)));
    }
    MakeModel(model_);
  }

  // Adds to a joint's local transform.
  void Move(const std::string& name, Float3 offset, Quaternion turn = {}) {
    const int channel = skeleton().channel((*this)[name]);
    Transform local = body_.pose.GetTransform(channel);
    local.translation += offset;
    local.rotation = local.rotation * turn;
    EXPECT_OK(body_.pose.SetTransform(channel, local));
    MakeModel(model_);
  }

  bool IsFiniteAndInStep() const {
    for (const Matrix& matrix : model_) {
      if (!IsFinite(matrix)) return false;
    }
    std::vector<Matrix> fresh(model_.size());
    MakeModel(fresh);
    return fresh == model_;
  }

 private:
  const Skeleton& skeleton() const { return *asset_; }

  void MakeModel(Span<Matrix> model) const {
    EXPECT_OK(
        LocalToModelJob({.skeleton = &skeleton(), .pose = body_.pose, .output = model}).Run());
  }

  packer::LoadedAsset<Skeleton> asset_;
  std::vector<PoseStorage> storage_;
  std::vector<Matrix> model_;
  PosedSkeleton body_;
};

// The same figure, with each joint's axes turned at random and an armature in centimetres.
inline packer::RawSkeleton FigureWithOtherAxes(PoseRandom& random) {
  packer::RawSkeleton raw = figure::MakeFigure().skeleton;
  std::vector<Quaternion> axes(raw.joints.size());
  for (size_t i = 0; i < axes.size(); ++i) {
    packer::RawJoint& joint = raw.joints[i];
    axes[i] = random.Rotation();
    if (joint.parent < 0) {
      joint.rest = {joint.rest.translation, axes[i], {0.01f, 0.01f, 0.01f}};
    } else {
      const Quaternion undo = Conjugate(axes[joint.parent]);
      joint.rest = {Rotate(undo, joint.rest.translation * 100), Normalize(undo * axes[i])};
    }
  }
  return raw;
}

inline float DegreesBetween(Float3 a, Float3 b) {
  return Atan2(Length(Cross(a, b)), Dot(a, b)) / kDegree;
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_ANIMATION_FEET_AND_HEAD_PUPPET_H_
