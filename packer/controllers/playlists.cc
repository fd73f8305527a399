#include <cstddef>
#include <cstdint>
#include <vector>

#include "sinew/animation/controllers/playlist.h"
#include "sinew/packer/controllers/compilers.h"
#include "sinew/packer/controllers/internal/composite_builder.h"
#include "sinew/packer/controllers/internal/fields.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::controllers {
namespace {

using sinew::internal::Playlist;

Field ControllerField() { return Required(Child("controller", "A clip or a controller.")); }
Field DurationField() {
  return Seconds("duration", "How long it plays, in seconds. Default: one pass.", 0.001);
}
Field FadeField() {
  return Seconds("fade", "From each child to the next, in seconds. Default: 0.");
}

AssetBytes CompilePlaylist(const Definition& definition, const CompileContext& context,
                           bool is_random) {
  const JsonValue& fields = definition.fields;
  const std::vector<JsonValue>& children = fields["children"].children;
  CompositeBuilder builder(definition, context);
  builder.summary().switches = true;
  builder.faults().CheckCount(fields["children"], sinew::internal::kMaxNodes);
  const bool loops = FlagOr(fields["loop"], is_random);

  std::vector<Playlist::Entry> entries;
  size_t endless_count = 0;
  for (const JsonValue& child : children) {
    entries.push_back({TicksOr(child["duration"], 0), NumberOr(child["chance"], 1)});
    if (!builder.AddChild(child["controller"]).is_endless || !child["duration"].is_null()) continue;
    ++endless_count;
    if (loops || (!is_random && entries.size() < children.size())) {
      builder.faults().Warning(
          Quoted(child["controller"].string) + " never ends, so nothing follows it",
          "Give it a 'duration'.");
    }
  }
  builder.summary().is_endless = is_random ? endless_count == children.size() : endless_count > 0;

  const Playlist::Record record = {.fade = TicksOr(fields["fade"], 0),
                                   .loops = loops,
                                   .is_random = is_random,
                                   .seed = static_cast<uint64_t>(NumberOr(fields["seed"], 0))};
  return builder.Finish([&](AssetWriter& writer) {
    WriteRecord(record, writer);
    writer.Array(entries);
  });
}

}  // namespace

std::vector<Field> SequenceFields() {
  return {Required(Objects("children", "What is played, in order.",
                           {ControllerField(), DurationField()})),
          FadeField(), Flag("loop", "Starts again after the last child. Default: false.")};
}

AssetBytes CompileSequence(const Definition& definition, const CompileContext& context) {
  return CompilePlaylist(definition, context, /*is_random=*/false);
}

std::vector<Field> RandomFields() {
  return {
      Required(Objects("children", "What is chosen from.",
                       {ControllerField(),
                        Number("chance", "How likely it is, against the others. Default: 1.", 1e-9),
                        DurationField()})),
      FadeField(), Flag("loop", "Chooses another when a child ends. Default: true."),
      Seed("Varies the choices, as the actor's own seed does. Default: 0.")};
}

AssetBytes CompileRandom(const Definition& definition, const CompileContext& context) {
  return CompilePlaylist(definition, context, /*is_random=*/true);
}

}  // namespace sinew::packer::controllers
