#include "sinew/packer/project/open_project.h"

#include <algorithm>
#include <map>
#include <system_error>
#include <utility>
#include <vector>

#include "sinew/packer/import/import.h"
#include "sinew/packer/project/project_file.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

std::optional<std::string> Read(const std::string& file, Diagnostics& diagnostics) {
  std::string bytes;
  const std::error_code error = ReadFile(file, kMaxSourceBytes, &bytes);
  if (!error) return bytes;
  const bool is_special = error == std::errc::not_supported;
  diagnostics.Add(
      {.file = file,
       .cause = "cannot be read: " + (is_special ? "it is not a regular file" : error.message())});
  return std::nullopt;
}

bool IsWithin(const std::string& real_path, const std::string& real_folder) {
  return !real_folder.empty() && real_path.starts_with(JoinPath(real_folder, ""));
}

// What a source refers to ends up in the game, so a link must not lead out of the project. A source
// that is itself a link, as in a build sandbox, may also use what lies beside its target.
std::optional<std::string> ReadSideFile(const std::string& root, const std::string& source_file,
                                        const std::string& path) {
  const std::string real = RealPath(JoinPath(FolderOf(source_file), path));
  const bool allowed =
      IsWithin(real, RealPath(root)) || IsWithin(real, FolderOf(RealPath(source_file)));
  std::string bytes;
  if (!allowed || ReadFile(real, kMaxSourceBytes, &bytes)) return std::nullopt;
  return bytes;
}

class Finder {
 public:
  Finder(const SettingsChange& overrides, Diagnostics& diagnostics)
      : overrides_(overrides), diagnostics_(diagnostics) {}

  void AddFile(const std::string& file) {
    if (KindOfPath(file) == PathKind::kFolder) {
      return Error(file, "it is a folder, among other inputs",
                   "Give one project folder, or any number of source files.");
    }
    Settings settings;
    overrides_.ApplyTo(settings);
    AddSource(FolderOf(file), file, "", settings);
  }

  void AddRoot(const std::string& root) {
    AddContainer(root, root, "", {});
    if (project_.sources.empty() && !diagnostics_.has_errors()) {
      Error(root, "the project has no source files", "Put .gltf, .glb or .bvh files in it.");
    }
  }

  Project Finish() { return std::move(project_); }

 private:
  void AddContainer(const std::string& root, const std::string& folder,
                    const std::string& container, Settings settings) {
    const std::string real = RealPath(folder);
    if (std::ranges::count(ancestors_, real) != 0) {
      return Error(folder, "it is a link to a folder that holds it", "Remove the link.");
    }
    std::vector<std::string> names;
    if (const std::error_code error = ListFolder(folder, &names)) {
      return Error(folder, "cannot be read: " + error.message());
    }
    if (std::ranges::binary_search(names, kProjectFileName)) {
      const std::string file = JoinPath(folder, kProjectFileName);
      if (const std::optional<std::string> text = Read(file, diagnostics_)) {
        ReadProjectFile(*text, file, container, project_, diagnostics_).ApplyTo(settings);
      }
    }
    if (container.empty()) overrides_.ApplyTo(settings);

    ancestors_.push_back(real);
    for (const std::string& name : names) {
      if (name.starts_with('.')) continue;
      const std::string path = JoinPath(folder, name);
      if (KindOfPath(path) == PathKind::kFolder) {
        AddContainer(root, path, container + name + "/", settings);
      } else if (HasSourceExtension(name)) {
        AddSource(root, path, container, settings);
      }
    }
    ancestors_.pop_back();
  }

  void AddSource(const std::string& root, const std::string& file, const std::string& container,
                 const Settings& settings) {
    const std::string name = NameOf(file);
    const size_t dot = name.rfind('.');
    const std::string path = container + (dot == 0 ? name : name.substr(0, dot));
    if (!IsUtf8(path)) return Error(file, "its name is not UTF-8", "Rename it.");
    if (const auto [other, is_new] = files_.emplace(path, file); !is_new) {
      if (other->second == file) return Error(file, "it is given twice");
      return Error(
          file, "it has the same stem as " + other->second + ", so both would be " + Quoted(path),
          "Rename one, or put them in different containers.");
    }
    project_.sources.push_back(
        {path, file, settings, [file](Diagnostics& diagnostics) { return Read(file, diagnostics); },
         [root, file](const std::string& side) { return ReadSideFile(root, file, side); }});
  }

  void Error(const std::string& file, std::string cause, std::string fix = {}) {
    diagnostics_.Add({.file = file, .cause = std::move(cause), .fix = std::move(fix)});
  }

  const SettingsChange& overrides_;
  Diagnostics& diagnostics_;
  Project project_;
  std::map<std::string, std::string> files_;  // By the source's path.
  std::vector<std::string> ancestors_;        // The real paths of the containers being listed.
};

}  // namespace

std::optional<Project> OpenProject(std::span<const std::string> inputs,
                                   const SettingsChange& overrides, Diagnostics& diagnostics) {
  Diagnostics faults;
  Finder finder(overrides, faults);
  if (inputs.size() == 1 && KindOfPath(inputs[0]) == PathKind::kFolder) {
    finder.AddRoot(inputs[0]);
  } else {
    for (const std::string& file : inputs) finder.AddFile(file);
  }
  diagnostics.Append(faults);
  if (faults.has_errors()) return std::nullopt;
  return finder.Finish();
}

}  // namespace sinew::packer
