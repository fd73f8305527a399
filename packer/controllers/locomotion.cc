#include "sinew/animation/controllers/locomotion.h"

#include <cstddef>
#include <string>
#include <vector>

#include "sinew/base/math/scalar.h"
#include "sinew/packer/controllers/compilers.h"
#include "sinew/packer/controllers/internal/composite_builder.h"
#include "sinew/packer/controllers/internal/fields.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::controllers {
namespace {

void AddMove(const JsonValue& path, CompositeBuilder& builder) {
  const Summary move = builder.AddChild(path);
  if (!move.moves) {
    builder.faults().Error(
        path, "the move " + Quoted(path.string) + " has no root motion to take its speed from",
        "A move is a clip with 'root_motion', or a blend of such clips, or a playback of one at a "
        "fixed speed.");
  } else if (!move.loops) {
    builder.faults().Warning(
        "the move " + Quoted(path.string) + " does not loop, so the actor stops at its end",
        "Give the clip \"loop\": true.");
  }
}

}  // namespace

std::vector<Field> LocomotionFields() {
  return {
      Text("velocity",
           "The parameter with the wanted velocity, in the world. Default: \"velocity\"."),
      Text("facing",
           "A parameter with the direction to face. Without one, the actor faces where it goes."),
      Required(Child("idle", "What plays while the actor stands.")),
      Required(ListOf(Child(
          "moves",
          "Loops with root motion, at any speeds and in any directions. Patterns are allowed."))),
      Child("turn_left", "What plays while the actor turns left on the spot."),
      Child("turn_right", "The same, to the right."),
      Number("acceleration", "In metres a second, each second. Default: 10.", 0.001),
      Number("turn_speed", "In degrees a second. Default: 360.", 0.001),
      Number("fastest_rate", "How much a move may be sped up. Default: 2.", 1)};
}

AssetBytes CompileLocomotion(const Definition& definition, const CompileContext& context) {
  const JsonValue& fields = definition.fields;
  const JsonValue &left = fields["turn_left"], &right = fields["turn_right"];
  CompositeBuilder builder(definition, context);
  const bool has_turns = !left.is_null() && !right.is_null();
  if (left.is_null() != right.is_null()) {
    builder.faults().Error(
        left.is_null() ? right : left, "'turn_left' and 'turn_right' go together",
        "Give both or neither. An 'animation' with 'mirror' makes one of the other.");
  }
  const size_t most_moves = sinew::internal::SyncGroup::kMaxChildren - (has_turns ? 3 : 1);
  builder.faults().CheckCount(fields["moves"], most_moves);

  builder.AddChild(fields["idle"]);
  for (const JsonValue& move : fields["moves"].children) AddMove(move, builder);
  if (has_turns) {
    builder.AddChild(left);
    builder.AddChild(right);
  }
  builder.summary().is_endless = true;
  builder.NoteVector(fields["velocity"].is_null() ? "velocity" : fields["velocity"].string);
  if (!fields["facing"].is_null()) builder.NoteVector(fields["facing"].string);

  const sinew::internal::Locomotion::Record record = {
      .velocity = fields["velocity"].is_null() ? builder.AddParameter(std::string("velocity"))
                                               : builder.AddParameter(fields["velocity"]),
      .facing = builder.AddParameter(fields["facing"]),
      .has_turns = has_turns,
      .acceleration = NumberOr(fields["acceleration"], 10),
      .turn_speed = NumberOr(fields["turn_speed"], 360) * (kPi / 180),
      .fastest_rate = NumberOr(fields["fastest_rate"], 2)};
  return builder.Finish([&](AssetWriter& writer) { WriteRecord(record, writer); });
}

}  // namespace sinew::packer::controllers
