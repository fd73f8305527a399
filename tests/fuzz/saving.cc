#include "sinew/tests/fuzz/saving.h"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/pipeline/compiled_project.h"
#include "sinew/packer/support/edited_json.h"
#include "sinew/packer/support/records.h"
#include "sinew/studio/edit/disk.h"
#include "sinew/studio/edit/editor.h"
#include "sinew/studio/edit/json.h"
#include "sinew/tests/support/scratch_folder.h"

namespace sinew::fuzz {
namespace {

using studio::Editor;
using studio::Outcome;
using FileTree = std::map<std::string, std::string>;  // Bytes by names.

constexpr char kDeletion[] = "0000000000000001";

// The project is in `art`. No input may touch the files that say "kept".
const FileTree& FirstFiles() {
  static const FileTree files = {
      {"art/sinew.json", testing::ReadWholeFile("tests/fuzz/leg/sinew.json")},
      {"art/leg.gltf", testing::ReadWholeFile("tests/platform/c/leg.gltf")},
      {"art/notes.txt", "Break a leg."},
      {"art/rigs/arm.bvh", testing::ReadWholeFile("examples/playback/arm.bvh")},
      {"art/rigs/sinew.json",
       R"({"assets": {"*/clip": {"loop": true}, // All of them.
           "all": {"type": "group", "members": ["*/clip", "../giant"]}}})"},
      {"art/.git/config", "kept"},
      {"beside.txt", "kept"}};
  return files;
}

class StudioProject {
 public:
  StudioProject() {
    for (const auto& [name, bytes] : FirstFiles()) folder_.Write(name, bytes);
  }

  std::string root() const { return folder_.Path("art"); }
  void WriteState(const std::string& name, const std::string& bytes) const {
    folder_.Write("art/.sinew/" + name, bytes);
  }

  // All but Studio's own state.
  FileTree Files() const {
    FileTree files;
    for (const std::string& path : FindFiles(folder_.Path(""))) {
      const std::string name = std::filesystem::path(path).lexically_relative(folder_.Path(""));
      if (!name.starts_with("art/.sinew/")) files[name] = testing::ReadWholeFile(path);
    }
    return files;
  }

 private:
  testing::ScratchFolder folder_;
};

// Each run starts from the same files, so one analysis serves all.
class FirstAnalysis {
 public:
  FirstAnalysis() {
    for (const packer::Module& module : options_.modules) {
      for (const packer::AssetCompiler& compiler : module) {
        static_cast<void>(types_.Add(*compiler.type));  // A type may have several compilers.
      }
    }
    packer::Diagnostics faults;
    const Inputs roots = {project_.root()};
    compiled_.emplace(ReadProject(ListInputs(roots, faults), options_.modules, {}, faults),
                      options_, types_, store_);
    compiled_->CompileAll(faults);
    Require(!faults.has_errors(), "the project compiles");
  }

  const std::vector<packer::Module>& modules() const { return options_.modules; }
  studio::Analysis Get() const {
    return {&compiled_->project(), &compiled_->graph(), [](size_t) { return Inputs(); }, true};
  }

 private:
  StudioProject project_;
  packer::CompileOptions options_ = {packer::BuiltInModules()};
  TypeRegistry types_;
  packer::Cache no_cache_ = {"", 0};
  packer::ObjectStore store_ = {no_cache_, {}, packer::SerialFor, nullptr};
  std::optional<packer::CompiledProject> compiled_;
};

void RequireOthersAreKept(const FileTree& files) {
  const auto is_other = [](const auto& file) {
    return !file.first.starts_with("art/") || file.first.starts_with("art/.git/");
  };
  FileTree now = files, first = FirstFiles();
  std::erase_if(now, std::not_fn(is_other));
  std::erase_if(first, std::not_fn(is_other));
  Require(now == first, "nothing changes outside the project, or in its repository");
}

bool IsSoundlySaved(const Outcome& outcome, Editor& editor, const StudioProject& project) {
  studio::json::Parse(outcome.ToJson(1));
  const FileTree files = project.Files();
  if (outcome.kind != Outcome::Kind::kSaved) {
    Require(!outcome.cause.empty() && files == FirstFiles(),
            "a refusal says why, and saves nothing");
    return false;
  }
  RequireOthersAreKept(files);
  for (const char* name : {"art/sinew.json", "art/rigs/sinew.json"}) {
    packer::Diagnostics faults;
    const bool is_edited = files.contains(name) && !outcome.files.empty();
    Require(!is_edited || ParseEditedJson(files.at(name), faults), "a sinew.json stays JSON");
  }
  if (editor.UndoLabel()) {
    Require(editor.Undo().kind == Outcome::Kind::kSaved, "what is saved can be undone");
  }
  Require(project.Files() == FirstFiles(), "undoing brings back every byte");
  return true;
}

}  // namespace

