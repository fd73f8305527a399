#include "sinew/tests/studio/edit/edited_project.h"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>

#include "sinew/animation/assets/group.h"
#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/link/placement.h"
#include "sinew/packer/modules/field_parts.h"
#include "sinew/packer/pipeline/compiled_project.h"
#include "sinew/packer/support/files.h"

namespace sinew::testing {
namespace {

namespace fs = std::filesystem;
using packer::Field;
using packer::FieldKind;
using packer::Plain;

std::vector<Field> SquadFields() {
  return {{.name = "type", .kind = FieldKind::kChoice, .choices = {"squad"}},
          Plain("leader", FieldKind::kReference, ""),
          Plain("motto", FieldKind::kText, ""),
          packer::ListOf(Plain("rivals", FieldKind::kId, "")),
          {.name = "roles",
           .kind = FieldKind::kObject,
           .shape = packer::FieldShape::kMap,
           .fields = {packer::ListOf(Plain("moves", FieldKind::kReference, "")),
                      Plain("badge", FieldKind::kFile, "")}}};
}

packer::AssetBytes CompileSquad(const packer::Definition& squad,
                                const packer::CompileContext& context) {
  for (const packer::JsonValue& rival : squad.fields["rivals"].children) {
    context.notes.exports["rivals"].push_back(rival.string);
  }
  return std::vector<uint8_t>(8);
}

constexpr packer::AssetCompiler kSquads[] = {
    {.type = &kAssetType<Group>, .fields = SquadFields, .compile = CompileSquad}};

}  // namespace

struct EditedProject::Packer {
  packer::CompileOptions options = {{packer::CoreModule(), packer::StandardModule(), kSquads}};
  TypeRegistry types;
  packer::Cache no_cache = {"", 0};
  packer::ObjectStore store = {no_cache, {}, packer::SerialFor, nullptr};
  std::optional<packer::CompiledProject> compiled;
};

EditedProject::EditedProject() : packer_(std::make_unique<Packer>()) {
  fs::create_directory(folder_.Path("p"));
  for (const packer::Module& module : packer::BuiltInModules()) {
    for (const packer::AssetCompiler& compiler : module) {
      if (packer_->types.Find(HashName(compiler.type->name)) != nullptr) continue;
      EXPECT_TRUE(packer_->types.Add(*compiler.type).ok());
    }
  }
}

EditedProject::~EditedProject() = default;

std::string EditedProject::Json(std::string text) {
  std::ranges::replace(text, '\'', '"');
  return text;
}

void EditedProject::Write(const std::string& name, const std::string& json) const {
  WriteBytes(name, Json(json));
}

void EditedProject::WriteBytes(const std::string& name, const std::string& bytes) const {
  folder_.Write("p/" + name, bytes);
}

std::string EditedProject::Read(const std::string& name) const {
  return ReadWholeFile(folder_.Path("p/" + name));
}

std::string EditedProject::Bvh(int variant) {
  return "HIERARCHY\nROOT hips\n{\nOFFSET 0 90 0\nCHANNELS 3 Zrotation Xrotation Yrotation\n"
         "End Site\n{\nOFFSET 0 50 0\n}\n}\nMOTION\nFrames: 2\nFrame Time: 0.5\n0 0 0\n" +
         std::to_string(10 + variant) + " 0 0\n";
}

void EditedProject::WriteGltf(const std::string& name, const Words& clips,
                              const std::string& buffer) const {
  std::string animations;
  for (const std::string& clip : clips) {
    animations.append(animations.empty() ? "{'name': '" : ", {'name': '")
        .append(clip)
        .append(
            "', 'samplers': [{'input': 0, 'output': 1}], "
            "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}");
  }
  Write(name,
        "{'asset': {'version': '2.0'}, 'nodes': [{'name': 'hips', 'translation': [0, 1, 0]}], "
        "'scenes': [{'nodes': [0]}], 'buffers': [{'byteLength': 32, 'uri': '" +
            buffer +
            "'}], 'bufferViews': [{'buffer': 0, 'byteLength': 32}], 'accessors': ["
            "{'bufferView': 0, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'}, "
            "{'bufferView': 0, 'byteOffset': 8, 'componentType': 5126, 'count': 2, 'type': 'VEC3'}"
            "], 'animations': [" +
            animations + "]}");
  constexpr float kKeys[] = {0, 1, 0, 1, 0, 0, 1, 1};
  WriteBytes(name.substr(0, name.rfind('/') + 1) + buffer,
             {reinterpret_cast<const char*>(kKeys), sizeof(kKeys)});
}

void EditedProject::WriteGame() const {
  WriteGltf("hero/knight.gltf", {"Walk_Loop", "Run_Loop", "Jump"}, "knight.bin");
  WriteBytes("clips/wave.bvh", Bvh(1));
  WriteBytes("clips/bow.bvh", Bvh(2));
  WriteBytes("foes/orc/roar.bvh", Bvh(3));
  WriteBytes("foes/badge.txt", "an axe");
  Write("sinew.json", R"(// The game.
{
  'partitions': {
    'base': {},
    'cave': {'parent': 'base'},  // Dark.
    'town': {'parent': 'base'}
  },
  'assets': {
    '*/*/*_Loop': {'loop': true},
    'clips/w*': {'partition': 'free'},
    'hero/knight/Jump': {'id': '00000000000000ff', 'to': 0.50},

    // All that anyone may play.
    'extras': {'type': 'group', 'members': ['clips/*/clip', '/hero/moves']},
    'rig': {'type': 'channels', 'extends': 'clips/bow/channels'},
  },
}
)");
  Write("hero/sinew.json",
        "{\r\n\t'assets': {\r\n"
        "\t\t'moves': { 'type': 'group', 'members': ['knight\\\\Walk_Loop', './hop'] },\r\n"
        "\t\t'hop': { 'type': 'animation', 'clip': 'knight/Jump', 'from': 1e-1 }\r\n\t}\r\n}");
  Write("foes/sinew.json", "{'partition':'cave','import':{'channels':'../rig'}}");
  Write("foes/orc/sinew.json", R"({
    'assets': {
        'band': {
            'type': 'squad',
            'leader': 'roar/clip',
            'motto': 'roar/clip',
            'rivals': ['/hero/knight/*_Loop'],
            'roles': {
                'scout': {
                    'moves': ['../../clips/wave/clip', '/hero/hop'],
                    'badge': '../badge.txt'
                }
            }
        }
    }
}
)");
}

