#include "sinew/packer/transformations/full_body_ik.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "sinew/animation/jobs/internal/full_body_solver.h"
#include "sinew/animation/transformations/full_body_ik.h"
#include "sinew/packer/humanoid/human_limits.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/transformations/body_names.h"
#include "sinew/packer/transformations/corrector_builder.h"

namespace sinew::packer::transformations {
namespace {

using controllers::Flag;
using controllers::FlagOr;
using controllers::Number;
using controllers::NumberOr;
using controllers::NumberOrParameter;
using controllers::Objects;
using sinew::internal::FullBodyIk;

Field Range(std::string name, const std::string& what) {
  return ListOf(
      Number(std::move(name), "The least and the most " + what + ", in degrees.", -180, 180));
}

class FullBodyCompiler {
 public:
  FullBodyCompiler(const Definition& definition, const CompileContext& context)
      : fields_(definition.fields), builder_(definition, context), names_(builder_.skeleton()) {}

  AssetBytes Compile() {
    AddJoints();
    AddEffectors();
    return builder_.Finish([&](AssetWriter& writer) {
      writer << static_cast<uint32_t>(joints_.size()) << static_cast<uint32_t>(effectors_.size())
             << static_cast<uint32_t>(NumberOr(fields_["iterations"], FullBodyIkJob().iterations));
      writer.Array(joints_);
      writer.Array(effectors_);
    });
  }

 private:
  void Error(const JsonValue& at, std::string cause, std::string fix) const {
    builder_.faults().Error(at, std::move(cause), std::move(fix));
  }

  void RefuseUnknown(const JsonValue& entry, const Anatomy& body) const {
    Suggestion suggestion(entry.key);
    for (const RawJoint& joint : builder_.skeleton()->joints) suggestion.Consider(joint.name);
    for (size_t i = 0; i < kBodyPartCount; ++i) {
      const auto part = static_cast<BodyPart>(i);
      if (body[part] >= 0) suggestion.Consider(NameOf(part));
    }
    Error(entry, Quoted(fields_["skeleton"].string) + " has no joint " + Quoted(entry.key),
          suggestion.Or("Name a part of the body, such as 'left_hand', or a joint. "
                        "`sinew sample --json` lists the joints."));
  }

  // The joint that an entry is for. `seen` has those of the entries before it.
  std::optional<std::string> JointOf(const JsonValue& entry, std::set<std::string>& seen) const {
    std::string name = names_.JointFor(entry.key);
    if (names_.anatomy() != nullptr &&
        std::ranges::count(builder_.skeleton()->joints, name, &RawJoint::name) == 0) {
      RefuseUnknown(entry, *names_.anatomy());
      return std::nullopt;
    }
    if (!seen.insert(name).second)
      Error(entry, "the joint " + Quoted(name) + " has two entries", "Keep one.");
    return name;
  }

  void Override(const JsonValue& degrees, AngleRange& range) const {
    if (degrees.is_null()) return;
    const std::vector<JsonValue>& ends = degrees.children;
    if (ends.size() != 2 || ends[0].number > ends[1].number) {
      return Error(degrees, Quoted(degrees.key) + " is not a range", "Write [least, most].");
    }
    range = {static_cast<float>(ends[0].number * kPi / 180),
             static_cast<float>(ends[1].number * kPi / 180)};
  }

  void Override(const JsonValue& numbers, Float3& vector) const {
    double result[3];
    builder_.CopyVector(numbers, vector, result);
    vector = sinew::internal::ToFloat3(result);
  }

  void Override(const JsonValue& entry, IkJoint& joint) const {
    Override(entry["bone"], joint.bone);
    Override(entry["hinge"], joint.hinge);
    Override(entry["twist"], joint.twist);
    Override(entry["bend"], joint.bend);
    Override(entry["tilt"], joint.tilt);
    Override(entry["travel"], joint.travel);
    joint.mobility = static_cast<float>(NumberOr(entry["mobility"], joint.mobility));
    if (!entry["from"].is_null()) {
      joint.origin = entry["from"].string == "pose" ? RangeOrigin::kPose : RangeOrigin::kRest;
      joint.neutral = {};
    }
    if (!builder_.faults().any() && !sinew::internal::HasSoundLimits(joint)) {
      Error(entry, "the 'bone' and the 'hinge' of " + Quoted(entry.key) + " are in line",
            "Give two axes at right angles, such as [0, 1, 0] and [1, 0, 0].");
    }
  }

