// What the rest of the tool reads.

#include <algorithm>
#include <cstring>
#include <filesystem>

#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/cli/commands.h"
#include "sinew/packer/compile_partition.h"
#include "sinew/packer/link/names.h"
#include "sinew/packer/link/packed_file.h"
#include "sinew/packer/project/listing.h"
#include "sinew/packer/support/records.h"
#include "sinew/partitions/index.h"
#include "sinew/studio/edit/json.h"
#include "sinew/tests/conformance/character_project.h"
#include "sinew/tests/conformance/make_character.h"
#include "sinew/tests/fuzz/builds.h"
#include "sinew/tests/fuzz/editing.h"
#include "sinew/tests/fuzz/game.h"
#include "sinew/tests/fuzz/saving.h"
#include "sinew/tests/fuzz/sources.h"
#include "sinew/tests/support/scratch_folder.h"

namespace sinew::fuzz {
namespace {

using packer::CommandContext;
using packer::RawSource;
using testing::ReadWholeFile;
using testing::ScratchFolder;

// Packs in memory, and plays what came last.
bool PackAndPlay(std::span<const packer::SourceInMemory> sources, std::string_view project) {
  packer::Diagnostics diagnostics;
  const auto partition = CompilePartition(sources, {.project = std::string(project)}, diagnostics);
  RequireClearMessages(diagnostics, partition.has_value());
  if (!partition) return false;
  const std::string file = TextOf(*partition);
  Game game;
  Require(game.Load(file), "what is packed loads");
  Dice dice(file.size());
  const std::vector<StoredAsset> assets = AssetsIn(file);
  for (int i = 0; i < 2 && !assets.empty(); ++i) game.Play(Pick(assets, dice).id, dice);
  return true;
}

// Runs one of the tool's commands on a packed folder.
bool Succeeds(const std::string& folder, bool json, auto command) {
  CommandContext context = {packer::BuiltInModules(), folder, json};
  const bool has_output = command(context).has_value();
  RequireClearMessages(context.diagnostics, has_output);
  return has_output;
}

// source: a file of any format, which is imported, compiled and played.
// ----------------------------

bool RunSource(std::string_view input) {
  constexpr double kMostSeconds = 4;  // A long clip may take minutes, and shows nothing new.
  const bool is_gltf = input.starts_with('{') || input.starts_with('g');
  const std::optional<RawSource> source = ImportAs(is_gltf                  ? "a.gltf"
                                                   : input.starts_with('H') ? "a.bvh"
                                                                            : "a.fbx",
                                                   input);
  if (!source) return false;
  for (const packer::RawAnimation& clip : source->animations) {
    const auto is_long = [](const auto& track) { return track.times.back() > kMostSeconds; };
    if (std::ranges::any_of(clip.tracks, is_long)) return false;
  }
  const packer::SourceInMemory sources[] = {{"a", *source}};
  return PackAndPlay(sources, "");
}

Inputs SourceSeeds() {
  Inputs seeds;
  for (const Inputs& some : {BvhSeeds(), FbxSeeds(), GltfSeeds()}) {
    seeds.insert(seeds.end(), some.begin(), some.end());
  }
  return seeds;
}

// definitions: a sinew.json about the conformance character and two bipeds.
// ------------------------

// With little left to compress.
RawSource LightCharacter() {
  RawSource source = conformance::MakeCharacter();
  for (packer::RawAnimation& clip : source.animations) {
    std::erase_if(clip.tracks, [](const auto& track) { return track.channel != "joint2"; });
  }
  std::erase_if(source.animations, [](const auto& clip) { return clip.tracks.empty(); });
  source.meshes[0].parts.resize(1);
  return source;
}

RawSource NoddingBiped(float thigh, float shin) {
  RawSource source = conformance::MakeBiped(thigh, shin);
  source.animations.push_back(
      {"nod", {{.channel = "Hips", .times = {0, 0.1}, .values = {0, 0, 0, 1, 0.1f, 0, 0, 1}}}});
  return source;
}

bool RunDefinitions(std::string_view input) {
  static const std::pair<std::string, RawSource> all[] = {{"character", LightCharacter()},
                                                          {"tall", NoddingBiped(0.5f, 0.5f)},
                                                          {"squat", NoddingBiped(0.3f, 0.2f)}};
  std::vector<packer::SourceInMemory> sources;
  for (const auto& [path, source] : all) {
    if (input.find('"' + path) != std::string_view::npos) sources.push_back({path, source});
  }
  return PackAndPlay(sources, input);
}

// Each entry of the conformance project, with those that it needs.
Inputs DefinitionSeeds() {
  namespace json = studio::json;
  Inputs seeds = ReadFiles("tests/fuzz/projects");
  const json::Value project = json::Parse(conformance::kCharacterProject);
  const std::vector<json::Value>& entries = project["assets"].children;
  for (size_t last = 0; last < entries.size(); ++last) {
    std::string text;
    for (size_t i = last + 1; i-- > 0;) {
      const std::string key = json::Quote(entries[i].key);
      if (i != last && text.find(key) == std::string::npos) continue;
      text.insert(0, key + ": " + json::OneLine(entries[i]) + ",\n");
    }
    seeds.push_back("{\"assets\": {\n" + text + "}}");
  }
  return seeds;
}

// project: the sinew.json of a folder with small sources, which is packed to disk.
// -----------------

constexpr char kLeg[] = "tests/platform/c/leg.gltf";

bool RunProject(std::string_view input) {
  const ScratchFolder folder;
  folder.Write("art/sinew.json", std::string(input));
  folder.Write("art/notes.txt", "Break a leg.");
  folder.Write("art/leg.gltf", ReadWholeFile(kLeg));
  return Succeeds(folder.Path("out"), true, [&](CommandContext& context) {
    return Pack({{.inputs = {folder.Path("art")}}}, context);
  });
}

Inputs ProjectSeeds() {
  return {ReadWholeFile("tests/fuzz/leg/sinew.json"), R"({
    "partitions": {"base": {"budget": 100000}, "a": {"parent": "base"}, "b": {"parent": "base"}},
    "import": {"precision": 1, "joint_precision": {"k*": 0.1}, "measure_at": "mesh"},
    "assets": {"leg": {"partition": "free", "import": {"channels": "leg/channels"}},
               "leg/b*": {"loop": true}, "leg/skeleton": {"id": "0123456789abcdef"},
               "one": {"type": "group", "members": ["leg/*"], "partition": "a"},
               "two": {"type": "group", "members": ["/leg/bend"], "partition": "b"}}})"};
}

// object: what `sinew compile` and the cache store, less its digest. It is then linked.
// ------------

packer::PackOptions LegFrom(const std::string& object) {
  return {{.list = [object](packer::Diagnostics&) {
    return packer::Listing{.files = {{"leg.gltf", kLeg, object}}, .links_may_leave = true};
  }}};
}

bool RunObject(std::string_view input) {
  const ScratchFolder folder;
  const std::string digest =
      TextOf(packer::RecordWriter().Add(packer::DigestOf(BytesOf(input))).Finish());
  const std::string object = folder.Write("object", std::string(input) + digest);
  return Succeeds(folder.Path("out"), true,
                  [&](CommandContext& context) { return Pack(LegFrom(object), context); });
}

Inputs ObjectSeeds() {
  const ScratchFolder folder;
  Succeeds("", true, [&](CommandContext& context) {
    return Compile(LegFrom(""), "leg.gltf", folder.Path("object"), context);
  });
  const std::string sealed = ReadWholeFile(folder.Path("object"));
  return {sealed.substr(0, sealed.size() - sizeof(packer::Digest))};
}

// names: a names file of the packed leg, which each command then reads.
// ----------------------------

constexpr char kPackedLeg[] = "tests/fuzz/packed_leg";

std::string ChecksumIn(const std::string& file) { return file.substr(8, 8); }

bool RunNames(std::string_view input) {
  const std::string file = Resealed(input);
  uint64_t checksum = 0;
  if (file.size() >= 16) std::memcpy(&checksum, &file[8], sizeof checksum);
  packer::PartitionNames names;
  if (!ReadNames(BytesOf(file), checksum, &names).ok()) return false;

  // It takes the place of the file that has the same checksum as it had.
  std::string index = Leg().index;
  const size_t at = index.find(ChecksumIn(std::string(input)), 16);
  if (at == std::string::npos) return false;
  const ScratchFolder folder;
  for (const std::string& path : FindFiles(kPackedLeg)) {
    folder.Write(std::filesystem::path(path).filename(), ReadWholeFile(path));
  }
  folder.Write(Index::kFileName, Resealed(index.replace(at, 8, ChecksumIn(file))));
  folder.Write(packer::PackedFileName(sinew::internal::FileKind::kNames, checksum), file);

  bool all_succeed = true;
  const auto run = [&](auto command) {
    all_succeed &= Succeeds(folder.Path(""), checksum % 2 == 0, command);
  };
  run([](auto& context) { return Inspect("", context); });
  run([](auto& context) { return Inspect("giant", context); });
  run([](auto& context) { return Sample({"leg/bend", "", {0.5}}, context); });
  run([](auto& context) { return Play({"show", 2, kTicksPerSecond / 4}, context); });
  run([&](auto& context) { return Export({"giant", folder.Path("giant.glb")}, context); });
  return all_succeed;
}

Inputs NamesSeeds() { return ReadFiles(kPackedLeg, ".names"); }

// inputs: the file of `sinew play --inputs`.
// -------------------------------------------------------

bool RunInputs(std::string_view input) {
  const ScratchFolder folder;
  const std::string file = folder.Write("inputs.json", std::string(input));
  return Succeeds(kPackedLeg, input.size() % 2 == 0, [&](CommandContext& context) {
    return Play({"show", 4, kTicksPerSecond / 4, file}, context);
  });
}

Inputs InputsSeeds() {
  return {R"([{"frame": 0, "controls": {"key.KeyW": 1, "gamepad.left_x": -0.5}},
    {"frame": 1, "actor": "star", "triggers": ["startle"], "parameters": {"speed": [1, 2, 3]}},
    {"frame": 1, "play": {"slot": "gestures", "controller": "/leg/bend", "speed": 2, "holds": true}},
    {"frame": 3, "stop": {"slot": "gestures"}, "parameters": {"speed": true}}])"};
}