bool RunSaving(std::string_view input) {
  static const FirstAnalysis analysis;
  const StudioProject project;
  const std::string rest(input.substr(std::min<size_t>(input.size(), 1)));
  std::string edits(input);
  if (input.starts_with('J')) {
    const auto digest = packer::RecordWriter().Add(packer::DigestOf(BytesOf(rest))).Finish();
    project.WriteState("saving/journal", rest + TextOf(digest));
    for (const char* name : {"0.begun", "0.old", "1.begun", "1.old", "2.begun"}) {
      project.WriteState(std::string("saving/") + name, "{}");
    }
  } else if (input.starts_with('{')) {
    const std::string folder = std::string("trash/") + kDeletion;
    project.WriteState(folder + "/deleted.json", std::string(input));
    if (input.find("old.bvh") != std::string_view::npos) {
      project.WriteState(folder + "/0 old.bvh", FirstFiles().at("art/rigs/arm.bvh"));
    }
    edits = std::string(R"([{"op": "restore", "id": ")") + kDeletion + "\"}]";
  }

  packer::Diagnostics faults;
  const std::unique_ptr<Editor> editor =
      Editor::Open({project.root(), "", analysis.modules()}, faults);
  Require((editor == nullptr) == faults.has_errors(), "a project opens, or Studio says why not");
  if (editor == nullptr || input.starts_with('J')) {
    RequireOthersAreKept(project.Files());
    return editor != nullptr;
  }
  editor->Notice(1);
  studio::json::Parse(editor->Trash());
  const Outcome outcome =
      input.starts_with('N')
          ? editor->Import(rest, "{}", /*replace=*/rest.size() % 2 == 0)
          : editor->Apply(R"({"label": "", "revision": 1, "edits": )" + edits + "}",
                          analysis.Get());
  for (const std::string& path : outcome.created) editor->View(path);
  return IsSoundlySaved(outcome, *editor, project);
}

Inputs SavingSeeds() {
  using studio::Change;
  const std::string before = "{}";
  const studio::Changes journal = {
      Change::Write("sinew.json", &before, &FirstFiles().at("art/sinew.json")),
      {Change::Kind::kMove, "memo.txt", "notes.txt"},
      {Change::Kind::kMakeFolder, "rigs"}};
  return {"J" + TextOf(packer::RecordWriter().Add(journal).Finish()),
          "Nprops/crate.gltf",
          "Nrigs/arm.bvh",
          R"({"time": 1, "paths": ["rigs/old", "hurry"], "files": ["rigs/old.bvh"], "entries": [
          {"container": "", "key": "hurry", "indent": "  ",
           "text": "{\"type\": \"playback\", \"controller\": \"leg/bend\"}"}]})",
          R"([{"op": "create_container", "path": "foes"},
          {"op": "create", "path": "foes/band", "type": "group", "entry": {"members": ["/giant"]}}])",
          R"([{"op": "set", "path": "giant", "at": ["joint_scales", "hip"], "value": 3},
          {"op": "rename_key", "path": "moods", "at": ["states", "calm"], "to": "still"}])",
          R"([{"op": "insert", "path": "props", "at": ["members", 1], "value": "/moods"},
          {"op": "reorder", "path": "props", "at": ["members", 0], "to": 2}])",
          R"([{"op": "move", "path": "leg", "to": "rigs/limb", "patterns": "spell_out"}])",
          R"([{"op": "move", "path": "rigs", "to": "cast"}, {"op": "duplicate", "path": "moods"}])",
          R"([{"op": "delete", "paths": ["show", "rigs"]}])",
          R"([{"op": "add_partition", "name": "cave", "parent": "stage"},
          {"op": "assign", "paths": ["show"], "partition": "cave"},
          {"op": "set_budget", "name": "cave", "bytes": 100000}])",
          R"([{"op": "rename_partition", "name": "stage", "to": "hall"},
          {"op": "move_partition", "name": "hall", "parent": "base"},
          {"op": "delete_partition", "name": "hall", "merge": true}])"};
}

}  // namespace sinew::fuzz
