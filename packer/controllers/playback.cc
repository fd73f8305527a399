#include "sinew/animation/controllers/playback.h"

#include <cstdint>
#include <string>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/wrap.h"
#include "sinew/packer/controllers/compilers.h"
#include "sinew/packer/controllers/internal/composite_builder.h"
#include "sinew/packer/controllers/internal/fields.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::controllers {
namespace {

Wrap WrapNamed(const std::string& name) {
  if (name.empty()) return Wrap::kAsPacked;
  return name == "clamp" ? Wrap::kClamp : name == "loop" ? Wrap::kLoop : Wrap::kPingPong;
}

}  // namespace

std::vector<Field> PlaybackFields() {
  return {
      Required(Child("controller", "The clip or controller to play.")),
      NumberOrParameter("speed", "A number or a parameter. Below 0 it plays backward. Default: 1.",
                        -kLargest, kLargest),
      Choice("wrap", "What a clip does at its ends. Default: what it was packed with.",
             {"clamp", "loop", "ping_pong"})};
}

AssetBytes CompilePlayback(const Definition& definition, const CompileContext& context) {
  const JsonValue& fields = definition.fields;
  CompositeBuilder builder(definition, context);
  const JsonValue& path = fields["controller"];
  const Summary child = builder.AddChild(path);
  const sinew::internal::Value speed = builder.AddValue(fields["speed"], 1);
  if (speed.parameter != sinew::internal::kNone) builder.NoteValue(fields["speed"].string, 2);
  const Wrap wrap = WrapNamed(fields["wrap"].string);
  if (wrap != Wrap::kAsPacked &&
      definition.references.at(path.string).type != Animation::kTypeName) {
    builder.faults().Error(fields["wrap"],
                           "'wrap' is for clips, and " + Quoted(path.string) + " is not one",
                           "Set it on the clips that it plays.");
  }

  const bool is_frozen = speed.parameter == sinew::internal::kNone && speed.constant == 0;
  Summary& summary = builder.summary();
  if (speed.parameter == sinew::internal::kNone && speed.constant < 0 && child.switches) {
    builder.faults().Error(
        fields["speed"],
        Quoted(path.string) + " has a sequence or a state machine, which cannot play backward",
        "Give each of its clips a playback of its own, and list those in the other order.");
  }
  summary.moves = child.moves && !is_frozen && speed.parameter == sinew::internal::kNone;
  summary.loops = wrap == Wrap::kAsPacked ? child.loops : wrap != Wrap::kClamp;
  summary.is_endless = child.is_endless || is_frozen;
  return builder.Finish([&](AssetWriter& writer) {
    WriteRecord(sinew::internal::Playback::Record{speed, static_cast<uint64_t>(wrap)}, writer);
  });
}

}  // namespace sinew::packer::controllers
