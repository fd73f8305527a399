#include "sinew/studio/catalog/previews.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <vector>

#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/link/link.h"
#include "sinew/packer/link/partition_writer.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/packer/support/records.h"
#include "sinew/packer/support/text.h"

namespace sinew::studio::catalog {
namespace {

using packer::CompiledAsset;
using packer::JsonWriter;
using Names = std::set<std::string>;

constexpr char kPartition[] = "preview";
constexpr size_t kMostKept = 16;

std::string Unavailable(const std::string& why) {
  return JsonWriter().BeginObject().Key("unavailable").String(why).EndObject().Finish();
}

// The page's runtime has only these.
bool IsBuiltIn(const AssetType* type) {
  return std::ranges::any_of(packer::BuiltInModules(), [&](packer::Module module) {
    return std::ranges::count(module, type, &packer::AssetCompiler::type) > 0;
  });
}

// All of the assets' names and exports of these kinds.
Names Gather(std::span<const CompiledAsset> assets, std::initializer_list<const char*> kinds) {
  Names names;
  for (const CompiledAsset& asset : assets) {
    for (const auto* lists : {&asset.notes.names, &asset.notes.exports}) {
      for (const char* kind : kinds) {
        const auto list = lists->find(kind);
        if (list != lists->end()) names.insert(list->second.begin(), list->second.end());
      }
    }
  }
  return names;
}

std::pair<double, double> RangeOfNumber(std::span<const CompiledAsset> assets,
                                        const std::string& parameter) {
  const std::string name = "range of " + parameter;
  std::set<double> ends;
  for (const CompiledAsset& asset : assets) {
    const auto range = asset.notes.series.find(name);
    if (range != asset.notes.series.end()) ends.insert(range->second.begin(), range->second.end());
  }
  if (ends.size() < 2) ends.insert({0, 1});
  return {*ends.begin(), *ends.rbegin()};
}

// It holds a target within a body's reach, and the velocity of the fastest clip.
std::pair<double, double> RangeOfVector(std::span<const CompiledAsset> assets) {
  double most = 2;
  for (const CompiledAsset& asset : assets) {
    const auto speed = asset.notes.figures.find("speed");
    if (speed != asset.notes.figures.end()) most = std::max(most, speed->second);
  }
  return {-most, most};
}

void WriteParameters(std::span<const CompiledAsset> assets, JsonWriter& json) {
  const Names triggers = Gather(assets, {"triggers"}), vectors = Gather(assets, {"vectors"});
  json.Key("triggers").Strings(triggers).Key("parameters").BeginArray();
  for (const std::string& name : Gather(assets, {"parameters"})) {
    if (triggers.contains(name)) continue;
    const bool is_vector = vectors.contains(name);
    const auto [minimum, maximum] = is_vector ? RangeOfVector(assets) : RangeOfNumber(assets, name);
    json.BeginObject().Key("name").String(name).Key("isVector").Bool(is_vector);
    json.Key("minimum").Number(minimum).Key("maximum").Number(maximum).EndObject();
  }
  json.EndArray();
}

void WriteNames(std::span<const CompiledAsset> assets, JsonWriter& json) {
  Names names = Gather(assets, {"actors", "events", "joints", "parameters", "payloads", "states",
                                "triggers", "user_channels", "values"});
  for (const CompiledAsset& asset : assets) names.insert(asset.path);
  json.Key("names").Strings(names);
}

void WriteCast(const Snapshot& snapshot, const Cast& cast, JsonWriter& json) {
  for (const auto& [key, asset] : {std::pair("scene", cast.scene),
                                   {"body", cast.body},
                                   {"controller", cast.controller},
                                   {"retargeter", cast.retargeter},
                                   {"clipSet", cast.clip_set},
                                   {"mask", cast.mask}}) {
    if (asset) json.Key(key).String(snapshot.PathOf(*asset));
  }
  if (cast.transformation) {
    json.Key("transformations")
        .BeginArray()
        .String(snapshot.PathOf(*cast.transformation))
        .EndArray();
  }
  for (const auto& [key, assets] :
       {std::pair("bodies", &cast.bodies), {"controllers", &cast.controllers}}) {
    json.Key(key).BeginArray();
    for (const uint32_t asset : *assets) json.String(snapshot.PathOf(asset));
    json.EndArray();
  }
}

void WriteContents(const Snapshot& snapshot, std::span<const uint32_t> contents, JsonWriter& json) {
  json.Key("looks").BeginObject();
  for (const uint32_t body : contents) {
    if (!snapshot.IsBody(body)) continue;
    packer::RecordWriter looks;
    for (const uint32_t part : snapshot.WithAllTheyNeed({body})) {
      looks.Add(snapshot.SummaryOf(part).digest);
    }
    json.Key(snapshot.PathOf(body)).String(Hex(looks.digest()));
  }
  json.EndObject().Key("machines").BeginArray();
  for (const uint32_t asset : contents) {
    if (snapshot.Is(asset, "state_machine")) json.String(snapshot.PathOf(asset));
  }
  json.EndArray();
}

}  // namespace

std::string Previews::Make(const Snapshot& snapshot, const PreviewRequest& request) {
  const Cast cast = ChooseCast(snapshot, request);
  if (!cast.unavailable.empty()) return Unavailable(cast.unavailable);
  const std::vector<uint32_t> contents = snapshot.WithAllTheyNeed(cast.Members());
  for (const uint32_t asset : contents) {
    const packer::AssetNode& node = snapshot.graph.assets[asset];
    if (!snapshot.HasCompiled(asset)) {
      return Unavailable("It needs " + packer::Quoted(node.path) + ", which has errors.");
    }
    if (!IsBuiltIn(node.type)) {
      return Unavailable("Only your own runtime can play " + packer::Quoted(node.path) +
                         ", as its type " + packer::Quoted(node.type->name) + " is not built in.");
    }
  }
  const std::optional<std::vector<CompiledAsset>> assets = snapshot.Fetch(contents);
  if (!assets) return Unavailable("The cache has lost it, so it is being compiled again.");
  packer::Diagnostics faults;
  const std::optional<packer::LinkedPartition> linked = Link(*assets, {kPartition}, faults);
  if (!linked) return Unavailable(faults.all().front().cause);

  const packer::PackedFile index = packer::WriteIndex({{linked->IndexEntry()}}, ByteOrder::kLittle);
  const std::string key = packer::Hex(index.checksum);
  Files files;
  for (const packer::PackedFile* file : {&index, &linked->partition.file, &linked->names}) {
    files[file->name].assign(file->bytes.begin(), file->bytes.end());
  }
  Keep(key, std::move(files));

  JsonWriter json;
  json.BeginObject().Key("key").String(key).Key("partition").String(kPartition);
  WriteCast(snapshot, cast, json);
  WriteContents(snapshot, contents, json);
  WriteParameters(*assets, json);
  WriteNames(*assets, json);
  return json.EndObject().Finish();
}

std::optional<std::string> Previews::FileOf(const std::string& key, const std::string& name) {
  const std::lock_guard lock(mutex_);
  for (const auto& [its_key, files] : kept_) {
    if (its_key == key && files.contains(name)) return files.at(name);
  }
  return std::nullopt;
}

void Previews::Keep(const std::string& key, Files files) {
  const std::lock_guard lock(mutex_);
  std::erase_if(kept_, [&](const auto& preview) { return preview.first == key; });
  kept_.emplace_front(key, std::move(files));
  if (kept_.size() > kMostKept) kept_.pop_back();
}

}  // namespace sinew::studio::catalog
