#include "sinew/packer/web/pack_source.h"

#include <cstddef>
#include <set>
#include <span>
#include <utility>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/channels.h"
#include "sinew/animation/assets/character.h"
#include "sinew/animation/assets/mesh.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/animation/assets/texture.h"
#include "sinew/packer/assets/source_recipes.h"
#include "sinew/packer/compress/compress.h"
#include "sinew/packer/import/import.h"
#include "sinew/packer/link/link.h"
#include "sinew/packer/modules/compile_source.h"
#include "sinew/packer/support/digest.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/tidy/size_check.h"

namespace sinew::packer {
namespace {

// The keys as 32-bit floats, with one list of times for all the tracks that share it.
size_t BytesOfKeys(const RawAnimation& clip) {
  size_t numbers = 0;
  std::set<std::vector<double>> lists;
  for (const RawTrack& track : clip.tracks) {
    if (lists.insert(track.times).second) numbers += track.times.size();
    numbers += track.values.size();
  }
  return numbers * sizeof(float);
}

// AnimationRecipes() gives the same bytes, but brings in all that a sinew.json can do to a clip.
std::vector<Recipe> PlainClipRecipes(const ImportedSource& source) {
  std::vector<Recipe> recipes;
  recipes.reserve(source.raw.animations.size());
  for (const RawAnimation& clip : source.raw.animations) {
    const std::string path = source.PathOf(clip.name);
    const Precision precision = {.distance = source.settings_for(path).precision_mm / 1000};
    const auto compile = [&clip, &source, precision](const CompileContext& context) -> AssetBytes {
      std::optional<CompressedAnimation> packed =
          Compress(clip, source.raw.skeleton, precision, context.byte_order, context.diagnostics);
      if (!packed) return std::nullopt;
      context.notes.figures = {{"duration", packed->duration},
                               {"error_mm", packed->error * 1000},
                               {"source_bytes", static_cast<double>(BytesOfKeys(clip))}};
      return std::move(packed->bytes);
    };
    recipes.push_back({path, {}, compile});
  }
  return recipes;
}

constexpr AssetCompiler kSourceCompilers[] = {
    {&kAssetType<Channels>, ChannelsRecipes},   {&kAssetType<Skeleton>, SkeletonRecipes},
    {&kAssetType<Animation>, PlainClipRecipes}, {&kAssetType<Texture>, TextureRecipes},
    {&kAssetType<Mesh>, MeshRecipes},           {&kAssetType<Character>, CharacterRecipes},
};

std::string DescribeContents(const PackedPartition& partition,
                             std::span<const CompiledAsset> assets, const std::string& source) {
  JsonWriter json;
  json.BeginObject().Key("partitions").BeginArray().BeginObject();
  json.Key("name").String(partition.name).Key("parent").Null();
  json.Key("bytes").Integer(partition.file.bytes.size()).Key("assets").BeginArray();
  for (const CompiledAsset& asset : assets) json.String(asset.path);
  json.EndArray().EndObject().EndArray().Key("assets").BeginArray();
  for (const CompiledAsset& asset : assets) {
    json.BeginObject().Key("path").String(asset.path).Key("id").String(Hex(asset.id()));
    json.Key("type").String(asset.type->name).Key("source").String(source);
    json.Key("bytes").Integer(CostInPartition(asset.bytes.size()));
    for (const auto& [name, figure] : asset.notes.figures) json.Key(name).Number(figure);
    json.Key("references").Strings(asset.references).EndObject();
  }
  return json.EndArray().EndObject().Finish();
}

}  // namespace

std::optional<PackedSource> PackSource(const SourceFile& file, const Settings& settings,
                                       Diagnostics& diagnostics) {
  const std::optional<RawSource> raw = Import(file, settings.import, diagnostics);
  if (!raw) return std::nullopt;
  const bool is_bvh = EndsWithIgnoringCase(file.name, ".bvh");
  CheckSize(*raw, is_bvh ? std::optional(settings.import.scale) : std::nullopt, diagnostics);

  const std::string stem = file.name.substr(0, file.name.rfind('.'));
  const ImportedSource source = {stem, *raw, [&](const std::string&) { return settings; }};
  const std::vector<CompiledAsset> assets =
      CompileSource(source, {.modules = {kSourceCompilers}}, diagnostics);
  if (diagnostics.has_errors()) return std::nullopt;
  std::optional<LinkedPartition> linked = Link(assets, {}, diagnostics);
  if (!linked) return std::nullopt;

  PackedSource packed = {.contents = DescribeContents(linked->partition, assets, stem)};
  const IndexedPartition entries[] = {linked->IndexEntry()};
  packed.files.push_back(WriteIndex(entries, ByteOrder::kLittle));
  packed.files.push_back(std::move(linked->partition.file));
  return packed;
}

}  // namespace sinew::packer
