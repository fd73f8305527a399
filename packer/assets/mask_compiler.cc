#include "sinew/packer/assets/mask_compiler.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "sinew/animation/assets/skeleton.h"
#include "sinew/packer/assets/channels_compiler.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/raw/channel_order.h"
#include "sinew/packer/support/pattern.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

Field Weights(std::string name, std::string help) {
  return {.name = std::move(name),
          .kind = FieldKind::kNumber,
          .help = std::move(help),
          .shape = FieldShape::kMap,
          .minimum = 0,
          .maximum = 1};
}

// The last entry that matches counts.
float WeightOf(const std::string& name, const JsonValue& entries, float weight) {
  for (const JsonValue& entry : entries.children) {
    if (MatchesName(entry.key, name)) weight = static_cast<float>(entry.number);
  }
  return weight;
}

void RefuseIdleEntries(const JsonValue& entries, const std::vector<std::string>& names,
                       const std::string& noun, Diagnostics& diagnostics) {
  for (const JsonValue& entry : entries.children) {
    bool matches = false;
    for (const std::string& name : names) matches = matches || MatchesName(entry.key, name);
    if (matches) continue;
    Suggestion suggestion(entry.key);
    for (const std::string& name : names) suggestion.Consider(name);
    diagnostics.Error(std::to_string(entry.line), Quoted(entry.key) + " matches no " + noun,
                      suggestion.Or("`sinew sample` lists a skeleton's joints and values."));
  }
}

void CheckNames(const JsonValue& fields, const RawSkeleton& skeleton, Diagnostics& diagnostics) {
  std::vector<std::string> joints, values;
  joints.reserve(skeleton.joints.size());
  for (const RawJoint& joint : skeleton.joints) joints.push_back(joint.name);
  for (const RawChannel& channel : skeleton.extra_channels) {
    (IsValue(channel.type) ? values : joints).push_back(channel.name);
  }
  RefuseIdleEntries(fields["joints"], joints, "joint", diagnostics);
  RefuseIdleEntries(fields["values"], values, "float or weight channel", diagnostics);
  if (fields["joints"].children.empty() && fields["values"].children.empty()) {
    diagnostics.Error("", "it has no 'joints' and no 'values'",
                      R"(Give some a weight, as in "joints": {"spine": 1}.)");
  }
}

}  // namespace

std::vector<Field> MaskFields() {
  return {{.name = "skeleton",
           .kind = FieldKind::kSource,
           .help = "The skeleton whose channels it weighs.",
           .required = true,
           .asset_type = Skeleton::kTypeName},
          Weights("joints",
                  "Weights by name, which pass to descendants. * stands for any text. Default: 0."),
          Weights("values", "The same for float and weight channels.")};
}

AssetBytes CompileMask(const Definition& definition, const CompileContext& context) {
  const JsonValue& fields = definition.fields;
  const RawSkeleton& skeleton = definition.sources.at(fields["skeleton"].string).raw->skeleton;
  CheckNames(fields, skeleton, context.diagnostics);
  const std::optional<ChannelOrder> order = OrderChannels(skeleton, context.diagnostics);
  if (!order || context.diagnostics.has_errors()) return std::nullopt;

  std::vector<float> of_joint;
  of_joint.reserve(skeleton.joints.size());
  for (const RawJoint& joint : skeleton.joints) {
    const float inherited = joint.parent < 0 ? 0 : of_joint[joint.parent];
    of_joint.push_back(WeightOf(joint.name, fields["joints"], inherited));
  }
  std::vector<float> weights;
  for (const OrderedChannel& channel : order->channels) {
    const JsonValue& entries = fields[IsValue(channel.type) ? "values" : "joints"];
    weights.push_back(channel.joint >= 0 ? of_joint[channel.joint]
                                         : WeightOf(channel.name, entries, 0));
  }
  ExportChannels(skeleton, context.notes);
  AssetWriter writer(context.byte_order);
  writer << order->shape.channels_hash << static_cast<uint32_t>(weights.size());
  writer.Array(weights);
  return writer.Finish();
}

}  // namespace sinew::packer
