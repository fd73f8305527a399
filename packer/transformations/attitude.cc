#include "sinew/packer/transformations/attitude.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "sinew/animation/jobs/attitude_job.h"
#include "sinew/animation/transformations/attitude.h"
#include "sinew/packer/humanoid/postures.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/transformations/body_names.h"
#include "sinew/packer/transformations/corrector_builder.h"

namespace sinew::packer::transformations {
namespace {

using controllers::Objects;
using controllers::Text;
using sinew::internal::Attitude;
using sinew::internal::Value;

class AttitudeCompiler {
 public:
  AttitudeCompiler(const Definition& definition, const CompileContext& context)
      : fields_(definition.fields),
        builder_(definition, context),
        names_(builder_.skeleton()),
        body_(names_.anatomy()) {}

  AssetBytes Compile() {
    builder_.faults().CheckCount(fields_["postures"], sinew::internal::Corrector::kMaxJoints);
    for (const JsonValue& posture : fields_["postures"].children) AddPosture(posture);
    AddLegs();
    return builder_.Finish([&](AssetWriter& writer) {
      writer << static_cast<uint32_t>(changes_.size()) << static_cast<uint32_t>(legs_.size())
             << pelvis_;
      writer.Array(changes_);
      writer.Array(legs_);
    });
  }

 private:
  uint64_t IndexOf(const std::string& joint, const JsonValue& at) {
    if (!indices_.contains(joint)) indices_[joint] = builder_.AddJoint(joint, at);
    return indices_[joint];
  }
  uint64_t IndexOf(const JsonValue& name) { return IndexOf(names_.JointFor(name.string), name); }
  uint64_t IndexOf(BodyPart part) {
    return IndexOf(names_.joint((*body_)[part]).name, fields_["skeleton"]);
  }

  Float3 VectorOf(const JsonValue& numbers) const {
    double result[3];
    builder_.CopyVector(numbers, {}, result);
    return sinew::internal::ToFloat3(result);
  }

  void AddChange(uint64_t joint, const Value& weight, Float3 turn, Float3 offset) {
    changes_.push_back({joint, weight, {turn.x, turn.y, turn.z}, {offset.x, offset.y, offset.z}});
  }

  void AddPosture(const JsonValue& posture) {
    const Value weight = builder_.AddValue(posture["weight"], 1);
    if (posture["joints"].is_null()) return AddBuiltIn(posture, weight);
    const Matrix axes =
        body_ != nullptr ? FromColumns(body_->left(), body_->up(), body_->forward(), {}) : Matrix();
    const float radians = Determinant(axes) * sinew::internal::kRadiansPerDegree;
    for (const JsonValue& entry : posture["joints"].children) {
      const uint64_t joint = IndexOf(names_.JointFor(entry.key), entry);
      const Float3 turn = TransformVector(axes, VectorOf(entry["turn"])) * radians;
      AddChange(joint, weight, turn, TransformVector(axes, VectorOf(entry["offset"])));
    }
  }

  void AddBuiltIn(const JsonValue& posture, const Value& weight) {
    if (body_ == nullptr) {
      return builder_.faults().Error(
          posture, "the posture " + Quoted(posture.key) + " has no 'joints'",
          "List them, or for a built-in posture give a 'skeleton' that is a humanoid's.");
    }
    const std::optional<std::vector<PostureJoint>> parts = BuiltInPosture(posture.key, *body_);
    if (!parts) {
      return builder_.faults().Error(posture, "no posture " + Quoted(posture.key) + " is built in",
                                     "Use 'proud', 'tired' or 'afraid', or list its 'joints'.");
    }
    for (const PostureJoint& part : *parts) {
      const RawJoint& joint = names_.joint(part.joint);
      if (joint.channel) AddChange(IndexOf(joint.name, posture), weight, part.turn, part.offset);
    }
  }

  void AddLeg(uint64_t hip, uint64_t knee, uint64_t foot, Float3 hinge, const JsonValue& at) {
    builder_.RequireBelow(hip, pelvis_, at);
    builder_.RequireBelow(knee, hip, at);
    builder_.RequireBelow(foot, knee, at);
    legs_.push_back({hip, knee, foot, {hinge.x, hinge.y, hinge.z}});
  }

  void AddLegs() {
    if (!fields_["pelvis"].is_null()) {
      pelvis_ = static_cast<uint32_t>(IndexOf(fields_["pelvis"]));
    } else if (body_ != nullptr) {
      pelvis_ = static_cast<uint32_t>(IndexOf(BodyPart::kHips));
    }

    const JsonValue& legs = fields_["legs"];
    if (legs.is_null() && body_ != nullptr) {
      for (const SideParts& side : kBodySides) {
        const Crook crook = body_->Knee(side);
        const uint64_t hip = IndexOf(side.upper_leg), knee = IndexOf(side.lower_leg),
                       foot = IndexOf(side.foot);
        AddLeg(hip, knee, foot,
               body_->AxisInJoint((*body_)[side.lower_leg], crook.bone, crook.towards), fields_);
      }
    }
    if (legs.children.empty()) return;
    if (pelvis_ == Attitude::kNoPelvis)
      return builder_.faults().Error(legs, "'legs' need a 'pelvis'",
                                     "Name the joint that they hang from.");
    if (legs.children.size() > AttitudeJob::kMaxLegs) {
      return builder_.faults().Error(
          legs, "an attitude may have " + Counted(AttitudeJob::kMaxLegs, "leg"), "List fewer.");
    }
    for (const JsonValue& leg : legs.children) {
      const uint64_t hip = IndexOf(leg["hip"]), knee = IndexOf(leg["knee"]),
                     foot = IndexOf(leg["foot"]);
      AddLeg(hip, knee, foot, VectorOf(leg["hinge"]), leg);
    }
  }

  const JsonValue& fields_;
  CorrectorBuilder builder_;
  BodyNames names_;
  const Anatomy* body_;
  std::map<std::string, uint64_t> indices_;
  uint32_t pelvis_ = Attitude::kNoPelvis;
  std::vector<Attitude::Change> changes_;
  std::vector<Attitude::Leg> legs_;
};

}  // namespace

std::vector<Field> AttitudeFields() {
  const std::vector<Field> joint = {
      ListOf(controllers::Number(
          "turn", "Its axis times its degrees. X is the body's left, Y up and Z forward.", -360,
          360)),
      Direction("offset", "In metres, along the same axes.")};
  const std::vector<Field> posture = {
      controllers::NumberOrParameter("weight", "From 0 to 1, or a parameter. Default: 1.", 0, 1),
      MapOf(Objects("joints",
                    "What it does, by joint or by part of the body. Default: the built-in posture.",
                    joint))};
  const std::vector<Field> leg = {
      Required(Text("hip", "The leg's first joint.")),
      Required(Text("knee", "The joint that bends.")),
      Required(Text("foot", "The joint that stays.")),
      Direction("hinge", "The knee's axis, in its own space, for a leg that is straight at rest.")};
  return WithCommonFields(
      {Required(MapOf(
           Objects("postures", "By name. 'proud', 'tired' and 'afraid' are built in.", posture))),
       Text("pelvis", "The joint that the legs hang from. Default: a humanoid's hips."),
       Objects("legs", "Those whose feet stay where the motion has them. Default: a humanoid's.",
               leg)});
}

AssetBytes CompileAttitude(const Definition& definition, const CompileContext& context) {
  return AttitudeCompiler(definition, context).Compile();
}

}  // namespace sinew::packer::transformations