EditedProject::Tree EditedProject::Files() const {
  Tree tree;
  const fs::path root = folder_.Path("p");
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
    const std::string name = entry.path().lexically_relative(root).string();
    if (name.starts_with(".sinew")) continue;
    tree[entry.is_directory() ? name + "/" : name] = entry.is_regular_file() ? Read(name) : "";
  }
  return tree;
}

Packed EditedProject::Pack() {
  packer::Diagnostics faults;
  const Words inputs = {folder_.Path("p")};
  packer::CompiledProject& compiled = packer_->compiled.emplace(
      packer::ReadProject(packer::ListInputs(inputs, faults), packer_->options.modules, {}, faults),
      packer_->options, packer_->types, packer_->store);
  compiled.CompileAll(faults);
  const packer::AssetGraph& graph = compiled.graph();
  const packer::Project& project = compiled.project();
  packer::PlaceAssets(graph, {}, faults);
  Packed packed;
  for (const packer::Diagnostic& fault : faults.all()) {
    if (fault.severity == packer::Severity::kError) packed.errors.append(fault.ToString()) += '\n';
  }
  for (const packer::AssetNode& node : graph.assets) {
    Packed::Asset& asset = packed.assets[node.path] = {
        node.type->name,
        node.partition == packer::kFree ? "free" : graph.partitions[node.partition].name};
    for (const uint32_t used : node.references) asset.uses.insert(graph.assets[used].path);
    if (project.pinned_ids.contains(node.path)) asset.id = packer::Hex(node.id);
    if (node.origin < project.sources.size() && asset.type == "animation") {
      const packer::ClipKeys keys =
          project.SettingsOf(project.sources[node.origin], node.path).clip_steps.back();
      asset.loops = keys.contains("loop") && keys.at("loop").value.boolean;
    }
    if (!packed.errors.empty()) continue;
    const packer::Exports& exports = compiled.SummaryOf(node).exports;
    if (exports.contains("rivals")) {
      asset.uses.insert(exports.at("rivals").begin(), exports.at("rivals").end());
    }
  }
  return packed;
}

studio::Editor& EditedProject::editor() {
  if (editor_ != nullptr) return *editor_;
  packer::Diagnostics faults;
  editor_ =
      studio::Editor::Open({folder_.Path("p"), folder_.Path("p/packed"), packer_->options.modules,
                            [this] { return !may_write_ || may_write_(); }},
                           faults);
  if (editor_ == nullptr) throw std::runtime_error(faults.all().back().ToString());
  return *editor_;
}

void EditedProject::Analyse() {
  editor().Notice(++revision_);
  Pack();
}

studio::Outcome EditedProject::Apply(const std::string& edits) {
  Analyse();
  const packer::CompiledProject& compiled = *packer_->compiled;
  const auto side_files = [&](size_t source) {
    if (compiled.project().IsBroken(compiled.project().sources[source].path)) return Words();
    return compiled.EntryOf(static_cast<uint32_t>(source)).summary.side_files;
  };
  return editor().Apply(Json("{'label': 'Edit', 'revision': 1e9, 'edits': [" + edits + "]}"),
                        {&compiled.project(), &compiled.graph(), side_files, true});
}

studio::Outcome EditedProject::ApplyUnanalysed(const std::string& edits, int revision) {
  const auto& stale = packer_->compiled;
  return editor().Apply(
      Json("{'label': 'Edit', 'revision': " + std::to_string(revision) + ", 'edits': [" + edits +
           "]}"),
      stale ? studio::Analysis{&stale->project(), &stale->graph(), nullptr, false, revision_}
            : studio::Analysis());
}

::testing::AssertionResult EditedProject::Saves(const std::string& edits) {
  const studio::Outcome outcome = Apply(edits);
  return ::testing::AssertionResult(IsSaved(outcome)) << outcome.cause;
}

::testing::AssertionResult EditedProject::Refuses(const std::string& edits,
                                                  const std::string& cause) {
  const Tree before = Files();
  const studio::Outcome outcome = Apply(edits);
  if (Files() != before) return ::testing::AssertionFailure() << "files have changed";
  return ::testing::AssertionResult(outcome.kind == studio::Outcome::Kind::kRefused &&
                                    outcome.cause.find(cause) != std::string::npos)
         << outcome.ToJson(0);
}

std::string EditedProject::Move(const std::string& path, const std::string& to) {
  return "{'op': 'move', 'path': '" + path + "', 'to': '" + to + "'}";
}

std::string EditedProject::EditsOf(const studio::Outcome::Fix& fix) {
  return fix.edits.substr(1, fix.edits.size() - 2);
}

Words EditedProject::LabelsOf(const studio::Outcome& outcome) {
  Words labels;
  labels.reserve(outcome.fixes.size());
  for (const studio::Outcome::Fix& fix : outcome.fixes) labels.push_back(fix.label);
  return labels;
}

}  // namespace sinew::testing
