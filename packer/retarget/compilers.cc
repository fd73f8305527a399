#include "sinew/packer/retarget/compilers.h"

#include <optional>
#include <string>
#include <utility>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/retargeter.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/packer/clips/compile_clip.h"
#include "sinew/packer/link/loaded_asset.h"
#include "sinew/packer/retarget/bake.h"
#include "sinew/packer/retarget/match.h"
#include "sinew/packer/retarget/write_retargeter.h"
#include "sinew/packer/support/digest.h"

namespace sinew::packer::retarget {
namespace {

Field SourceField(std::string name, std::string help, std::string type) {
  return {.name = std::move(name),
          .kind = FieldKind::kSource,
          .help = std::move(help),
          .required = true,
          .asset_type = std::move(type)};
}

Field PoseField(std::string name, const std::string& side) {
  return {
      .name = std::move(name),
      .kind = FieldKind::kObject,
      .help = "The " + side + "'s reference pose. Default: its rest pose, or a T-pose at time 0.",
      .fields = {SourceField("clip", "A clip of that skeleton.", Animation::kTypeName),
                 {.name = "time",
                  .kind = FieldKind::kNumber,
                  .help = "In seconds, in the clip as its file has it. Default: 0.",
                  .minimum = 0}}};
}

Field FloorField(std::string name, const std::string& side) {
  return {.name = std::move(name),
          .kind = FieldKind::kNumber,
          .help = "The height of the " + side +
                  "'s lowest foot joint when it stands on the floor, in metres. Default: guessed.",
          .minimum = -1e6,
          .maximum = 1e6};
}

std::vector<Field> WithMatchFields(std::vector<Field> fields) {
  fields.insert(
      fields.end(),
      {SourceField("to", "The skeleton that is to move.", Skeleton::kTypeName),
       {.name = "joints",
        .kind = FieldKind::kText,
        .help = "For joints of the target, the source's joint to follow, or \"\" for none.",
        .shape = FieldShape::kMap},
       PoseField("from_pose", "source"),
       PoseField("to_pose", "target"),
       FloorField("from_floor", "source"),
       FloorField("to_floor", "target")});
  return fields;
}

bool Loads(const LoadedAsset<Retargeter>& retargeter, Diagnostics& diagnostics) {
  if (retargeter.status().ok()) return true;
  diagnostics.Error("", "a reference pose is flat, or too large",
                    "Check the units, and that no joint is scaled to nothing.");
  return false;
}

// In pairs: a joint of the target, and the one that it follows.
void NoteJointMap(const Match& match, Notes& notes) {
  std::vector<std::string>& pairs = notes.names["joint_map"];
  for (size_t joint = 0; joint < match.map.source_of.size(); ++joint) {
    const int followed = match.map.source_of[joint];
    if (followed < 0) continue;
    pairs.insert(pairs.end(), {match.target.skeleton.joints[joint].name,
                               match.source.skeleton.joints[followed].name});
  }
}

}  // namespace

std::vector<Field> RetargeterFields() {
  return WithMatchFields(
      {SourceField("from", "The skeleton that the clips are for.", Skeleton::kTypeName)});
}

AssetBytes CompileRetargeter(const Definition& definition, const CompileContext& context) {
  const std::optional<Match> match = MatchSkeletons(
      definition, definition.sources.at(definition.fields["from"].string), context.diagnostics);
  if (!match || !Loads(LoadedAsset<Retargeter>(WriteRetargeter(*match, kNativeByteOrder)),
                       context.diagnostics)) {
    return std::nullopt;
  }
  context.notes.exports["source_channels"] = {Hex(match->source.rig.order.shape.channels_hash)};
  context.notes.exports["channels"] = {Hex(match->target.rig.order.shape.channels_hash)};
  NoteJointMap(*match, context.notes);
  return WriteRetargeter(*match, context.byte_order);
}

std::vector<Field> RetargetFields() {
  return WithMatchFields(
      {{.name = "type", .kind = FieldKind::kChoice, .choices = {"retarget"}},
       SourceField("clip", "The clip to start from, with its keys and its precision.",
                   Animation::kTypeName)});
}

AssetBytes CompileRetarget(const Definition& definition, const CompileContext& context) {
  const Definition::Source& source = definition.sources.at(definition.fields["clip"].string);
  std::optional<Match> match = MatchSkeletons(definition, source, context.diagnostics);
  if (!match) return std::nullopt;
  // A bake sees the whole clip, and so can tell a floor's drift from a small hop.
  if (match->source.floor.drifts) match->source.floor.slack_above = 0;
  const LoadedAsset<Retargeter> retargeter(WriteRetargeter(*match, kNativeByteOrder));
  if (!Loads(retargeter, context.diagnostics)) return std::nullopt;

  NoteJointMap(*match, context.notes);
  const Settings& settings = source.settings;
  const ClipTransfer transfer = {
      .skeleton = match->target.skeleton,
      .convert = [&](const RawAnimation& clip) { return Bake(clip, *match, *retargeter.get()); },
      .scale = match->scale};
  return CompileTransferredClip(
      {source.raw->skeleton, *source.take, settings.clip_steps}, transfer,
      {.distance = settings.precision_mm / 1000, .value = settings.value_precision},
      context.byte_order, context.notes, context.diagnostics);
}

}  // namespace sinew::packer::retarget
