#include "sinew/packer/export/export.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "sinew/animation/assets/character.h"
#include "sinew/packer/cli/commands.h"
#include "sinew/packer/cli/packed_assets.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/json_writer.h"
#include "sinew/packer/support/text.h"
#include "sinew/platform/file_stream.h"

namespace sinew::packer {
namespace {

std::string StartOfFile(const std::string& path) {
  std::string start(kGlbStartBytes, '\0');
  FileStream stream;
  size_t size = 0;
  if (!stream.Open(path.c_str()).ok() || !stream.Read(start.data(), start.size(), &size).ok()) {
    return "";
  }
  return start.substr(0, size);
}

bool MayWrite(const std::string& path, Diagnostics& diagnostics) {
  const auto refuse = [&](std::string cause, std::string fix) {
    diagnostics.Add({.file = path, .cause = std::move(cause), .fix = std::move(fix)});
    return false;
  };
  const std::string folder = FolderOf(path);
  if (!folder.empty() && KindOfPath(folder) != PathKind::kFolder) {
    return refuse("there is no folder " + Quoted(folder), "Make it first.");
  }
  const PathKind kind = KindOfPath(path);
  if (kind == PathKind::kMissing) return true;
  if (kind != PathKind::kFile) {
    return refuse(kind == PathKind::kFolder ? "it is a folder" : "it is not an ordinary file",
                  "Give another name after -o.");
  }
  return !IsForeignGlb(StartOfFile(path)) ||
         refuse("another program made this file, so it may be a source, and is not replaced",
                "Give another name after -o, or delete the file first.");
}

// A source with no mesh makes no character, and files of clips alone are common.
bool HasCharacter(const LoadedBuild& build, CommandContext& context) {
  const auto is_character = [](const NamedAsset* asset) {
    return asset->type == Character::kTypeName;
  };
  if (std::ranges::any_of(build.assets(), is_character)) return true;
  context.diagnostics.Add(
      {.file = context.folder,
       .cause = "it holds no character, which a source makes only if it has a mesh",
       .fix = R"(Define one in sinew.json: {"type": "character", "skeleton": "walk/skeleton"}.)"});
  return false;
}

std::string AsJson(const std::string& file, const ExportedCharacter& exported) {
  JsonWriter json;
  json.BeginObject().Key("file").String(file).Key("bytes").Integer(exported.glb.size());
  json.Key("joints").Integer(exported.joint_count).Key("meshes").Integer(exported.mesh_count);
  json.Key("clips").BeginArray();
  for (const ExportedClip& clip : exported.clips) {
    json.BeginObject().Key("name").String(clip.name).Key("path").String(clip.path).EndObject();
  }
  return json.EndArray().EndObject().Finish();
}

std::string AsText(const std::string& file, const ExportedCharacter& exported) {
  return "Wrote " + file + ": " + Counted(exported.joint_count, "joint") + ", " +
         Grouped(exported.mesh_count) + (exported.mesh_count == 1 ? " mesh, " : " meshes, ") +
         Counted(exported.clips.size(), "clip") + ", " + Counted(exported.glb.size(), "byte") +
         ".\n";
}

}  // namespace

CommandOutput Export(const ExportOptions& options, CommandContext& context) {
  const auto build = OpenBuild(context);
  if (!build || !HasCharacter(*build, context)) return std::nullopt;
  const NamedAsset* character = FindAsset(*build, Character::kTypeName, options.character, context);
  if (character == nullptr || !MayWrite(options.file, context.diagnostics)) return std::nullopt;

  Diagnostics diagnostics(context.folder);
  const std::optional<ExportedCharacter> exported =
      ExportCharacter(*build, *character, diagnostics);
  context.diagnostics.Append(diagnostics);
  if (!exported) return std::nullopt;
  if (const std::error_code error = ReplaceFileQuickly(options.file, exported->glb)) {
    context.diagnostics.Add(
        {.file = options.file, .cause = "cannot be written: " + error.message()});
    return std::nullopt;
  }
  return context.json ? AsJson(options.file, *exported) : AsText(options.file, *exported);
}

}  // namespace sinew::packer
