#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/packer/controllers/compilers.h"
#include "sinew/packer/controllers/internal/faults.h"
#include "sinew/packer/controllers/internal/fields.h"
#include "sinew/packer/controllers/internal/summary.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::controllers {
namespace {

Field ClipId(std::string name, std::string help) {
  return {.name = std::move(name),
          .kind = FieldKind::kId,
          .help = std::move(help),
          .required = true,
          .asset_type = Animation::kTypeName};
}

void CheckFit(const JsonValue& entry, const Summary& original, const Summary& replacement,
              const Faults& faults) {
  const std::string start =
      Quoted(entry["with"].string) + " can't replace " + Quoted(entry["replace"].string);
  if (replacement.HasOtherChannelsThan(original)) {
    faults.Error(entry["with"], start + ", as it has other channels", kHowToShareChannels);
  } else if (replacement.is_additive != original.is_additive) {
    faults.Error(entry["with"], start + ", as only one of them is additive",
                 "Make both additive or neither.");
  }
}

}  // namespace

std::vector<Field> ClipSetFields() {
  return {Required(Objects(
      "clips", "The clips to replace. They are only named, so they may be in any partition.",
      {ClipId("replace", "A clip that a controller plays."),
       ClipId("with", "The clip to play in its place.")}))};
}

AssetBytes CompileClipSet(const Definition& definition, const CompileContext& context) {
  const Faults faults(context.diagnostics);
  std::map<AssetId, AssetId> pairs;
  Names events;
  for (const JsonValue& entry : definition.fields["clips"].children) {
    const JsonValue &original = entry["replace"], &replacement = entry["with"];
    const Summary summary = Summary::Of(definition, replacement);
    CheckFit(entry, Summary::Of(definition, original), summary, faults);
    events.insert(summary.events.begin(), summary.events.end());
    if (!pairs.emplace(definition.IdOf(original), definition.IdOf(replacement)).second) {
      faults.Error(original, Quoted(original.string) + " is replaced twice",
                   "Keep one, or make another clip set.");
    }
  }
  if (faults.any()) return std::nullopt;
  if (!events.empty()) context.notes.exports["events"].assign(events.begin(), events.end());

  std::vector<AssetId> originals, replacements;
  for (const auto& [original, replacement] : pairs) {
    originals.push_back(original);
    replacements.push_back(replacement);
  }
  AssetWriter writer(context.byte_order);
  writer << static_cast<uint32_t>(pairs.size());
  writer.Array(originals);
  writer.Array(replacements);
  return writer.Finish();
}

}  // namespace sinew::packer::controllers
