#include "sinew/packer/controllers/internal/composite_builder.h"

#include <algorithm>

#include "sinew/packer/controllers/internal/conditions.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::controllers {

using sinew::internal::kMaxDepth;
using sinew::internal::kMaxNodes;
using sinew::internal::kMaxParameters;
using sinew::internal::kNone;

Summary CompositeBuilder::AddChild(const JsonValue& path, bool may_add) {
  Summary child = Summary::Of(definition_, path);
  CheckChannels(path, child);
  if (children_.empty()) {
    first_child_ = path.string;
    summary_.is_additive = child.is_additive;
  } else if (child.is_additive != summary_.is_additive && !(child.is_additive && may_add)) {
    faults_.Error(path,
                  Quoted(child.is_additive ? path.string : first_child_) + " is additive, and " +
                      Quoted(child.is_additive ? first_child_ : path.string) + " is not",
                  "Make both additive or neither. To add one to the other, use 'layers' with the "
                  "plain one as 'base'.");
  }
  children_.push_back(definition_.IdOf(path));

  for (const auto set :
       {&Summary::events, &Summary::windows, &Summary::parameters, &Summary::triggers}) {
    (summary_.*set).insert((child.*set).begin(), (child.*set).end());
  }
  summary_.has_slot |= child.has_slot;
  summary_.switches |= child.switches;
  summary_.nodes += child.nodes;
  summary_.depth = std::max(summary_.depth, child.depth + 1);
  return child;
}

uint64_t CompositeBuilder::AddMask(const JsonValue& path) {
  if (path.is_null()) return kNone;
  CheckChannels(path, Summary::Of(definition_, path));
  masks_.push_back(definition_.IdOf(path));
  return masks_.size() - 1;
}

uint64_t CompositeBuilder::AddParameter(const std::string& name) {
  summary_.parameters.insert(name);
  return IndexOf(name);
}

uint64_t CompositeBuilder::AddTrigger(const JsonValue& name) {
  if (name.is_null()) return kNone;
  CheckParameterName(name.string, name, faults_);
  summary_.triggers.insert(name.string);
  return IndexOf(name.string);
}

void CompositeBuilder::CheckChannels(const JsonValue& path, const Summary& part) {
  if (summary_.channels.empty()) {
    summary_.channels = part.channels;
    first_with_channels_ = path.string;
  } else if (part.HasOtherChannelsThan(summary_)) {
    faults_.Error(path,
                  Quoted(path.string) + " has other channels than " + Quoted(first_with_channels_),
                  kHowToShareChannels);
  }
}

void CompositeBuilder::CheckLimits() const {
  const auto check = [this](uint64_t count, uint64_t most, const std::string& what,
                            const char* fix) {
    if (count <= most) return;
    faults_.Error(definition_.fields,
                  "it has " + Grouped(count) + what + ", and may have " + Grouped(most), fix);
  };
  Names names = summary_.parameters;
  names.insert(summary_.triggers.begin(), summary_.triggers.end());
  check(summary_.depth, kMaxDepth, " levels of nesting", "Merge some of the levels.");
  check(summary_.nodes, kMaxNodes, " controllers and clips, counting each use",
        "Play the rarer ones through a slot.");
  check(names.size(), kMaxParameters, " parameters", "Let its parts share some.");
}

bool CompositeBuilder::WriteStart(AssetWriter& writer) {
  CheckLimits();
  if (faults_.any()) return false;
  context_.notes.exports = summary_.ToExports();
  if (!parameters().empty()) context_.notes.names["parameters"] = parameters();

  writer << static_cast<uint32_t>(children_.size()) << static_cast<uint32_t>(masks_.size())
         << static_cast<uint32_t>(parameters().size());
  writer.References(children_);
  writer.References(masks_);
  WriteHashes(parameters(), writer);
  return true;
}

}  // namespace sinew::packer::controllers
