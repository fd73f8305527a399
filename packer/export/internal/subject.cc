#include "sinew/packer/export/internal/subject.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "sinew/animation/mesh_binding.h"
#include "sinew/packer/support/digest.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/support/unique_names.h"

namespace sinew::packer::exporting {
namespace {

// Partitions may each hold a copy of an asset, so its address does not tell which it is.
template <typename T>
const NamedAsset* FindReference(const LoadedBuild& build, const NamedAsset& from, auto is_wanted) {
  for (const std::string& path : from.references) {
    const NamedAsset* names = build.Find(path);
    const T* asset = names == nullptr ? nullptr : build.loader().Find<T>(names->id);
    if (asset != nullptr && is_wanted(*asset, *names)) return names;
  }
  return nullptr;
}

bool NamesEachJoint(const std::vector<std::string>& names, const Skeleton& skeleton) {
  int joint = 0;
  return std::cmp_equal(names.size(), skeleton.joint_count()) &&
         std::ranges::all_of(names, [&](const std::string& name) {
           return HashName(name) == skeleton.joint_name(joint++);
         });
}

std::string LastPart(const std::string& path) { return path.substr(path.rfind('/') + 1); }

bool FindMeshes(const LoadedBuild& build, const NamedAsset& names, const Character& character,
                Subject& subject) {
  for (int i = 0; i < character.mesh_count(); ++i) {
    const Mesh& mesh = character.mesh(i);
    std::vector<uint16_t> joints(mesh.joint_names().size());
    if (!BindJoints(character.skeleton(), mesh.joint_names(), joints).ok()) return false;
    const NamedAsset* named = FindReference<Mesh>(
        build, names, [&](const Mesh& other, const auto&) { return other.name() == mesh.name(); });
    subject.meshes.push_back(
        {&mesh,
         named != nullptr ? LastPart(named->path) : NameFor(mesh.name(), subject.joint_names),
         {joints.begin(), joints.end()}});
  }
  return true;
}

// Those from the skeleton's own source come first, under the names that the artist gave them.
std::vector<NamedClip> FindClips(const LoadedBuild& build, const Skeleton& skeleton,
                                 const std::string& own_source) {
  std::vector<NamedClip> clips;
  for (const NamedAsset* asset : build.assets()) {
    const auto* clip = build.loader().Find<Animation>(asset->id);
    if (clip != nullptr && clip->pose_shape() == skeleton.pose_shape()) {
      clips.push_back({clip, asset, asset->path});
    }
  }
  const auto is_own = [&](const NamedClip& clip) { return clip.asset->source == own_source; };
  std::ranges::stable_partition(clips, is_own);

  UniqueNames names;
  for (NamedClip& clip : clips) {
    const std::string bare = LastPart(clip.name);
    if (is_own(clip) && std::ranges::count(clips, bare, &NamedClip::name) == 0) clip.name = bare;
    if (clip.clip->is_additive()) clip.name += " (additive)";
    clip.name = names.Take(clip.name);
  }
  return clips;
}

}  // namespace

Transform Subject::LocalTransform(size_t joint, ConstPose pose) const {
  const int channel = skeleton->channel(static_cast<int>(joint));
  Transform local = channel == kNoChannel ? skeleton->rest_transform(static_cast<int>(joint))
                                          : pose.GetTransform(channel);
  local.scale = local.scale * joint_scales[joint];
  return local;
}

std::optional<Subject> FindSubject(const LoadedBuild& build, const NamedAsset& character,
                                   Diagnostics& diagnostics) {
  const auto refuse = [&](const std::string& cause) {
    diagnostics.Error("", Quoted(character.path) + cause, "Pack again.");
    return std::nullopt;
  };
  const auto* packed = build.loader().Find<Character>(character.id);
  if (packed == nullptr) return refuse(" is named but not packed");
  const Skeleton& skeleton = packed->skeleton();
  const NamedAsset* names =
      FindReference<Skeleton>(build, character, [&](const auto&, const NamedAsset& candidate) {
        return NamesEachJoint(Listed(candidate.notes.names, "joints"), skeleton);
      });
  if (names == nullptr) return refuse(" has a skeleton whose joints' names are not in the build");

  Subject subject = {.skeleton = &skeleton,
                     .joint_names = Listed(names->notes.names, "joints"),
                     .value_names = Listed(names->notes.names, "values"),
                     .clips = FindClips(build, skeleton, names->source)};
  subject.joint_scales.resize(subject.joint_names.size());
  if (!packed->GetJointScales(subject.joint_scales).ok() ||
      !FindMeshes(build, character, *packed, subject)) {
    return refuse(" uses a joint that its skeleton lacks");
  }
  return subject;
}

std::string NameFor(NameHash hash, const std::vector<std::string>& names) {
  const auto found =
      std::ranges::find_if(names, [&](const std::string& name) { return HashName(name) == hash; });
  return found == names.end() ? Hex(hash) : *found;
}

const std::vector<std::string>& Listed(const Exports& lists, const std::string& what) {
  static const std::vector<std::string> kNone;
  const auto found = lists.find(what);
  return found == lists.end() ? kNone : found->second;
}

}  // namespace sinew::packer::exporting
