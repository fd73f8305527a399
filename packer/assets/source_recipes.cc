#include "sinew/packer/assets/source_recipes.h"

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "sinew/packer/assets/channels_compiler.h"
#include "sinew/packer/assets/character_compiler.h"
#include "sinew/packer/assets/character_definition.h"
#include "sinew/packer/assets/joint_tree.h"
#include "sinew/packer/assets/mesh_compiler.h"
#include "sinew/packer/assets/skeleton_compiler.h"

namespace sinew::packer {
namespace {

bool IsEmpty(const RawSkeleton& skeleton) {
  return skeleton.joints.empty() && skeleton.extra_channels.empty();
}

using TexturePaths = std::map<const RawTexture*, std::string>;

// A source's textures are numbered in the order of their first use.
TexturePaths NameTextures(const ImportedSource& source) {
  TexturePaths paths;
  for (const RawMesh& mesh : source.raw.meshes) {
    for (const RawMeshPart& part : mesh.parts) {
      if (!part.material.texture) continue;
      paths.emplace(part.material.texture.get(),
                    source.PathOf("textures/" + std::to_string(paths.size())));
    }
  }
  return paths;
}

std::string MeshPath(const ImportedSource& source, const RawMesh& mesh) {
  return source.PathOf("meshes/" + mesh.name);
}

}  // namespace

std::vector<Recipe> ChannelsRecipes(const ImportedSource& source) {
  const RawSkeleton& skeleton = source.raw.skeleton;
  if (IsEmpty(skeleton)) return {};
  const auto compile = [&skeleton](const CompileContext& context) {
    return CompileChannels(skeleton, context.byte_order, context.diagnostics);
  };
  return {{source.PathOf("channels"), {}, compile}};
}

std::vector<Recipe> SkeletonRecipes(const ImportedSource& source) {
  const RawSkeleton& skeleton = source.raw.skeleton;
  if (IsEmpty(skeleton)) return {};
  const auto compile = [&skeleton](const CompileContext& context) {
    std::vector<std::string>& joints = context.notes.names["joints"];
    std::vector<std::string>& values = context.notes.names["values"];
    for (const RawJoint& joint : skeleton.joints) joints.push_back(joint.name);
    for (const RawChannel& channel : skeleton.extra_channels) {
      if (IsValue(channel.type)) values.push_back(channel.name);
    }
    ExportChannels(skeleton, context.notes);
    ExportJointTree(skeleton, context.notes.exports);
    return CompileSkeleton(skeleton, context.byte_order, context.diagnostics);
  };
  return {{source.PathOf("skeleton"), {}, compile}};
}

std::vector<Recipe> TextureRecipes(const ImportedSource& source) {
  std::vector<Recipe> recipes;
  for (const auto& named : NameTextures(source)) {
    const auto compile = [texture = named.first](const CompileContext& context) {
      return CompileTexture(*texture, context.byte_order);
    };
    recipes.push_back({named.second, {}, compile});
  }
  std::ranges::sort(recipes, {}, &Recipe::path);  // They were in the order of their addresses.
  return recipes;
}

std::vector<Recipe> MeshRecipes(const ImportedSource& source) {
  const auto textures = std::make_shared<const TexturePaths>(NameTextures(source));
  const auto joints = std::make_shared<MeshHanger::JointsByName>();
  for (const RawJoint& joint : source.raw.skeleton.joints) joints->emplace(joint.name, &joint);
  std::vector<Recipe> recipes;
  for (const RawMesh& mesh : source.raw.meshes) {
    std::vector<std::string> references;
    for (const RawMeshPart& part : mesh.parts) {
      if (part.material.texture) references.push_back(textures->at(part.material.texture.get()));
    }
    std::ranges::sort(references);
    references.erase(std::unique(references.begin(), references.end()), references.end());

    const auto compile = [&mesh, &source, textures, joints](const CompileContext& context) {
      const auto id = [&](const RawTexture& texture) {
        return source.IdOf(textures->at(&texture));
      };
      const MeshHanger hanger(mesh, source.raw.skeleton, *joints);
      hanger.Export(context.notes.exports);
      return CompileMesh(hanger.mesh(), id, context.byte_order, context.diagnostics);
    };
    recipes.push_back({MeshPath(source, mesh), std::move(references), compile});
  }
  return recipes;
}

std::vector<Recipe> CharacterRecipes(const ImportedSource& source) {
  if (source.raw.meshes.empty()) return {};
  std::vector<std::string> references = {source.PathOf("skeleton")};
  CharacterDefinition character = {.skeleton = source.IdOf(references.back())};
  for (const RawMesh& mesh : source.raw.meshes) {
    references.push_back(MeshPath(source, mesh));
    character.meshes.push_back(source.IdOf(references.back()));
  }
  const auto compile = [character, &source](const CompileContext& context) {
    ExportChannels(source.raw.skeleton, context.notes);
    ExportJointTree(source.raw.skeleton, context.notes.exports);
    return CompileCharacter(character, context.byte_order, context.diagnostics);
  };
  return {{source.PathOf("character"), std::move(references), compile}};
}

}  // namespace sinew::packer