// listing: the file in which a build names a project's files.
// ----------------------------

bool RunListing(std::string_view input) {
  const ScratchFolder folder;
  packer::Diagnostics diagnostics;
  const packer::Listing listing =
      packer::ReadListing(folder.Write("listing", std::string(input)), diagnostics);
  for (const packer::ListedFile& listed : listing.files) {
    Require(!listed.file.empty() && !listed.name.starts_with('/') &&
                ("/" + listed.name + "/").find("/../") == std::string::npos,
            "a listed file has a place, and a name inside the project");
  }
  RequireClearMessages(diagnostics, !diagnostics.has_errors());
  return !diagnostics.has_errors();
}

Inputs ListingSeeds() {
  return {
      "sinew.json\tart/sinew.json\nhero/leg.gltf\t../art/leg.gltf\tout/leg.object\r\n\n"
      "a.bvh\ta.bvh"};
}

constexpr Target kTargets[] = {
    {"source", RunSource, SourceSeeds, 200},
    {"definitions", RunDefinitions, DefinitionSeeds, 200},
    {"project", RunProject, ProjectSeeds, 100},
    {"object", RunObject, ObjectSeeds, 100},
    {"names", RunNames, NamesSeeds, 200},
    {"inputs", RunInputs, InputsSeeds, 200},
    {"listing", RunListing, ListingSeeds, 200},
    {"editing", RunEditing, EditingSeeds, 300},
    {"saving", RunSaving, SavingSeeds, 200},
};

}  // namespace

std::span<const Target> Targets() { return kTargets; }

}  // namespace sinew::fuzz
