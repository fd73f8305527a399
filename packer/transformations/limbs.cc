#include "sinew/packer/transformations/limbs.h"

#include "sinew/animation/transformations/aim.h"
#include "sinew/animation/transformations/two_bone_ik.h"
#include "sinew/packer/transformations/corrector_builder.h"

namespace sinew::packer::transformations {
namespace {

using controllers::kLargest;

std::vector<Field> WithTarget(std::vector<Field> fields, const char* pole_help) {
  fields.insert(
      fields.end(),
      {Required(VectorOrParameter("target", "A point in metres, or a parameter.")),
       Space("space", "Of the target. Default: \"model\"."), VectorOrParameter("pole", pole_help),
       Space("pole_space", "Of the pole. Default: \"model\"."),
       controllers::NumberOrParameter(
           "twist", "A further turn about the line to the target, in degrees, or a parameter.",
           -kLargest, kLargest)});
  return WithCommonFields(fields);
}

template <typename Record>
Record ReadTarget(const JsonValue& fields, CorrectorBuilder& builder) {
  return {.target = builder.AddVector(fields["target"], fields["space"]),
          .pole = builder.AddVector(fields["pole"], fields["pole_space"]),
          .twist = builder.AddValue(fields["twist"], 0)};
}

// `up` plays a part only with a pole, so its default may lie along `forward` without one.
void CheckAxes(const JsonValue& fields, const sinew::internal::Aim::Record& record,
               const controllers::Faults& faults) {
  constexpr float kSineOfADegree = 0.0175f;
  const Float3 forward = Normalize(sinew::internal::ToFloat3(record.forward));
  const Float3 up = Normalize(sinew::internal::ToFloat3(record.up));
  const bool has_up = !fields["up"].is_null();
  if (forward == Float3()) {
    faults.Error(fields["forward"], "'forward' has no length", "Give an axis, such as [0, 0, 1].");
  } else if ((has_up || !fields["pole"].is_null()) && Length(Cross(forward, up)) < kSineOfADegree) {
    faults.Error(fields[has_up ? "up" : "forward"],
                 up == Float3() ? "'up' has no length" : "'forward' is parallel to 'up'",
                 "Give an 'up' at right angles to 'forward', so that it can turn to the pole. By "
                 "default they are [0, 1, 0] and [0, 0, 1].");
  }
}

}  // namespace

std::vector<Field> TwoBoneIkFields() {
  return WithTarget(
      {Required(
           ListOf(controllers::Text("joints", "Three, such as a shoulder, an elbow and a wrist."))),
       controllers::NumberOrParameter("softness",
                                      "The share of its length over which the limb eases straight, "
                                      "or a parameter. Default: 0.",
                                      0, 1),
       Direction(
           "hinge",
           "The middle joint's axis, in its own space, for a limb that is straight at rest.")},
      "The way that the middle joint should stick out, or a parameter. Default: as in the pose.");
}

AssetBytes CompileTwoBoneIk(const Definition& definition, const CompileContext& context) {
  const JsonValue& fields = definition.fields;
  const JsonValue& joints = fields["joints"];
  CorrectorBuilder builder(definition, context);
  if (joints.children.size() == 3) {
    for (const JsonValue& joint : joints.children) builder.AddJoint(joint);
    builder.RequireBelow(1, 0, joints);
    builder.RequireBelow(2, 1, joints);
  } else {
    builder.faults().Error(
        joints, "'joints' needs three names",
        "List the limb's start, middle and end. Joints between them stay as they are.");
  }
  auto record = ReadTarget<sinew::internal::TwoBoneIk::Record>(fields, builder);
  record.softness = builder.AddValue(fields["softness"], 0);
  builder.CopyVector(fields["hinge"], {}, record.hinge);
  return builder.Finish([&](AssetWriter& writer) { controllers::WriteRecord(record, writer); });
}

std::vector<Field> AimFields() {
  return WithTarget(
      {Required(controllers::Text("joint", "The joint that turns.")),
       Direction("forward", "The axis that aims, in the joint's space. Default: [0, 0, 1]."),
       Direction("offset",
                 "Where the line of sight starts, in the joint's space. Default: the joint."),
       Direction("up",
                 "The axis that follows the pole, in the joint's space. Default: [0, 1, 0].")},
      "The way that `up` should point, or a parameter. Default: the joint turns the short way.");
}

AssetBytes CompileAim(const Definition& definition, const CompileContext& context) {
  const JsonValue& fields = definition.fields;
  CorrectorBuilder builder(definition, context);
  builder.AddJoint(fields["joint"]);
  auto record = ReadTarget<sinew::internal::Aim::Record>(fields, builder);
  builder.CopyVector(fields["forward"], {0, 0, 1}, record.forward);
  builder.CopyVector(fields["offset"], {}, record.offset);
  builder.CopyVector(fields["up"], {0, 1, 0}, record.up);
  if (!builder.faults().any()) CheckAxes(fields, record, builder.faults());
  return builder.Finish([&](AssetWriter& writer) { controllers::WriteRecord(record, writer); });
}

}  // namespace sinew::packer::transformations
