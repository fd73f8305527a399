#include "sinew/studio/catalog/node.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "sinew/packer/assets/joint_tree.h"
#include "sinew/packer/project/partition_tree.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/studio/edit/paths.h"

namespace sinew::studio::catalog {
namespace {

using packer::JsonWriter;

// A container or a source has the references that cross its border.
void WriteReferences(const Snapshot& snapshot, const Tree::Row& row, JsonWriter& json) {
  const auto is_inside = [&](uint32_t asset) {
    if (row.asset) return asset == *row.asset;
    return row.path.empty() || IsAtOrUnder(snapshot.PathOf(asset), row.path);
  };
  std::set<std::string_view> uses, users;
  for (uint32_t user = 0; user < snapshot.graph.assets.size(); ++user) {
    const Snapshot::Origin& origin = snapshot.OriginOf(user);
    const bool is_user_inside = is_inside(user);
    for (const auto* list :
         {&snapshot.graph.assets[user].references, &origin.named, &origin.ingredients}) {
      for (const uint32_t used : *list) {
        if (is_inside(used) == is_user_inside) continue;
        is_user_inside ? uses.insert(snapshot.PathOf(used)) : users.insert(snapshot.PathOf(user));
      }
    }
  }
  json.Key("uses").Strings(uses).Key("usedBy").Strings(users);
}

std::optional<packer::CompiledAsset> FetchOne(const Snapshot& snapshot,
                                              std::optional<uint32_t> asset) {
  if (!asset || !snapshot.HasCompiled(*asset)) return std::nullopt;
  std::optional<std::vector<packer::CompiledAsset>> fetched = snapshot.Fetch({{*asset}});
  return fetched ? std::optional(std::move(fetched->front())) : std::nullopt;
}

void WriteClipFacts(const Snapshot& snapshot, uint32_t asset, packer::Notes& notes,
                    JsonWriter& json) {
  json.Key("duration").Number(notes.figures["duration"]);
  json.Key("errorMm").Number(notes.figures["error_mm"]);
  if (notes.figures.contains("speed")) json.Key("speed").Number(notes.figures["speed"]);
  json.Key("syncPoints").BeginArray();
  for (const double time : notes.series["sync_points"]) json.Number(time);
  json.EndArray().Key("uncutDuration");
  if (std::optional original = FetchOne(snapshot, snapshot.Follow(asset, "clip"))) {
    json.Number(original->notes.figures["duration"]);
  } else {
    json.Number(
        notes.figures[notes.figures.contains("take_duration") ? "take_duration" : "duration"]);
  }
}

void WriteJoints(const packer::Exports& exports, JsonWriter& json) {
  json.Key("joints").BeginArray();
  for (const packer::RawJoint& joint : packer::ImportJointTree(exports).joints) {
    json.BeginObject().Key("name").String(joint.name);
    json.Key("parent").Number(static_cast<double>(joint.parent)).EndObject();
  }
  json.EndArray();
}

// A retargeter names it. A baked clip has that of the source which its chain of clips starts at.
std::string SkeletonToFollow(const Snapshot& snapshot, uint32_t asset) {
  if (!snapshot.Is(asset, "animation")) {
    return snapshot.PathOf(snapshot.Follow(asset, "from").value_or(asset));
  }
  while (const std::optional<uint32_t> clip = snapshot.Follow(asset, "clip")) asset = *clip;
  return snapshot.SourceOf(asset) + "/skeleton";
}

void WriteJointMap(const Snapshot& snapshot, uint32_t asset, const std::vector<std::string>& pairs,
                   JsonWriter& json) {
  json.Key("jointMap").BeginObject().Key("from").String(SkeletonToFollow(snapshot, asset));
  json.Key("to").String(snapshot.PathOf(snapshot.Follow(asset, "to").value_or(asset)));
  json.Key("pairs").BeginObject();
  for (size_t i = 0; i + 1 < pairs.size(); i += 2) json.Key(pairs[i]).String(pairs[i + 1]);
  json.EndObject().EndObject();
}

void WriteFacts(const Snapshot& snapshot, uint32_t asset, JsonWriter& json) {
  std::optional<packer::CompiledAsset> compiled = FetchOne(snapshot, asset);
  if (!compiled) return;
  packer::Notes& notes = compiled->notes;
  json.Key("facts").BeginObject().Key("id").String(packer::Hex(compiled->id()));
  json.Key("bytes").Integer(compiled->bytes.size());
  if (notes.figures.contains("duration")) WriteClipFacts(snapshot, asset, notes, json);
  if (notes.exports.contains("tree")) WriteJoints(notes.exports, json);
  if (notes.names.contains("joint_map")) {
    WriteJointMap(snapshot, asset, notes.names["joint_map"], json);
  }
  json.Key("exports").BeginObject();
  for (const auto& [name, list] : notes.exports) json.Key(name).Strings(list);
  json.EndObject().EndObject();
}

}  // namespace

std::string DescribeNode(const Revision& revision, const Tree::Row& row, const EntryView& view,
                         const Workspace& workspace) {
  const Snapshot& snapshot = *revision.snapshot;
  JsonWriter json;
  row.WriteKind(json.BeginObject());
  json.Key("path").String(row.path).Key("revision").Integer(revision.number);
  if (!view.defined_as.empty()) json.Key("definedAs").String(view.defined_as);
  json.Key("file").String(view.file);
  if (view.fault) {
    PlainProblem(*view.fault, workspace).Write(json.Key("broken").BeginObject().Key("problem"));
    json.Key("text").String(view.text).EndObject();
  }
  json.Key("partition");
  json.String(row.partition == packer::kFree ? packer::kFreeName
                                             : snapshot.graph.partitions[row.partition].name);
  WriteReferences(snapshot, row, json);
  json.Key("problems").BeginArray();
  for (const Problem& problem : revision.problems) {
    if (problem.path == row.path) problem.Write(json);
  }
  json.EndArray();
  if (row.asset) WriteFacts(snapshot, *row.asset, json);
  // The editor has made JSON of these already.
  return json.Finish() + R"(, "entry": )" + view.entry + R"(, "inherited": )" + view.inherited +
         "}";
}

}  // namespace sinew::studio::catalog
