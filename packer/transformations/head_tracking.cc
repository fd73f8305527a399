#include "sinew/packer/transformations/head_tracking.h"

#include <algorithm>
#include <cfloat>
#include <cstddef>

#include "sinew/animation/transformations/head_tracking.h"
#include "sinew/packer/transformations/corrector_builder.h"

namespace sinew::packer::transformations {
namespace {

using controllers::Number;
using controllers::NumberOr;
using sinew::internal::HeadTracking;

std::vector<float> ReadShares(const JsonValue& given, size_t joint_count,
                              const controllers::Faults& faults) {
  if (given.is_null()) return std::vector<float>(joint_count, 1);
  std::vector<float> shares(given.children.size());
  std::ranges::transform(given.children, shares.begin(),
                         [](const JsonValue& share) { return static_cast<float>(share.number); });
  if (shares.size() != joint_count ||
      std::ranges::none_of(shares, [](float share) { return share >= FLT_MIN; })) {
    faults.Error(given, "'shares' needs a number for each joint, and one of them above 0",
                 "Give one for each of 'joints', or leave it out for equal shares.");
  }
  return shares;
}

}  // namespace

std::vector<Field> HeadTrackingFields() {
  return WithCommonFields(
      {Required(ListOf(controllers::Text(
           "joints", "A chain that ends in the head, such as a chest, a neck and a head."))),
       ListOf(
           Number("shares", "Of the turn, one for each joint, with any sum. Default: equal.", 0)),
       Required(VectorOrParameter("target", "A point in metres, or a parameter.")),
       Space("space", "Of the target. Default: \"model\"."),
       Direction("forward",
                 "The axis that looks, in the head's space. Default: the one along +Z at rest."),
       Direction("offset", "Where the eyes are, in the head's space. Default: at the joint."),
       Number("max_yaw", "To either side, in degrees. Default: 80.", 0, HeadTracking::kMostYaw),
       Number("max_pitch", "Up and down, in degrees. Default: 50.", 0, HeadTracking::kMostPitch),
       controllers::Choice(
           "limits_from",
           "The body below the chain, or the head as it is animated. Default: \"body\".",
           {"body", "pose"}),
       controllers::Seconds("smoothing", "The time that 96% of a turn takes. Default: 0.3.")});
}

AssetBytes CompileHeadTracking(const Definition& definition, const CompileContext& context) {
  const JsonValue& fields = definition.fields;
  const JsonValue& joints = fields["joints"];
  CorrectorBuilder builder(definition, context);
  if (joints.children.empty())
    builder.faults().Error(joints, "'joints' is empty", "Name at least the head.");
  for (size_t i = 0; i < joints.children.size(); ++i) {
    builder.AddJoint(joints.children[i]);
    if (i > 0) builder.RequireBelow(i, i - 1, joints);
  }
  const std::vector<float> shares =
      ReadShares(fields["shares"], joints.children.size(), builder.faults());
  HeadTracking::Record record = {.target = builder.AddVector(fields["target"], fields["space"]),
                                 .max_yaw = NumberOr(fields["max_yaw"], 80),
                                 .max_pitch = NumberOr(fields["max_pitch"], 50),
                                 .is_limited_from_pose = fields["limits_from"].string == "pose",
                                 .smoothing = controllers::TicksOr(fields["smoothing"], 0.3)};
  builder.CopyVector(fields["forward"], {}, record.forward);
  builder.CopyVector(fields["offset"], {}, record.offset);
  return builder.Finish([&](AssetWriter& writer) {
    controllers::WriteRecord(record, writer);
    writer.Array(shares);
  });
}

}  // namespace sinew::packer::transformations
