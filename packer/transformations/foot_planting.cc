#include "sinew/packer/transformations/foot_planting.h"

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>

#include "sinew/animation/jobs/foot_planting_job.h"
#include "sinew/animation/transformations/foot_planting.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/transformations/corrector_builder.h"

namespace sinew::packer::transformations {
namespace {

using controllers::kLargest;
using controllers::Number;
using controllers::NumberOr;
using sinew::internal::FootPlanting;
using sinew::internal::kNone;

bool CheckLegs(const JsonValue& legs, const controllers::Faults& faults) {
  if (legs.children.empty() || legs.children.size() > FootPlantingJob::kMaxLegs) {
    faults.Error(legs, "'legs' needs from 1 to 16 entries",
                 "Give one for each leg. For more, use several transformations.");
  }
  std::set<std::string> seen;
  for (const JsonValue& leg : legs.children) {
    for (const JsonValue& joint : leg["joints"].children) {
      if (seen.insert(joint.string).second) continue;
      faults.Error(joint, "the joint " + Quoted(joint.string) + " is listed twice in 'legs'",
                   "List each leg once, with joints of its own.");
      break;
    }
    const size_t count = leg["joints"].children.size();
    if (count == 3 || count == 4) continue;
    faults.Error(leg["joints"], "a leg's 'joints' needs three or four names",
                 "List its hip, its knee, its ankle and, if it has them, its toes.");
  }
  return !faults.any();
}

FootPlanting::LegRecord AddLeg(const JsonValue& leg, uint64_t ankle, uint64_t pelvis,
                               CorrectorBuilder& builder) {
  const JsonValue& joints = leg["joints"];
  const FootPlanting::LegRecord record = {
      .hip = builder.AddJoint(joints.children[0]),
      .knee = builder.AddJoint(joints.children[1]),
      .toes = joints.children.size() == 4 ? builder.AddJoint(joints.children[3]) : kNone,
      .ankle_height = NumberOr(leg["ankle_height"], -1),
      .toes_height = NumberOr(leg["toes_height"], -1)};
  if (pelvis != kNone) builder.RequireBelow(record.hip, pelvis, joints);
  builder.RequireBelow(record.knee, record.hip, joints);
  builder.RequireBelow(ankle, record.knee, joints);
  if (record.toes != kNone) builder.RequireBelow(record.toes, ankle, joints);
  return record;
}

}  // namespace

std::vector<Field> FootPlantingFields() {
  return WithCommonFields(
      {Required(controllers::Objects(
           "legs", "From 1 to 16.",
           {Required(ListOf(controllers::Text(
                "joints", "The hip, the knee, the ankle and, optionally, the toes."))),
            Number("ankle_height",
                   "When the foot stands flat, in metres. Default: as in the rest pose.", 0),
            Number("toes_height",
                   "When the foot stands flat, in metres. Default: as in the rest pose.", 0)})),
       controllers::Text("pelvis",
                         "The joint that rises and sinks so that the legs reach. Default: none."),
       Number("contact_height",
              "A foot locks within this of its standing height, in metres. Default: 0.03.", 0),
       Number("contact_speed", "A foot locks below this speed, in metres a second. Default: 1.", 0),
       controllers::NumberOrParameter("max_slip",
                                      "How far from the animated foot a lock breaks, in metres, or "
                                      "a parameter. 0 makes no locks. Default: 0.2.",
                                      0, kLargest),
       Number(
           "max_step",
           "Ground that is farther above or below the actor is ignored, in metres. Default: 0.4.",
           0),
       Number("max_tilt", "How far an ankle turns to the slope, in degrees. Default: 35.", 0, 90),
       controllers::Seconds(
           "smoothing", "The time to leave a lock, or to move to other ground. Default: 0.2.")});
}

AssetBytes CompileFootPlanting(const Definition& definition, const CompileContext& context) {
  const JsonValue& fields = definition.fields;
  const std::vector<JsonValue>& legs = fields["legs"].children;
  CorrectorBuilder builder(definition, context);
  if (!CheckLegs(fields["legs"], builder.faults())) return std::nullopt;

  for (const JsonValue& leg : legs) builder.AddJoint(leg["joints"].children[2]);
  const FootPlanting::Record record = {
      .leg_count = legs.size(),
      .pelvis = fields["pelvis"].is_null() ? kNone : builder.AddJoint(fields["pelvis"]),
      .contact_height = NumberOr(fields["contact_height"], 0.03),
      .contact_speed = NumberOr(fields["contact_speed"], 1),
      .max_slip = builder.AddValue(fields["max_slip"], 0.2),
      .max_step = NumberOr(fields["max_step"], 0.4),
      .max_tilt = NumberOr(fields["max_tilt"], 35),
      .smoothing = controllers::TicksOr(fields["smoothing"], 0.2)};
  std::vector<FootPlanting::LegRecord> leg_records(legs.size());
  for (size_t i = 0; i < legs.size(); ++i)
    leg_records[i] = AddLeg(legs[i], i, record.pelvis, builder);
  return builder.Finish([&](AssetWriter& writer) {
    controllers::WriteRecord(record, writer);
    writer.Array(leg_records);
  });
}

}  // namespace sinew::packer::transformations
