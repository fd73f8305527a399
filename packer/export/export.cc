#include "sinew/packer/export/export.h"

#include <utility>

#include "sinew/packer/export/internal/clips.h"
#include "sinew/packer/export/internal/document.h"
#include "sinew/packer/export/internal/glb.h"
#include "sinew/packer/export/internal/meshes.h"
#include "sinew/packer/export/internal/nodes.h"
#include "sinew/packer/export/internal/subject.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {

std::optional<ExportedCharacter> ExportCharacter(const LoadedBuild& build,
                                                 const NamedAsset& character,
                                                 Diagnostics& diagnostics) {
  const std::optional<exporting::Subject> subject =
      exporting::FindSubject(build, character, diagnostics);
  if (!subject) return std::nullopt;

  exporting::Document document = {.name = character.path};
  exporting::Nodes nodes(*subject, document);
  exporting::AddMeshes(*subject, nodes, document, diagnostics);
  if (const Status status = exporting::AddClips(*subject, nodes, document); !status.ok()) {
    diagnostics.Error(Quoted(character.path), status.message());
    return std::nullopt;
  }
  std::optional<std::vector<uint8_t>> glb = exporting::WriteGlb(document);
  if (!glb) {
    diagnostics.Error(Quoted(character.path), "it needs more than the 4 GB that a .glb can hold",
                      "Pack it with fewer clips, and export that.");
    return std::nullopt;
  }

  ExportedCharacter exported = {std::move(*glb), subject->joint_names.size(),
                                document.meshes.size()};
  exported.clips.reserve(subject->clips.size());
  for (const exporting::NamedClip& clip : subject->clips) {
    exported.clips.push_back({clip.name, clip.asset->path});
  }
  return exported;
}

bool IsForeignGlb(std::string_view start) {
  return start.starts_with("glTF") && start.find(exporting::kGenerator) == std::string_view::npos;
}

}  // namespace sinew::packer
