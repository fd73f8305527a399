#include "sinew/animation/controllers/slot.h"

#include <cstdint>
#include <vector>

#include "sinew/animation/assets/mask.h"
#include "sinew/packer/controllers/compilers.h"
#include "sinew/packer/controllers/internal/composite_builder.h"
#include "sinew/packer/controllers/internal/fields.h"

namespace sinew::packer::controllers {

using sinew::internal::Slot;

std::vector<Field> SlotFields() {
  return {Child("base", "What plays under the slot. Default: the rest pose."),
          Reference("mask", "The joints that the slot moves. Default: all.", Mask::kTypeName),
          Seconds("fade_in", "In seconds. Default: 0.2."),
          Seconds("fade_out", "In seconds. Default: 0.2."),
          Flag("root_motion", "Whether the root motion of what it plays counts. Default: true."),
          {.name = "room",
           .kind = FieldKind::kInteger,
           .help = "How many controllers and clips may make up what it plays. Default: 8.",
           .minimum = 1,
           .maximum = Slot::kLargestRoom}};
}

AssetBytes CompileSlot(const Definition& definition, const CompileContext& context) {
  const JsonValue& fields = definition.fields;
  CompositeBuilder builder(definition, context);
  builder.summary().is_endless =
      fields["base"].is_null() || builder.AddChild(fields["base"]).is_endless;
  builder.summary().has_slot = true;
  builder.AddMask(fields["mask"]);
  const Slot::Record record = {.fade_in = TicksOr(fields["fade_in"], 0.2),
                               .fade_out = TicksOr(fields["fade_out"], 0.2),
                               .room = static_cast<uint64_t>(NumberOr(fields["room"], 8)),
                               .moves = FlagOr(fields["root_motion"], true)};
  return builder.Finish([&](AssetWriter& writer) { WriteRecord(record, writer); });
}

}  // namespace sinew::packer::controllers