  void AddJoints() {
    std::map<std::string, size_t> indices;
    const auto add = [&](const std::string& name, const IkJoint& limits, const JsonValue& at) {
      indices[name] = builder_.AddJoint(name, at);
      joints_.push_back({limits});
    };
    if (names_.anatomy() != nullptr) {
      for (const IkJoint& limits : HumanLimits(*names_.anatomy())) {
        const RawJoint& joint = names_.joint(limits.joint);
        if (joint.channel) add(joint.name, limits, fields_["skeleton"]);
      }
    }
    std::set<std::string> seen;
    for (const JsonValue& entry : fields_["joints"].children) {
      const std::optional<std::string> name = JointOf(entry, seen);
      if (!name) continue;
      if (!indices.contains(*name)) add(*name, {}, entry);
      Override(entry, joints_[indices[*name]].limits);
    }
    if (joints_.empty()) {
      Error(fields_, "there are no joints to move",
            "Give a 'skeleton' that is a humanoid's, or list the 'joints' with their ranges.");
    } else if (joints_.size() > FullBodyIkJob::kMaxJoints) {
      Error(fields_, "a full_body_ik may move " + Counted(FullBodyIkJob::kMaxJoints, "joint"),
            "List fewer 'joints'.");
    }
  }

  void AddEffector(const std::string& name, const JsonValue& entry, const JsonValue& at,
                   bool is_foot) {
    builder_.AddJoint(name, at);
    const bool has_target = !entry["target"].is_null(), has_turn = !entry["rotation"].is_null();
    const sinew::internal::Value weight = builder_.AddValue(entry["weight"], 1);
    FullBodyIk::EffectorRecord record = {
        .target = builder_.AddVector(entry["target"], entry["space"]),
        .turn = builder_.AddVector(entry["rotation"], entry["space"]),
        .weight = has_target ? weight : sinew::internal::Value(),
        .rotation_weight =
            builder_.AddValue(entry["rotation_weight"], is_foot && !has_target ? 1 : 0),
        .has_turn = has_turn,
        .is_anchor = FlagOr(entry["anchor"], is_foot || (!has_target && !has_turn))};
    if (has_turn && entry["rotation_weight"].is_null()) record.rotation_weight = weight;
    effectors_.push_back(record);
  }

  void AddEffectors() {
    const JsonValue& entries = fields_["effectors"];
    std::set<std::string> feet, seen;
    if (const Anatomy* body = names_.anatomy()) {
      for (const SideParts& side : kBodySides) feet.insert(names_.joint((*body)[side.foot]).name);
    }
    for (const JsonValue& entry : entries.children) {
      if (const std::optional<std::string> name = JointOf(entry, seen))
        AddEffector(*name, entry, entry, feet.contains(*name));
    }
    for (const std::string& foot : feet) {
      if (!seen.contains(foot)) AddEffector(foot, {}, entries, true);
    }
    if (entries.children.empty())
      Error(entries, "'effectors' is empty", "Give it at least one entry.");
    if (effectors_.size() > FullBodyIkJob::kMaxEffectors) {
      Error(entries,
            "a full_body_ik may have " + Counted(FullBodyIkJob::kMaxEffectors, "effector") +
                ", with the feet",
            "List fewer.");
    }
  }

  const JsonValue& fields_;
  CorrectorBuilder builder_;
  BodyNames names_;
  std::vector<FullBodyIk::JointRecord> joints_;
  std::vector<FullBodyIk::EffectorRecord> effectors_;
};

}  // namespace

std::vector<Field> FullBodyIkFields() {
  const std::vector<Field> effector = {
      VectorOrParameter(
          "target", "A point in metres, or a parameter. Default: where the pose has the joint."),
      VectorOrParameter(
          "rotation", "A turn from the rest pose, as its axis times its degrees, or a parameter."),
      Space("space", "Of the target and the rotation. Default: \"model\"."),
      NumberOrParameter("weight", "From 0 to 1, or a parameter. Default: 1.", 0, 1),
      NumberOrParameter("rotation_weight",
                        "The same for the rotation. With no `rotation`, it keeps the pose's.", 0,
                        1),
      Flag("anchor", "Whether it wins when not all targets can be met. Default: true for feet.")};
  const std::vector<Field> joint = {
      Direction("bone",
                "The axis of the twist, in the joint's space. Default: guessed, or [0, 1, 0]."),
      Direction("hinge",
                "The axis of the bend, in the joint's space. Default: guessed, or [1, 0, 0]."),
      Range("twist", "twist"),
      Range("bend", "bend"),
      Range("tilt", "swing across the bend"),
      controllers::Choice("from", "What the ranges count from.", {"rest", "pose"}),
      ListOf(Number("travel", "How far it may move along each axis of model space, in metres.", 0)),
      Number("mobility", "How readily it moves, from 0 for never to 1.", 0, 1)};
  return WithCommonFields(
      {Required(MapOf(Objects("effectors", "Goals, by joint or by part of the body.", effector))),
       MapOf(
           Objects("joints", "Joints that may move, or changes to those that are guessed.", joint)),
       {.name = "iterations",
        .kind = FieldKind::kInteger,
        .help = "The most steps of a solve. Default: 400.",
        .minimum = 1,
        .maximum = FullBodyIkJob::kMaxIterations}});
}

AssetBytes CompileFullBodyIk(const Definition& definition, const CompileContext& context) {
  return FullBodyCompiler(definition, context).Compile();
}

}  // namespace sinew::packer::transformations
