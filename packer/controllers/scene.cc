#include "sinew/animation/actors/internal/scene.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "sinew/animation/assets/character.h"
#include "sinew/animation/assets/retargeter.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/animation/controllers/clip_set.h"
#include "sinew/animation/controllers/composite.h"
#include "sinew/animation/transformations/corrector.h"
#include "sinew/base/hash/name.h"
#include "sinew/base/math/scalar.h"
#include "sinew/base/math/trigonometry.h"
#include "sinew/packer/assets/joint_checks.h"
#include "sinew/packer/assets/joint_tree.h"
#include "sinew/packer/controllers/compilers.h"
#include "sinew/packer/controllers/internal/bindings.h"
#include "sinew/packer/controllers/internal/faults.h"
#include "sinew/packer/controllers/internal/fields.h"
#include "sinew/packer/controllers/internal/summary.h"
#include "sinew/packer/link/asset_writer.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::controllers {
namespace {

using Role = sinew::internal::Scene::Role;

Cast GatherCast(const Definition& definition, const Faults& faults) {
  Cast cast;
  for (const JsonValue& entry : definition.fields["actors"].children) {
    const size_t index = cast.members.size();
    Cast::Member member = {&entry,
                           entry["name"].is_null() ? std::to_string(index) : entry["name"].string};
    if (!cast.indices.emplace(member.name, index).second) {
      faults.Error(entry, "two actors are named " + Quoted(member.name),
                   "Give each its own 'name'. One without is named by its index.");
    }
    if (!entry["controller"].is_null())
      member.controller = Summary::Of(definition, entry["controller"]);
    if (!entry["clip_set"].is_null())
      member.controller.events.merge(Summary::Of(definition, entry["clip_set"]).events);
    for (const JsonValue& path : entry["transformations"].children) {
      Exports exports = definition.references.at(path.string).exports;
      for (const auto& [key, names] : {std::pair("parameters", &member.controller.parameters),
                                       {"vectors", &member.vectors},
                                       {"targets", &member.targets}}) {
        names->insert(exports[key].begin(), exports[key].end());
      }
    }
    cast.members.push_back(std::move(member));
  }
  return cast;
}

void CheckTransformations(const Definition& definition, const JsonValue& list,
                          const JsonValue& body, const Faults& faults) {
  if (list.children.empty()) return;
  constexpr size_t kMost = sinew::internal::Corrector::kMostOfAnActor;
  if (list.children.size() > kMost) {
    faults.Error(list, "an actor may have " + Counted(kMost, "transformation"),
                 "Join some of them.");
  }
  const RawSkeleton skeleton = ImportJointTree(definition.references.at(body.string).exports);
  for (const JsonValue& path : list.children) {
    const Exports& exports = definition.references.at(path.string).exports;
    for (const auto& [cause, fix] : transformations::FindMisfits(exports, skeleton, body.string)) {
      faults.ErrorIn(path, Quoted(path.string).append(" does not fit: ").append(cause), fix);
    }
  }
}

// Equal lists get one place, which tells the stage that their actors can share a blueprint.
void AddTransformations(const Definition& definition, const JsonValue& list, Role& role,
                        std::vector<AssetId>& all) {
  std::vector<AssetId> own(list.children.size());
  std::ranges::transform(list.children, own.begin(),
                         [&](const JsonValue& path) { return definition.IdOf(path); });
  role.first_transformation = std::ranges::search(all, own).begin() - all.begin();
  role.transformation_count = own.size();
  if (role.first_transformation == all.size()) all.insert(all.end(), own.begin(), own.end());
}

void CheckRetargeter(const Definition& definition, const JsonValue& entry, const JsonValue& body,
                     const Faults& faults) {
  const JsonValue& retargeter = entry["retargeter"];
  const auto check = [&](const JsonValue& other, const char* export_name, const char* key) {
    const Exports& exports = definition.references.at(other.string).exports;
    const auto channels = exports.find("channels");
    if (channels == exports.end() || channels->second.empty() ||
        channels->second == definition.references.at(retargeter.string).exports.at(export_name)) {
      return;
    }
    faults.Error(retargeter,
                 Quoted(other.string) + " has other channels than the " + Quoted(key) + " of " +
                     Quoted(retargeter.string),
                 "A retargeter goes from the controller's skeleton to the actor's.");
  };
  check(body, "channels", "to");
  if (!entry["controller"].is_null()) check(entry["controller"], "source_channels", "from");
}

AssetId BodyOf(const Definition& definition, const Cast::Member& actor, const Faults& faults) {
  const JsonValue& entry = *actor.entry;
  if (entry["character"].is_null() == entry["skeleton"].is_null()) {
    faults.Error(entry,
                 "the actor " + Quoted(actor.name) + " needs either 'character' or 'skeleton'",
                 "A character has its own skeleton. An actor with no mesh names only a skeleton.");
    return 0;
  }
  const JsonValue& body = entry[entry["character"].is_null() ? "skeleton" : "character"];
  if (!entry["retargeter"].is_null()) {
    CheckRetargeter(definition, entry, body, faults);
  } else if (actor.controller.HasOtherChannelsThan(Summary::Of(definition, body))) {
    faults.Error(
        entry["controller"],
        Quoted(entry["controller"].string) + " has other channels than " + Quoted(body.string),
        std::string(kHowToShareChannels) +
            " For a rig that differs, give the actor a 'retargeter'.");
  }
  CheckTransformations(definition, entry["transformations"], body, faults);
  return definition.IdOf(body);
}

void SetPosition(const JsonValue& position, Role& role, const Faults& faults) {
  if (position.is_null()) return;
  if (position.children.size() != 3)
    return faults.Error(position, "'position' needs three numbers", "Write [x, y, z], in metres.");
  for (size_t i = 0; i < 3; ++i) role.position[i] = position.children[i].number;
}

void SetRotation(const JsonValue& entry, Role& role, const Faults& faults) {
  const JsonValue& rotation = entry["rotation"];
  if (rotation.is_null()) {
    const double half_angle = NumberOr(entry["yaw"], 0) * (kPi / 360);
    role.rotation[1] = Sin(half_angle);
    role.rotation[3] = Cos(half_angle);
    return;
  }
  if (!entry["yaw"].is_null())
    return faults.Error(rotation, "'yaw' and 'rotation' say the same thing", "Keep one.");
  if (!ReadQuaternion(rotation, role.rotation)) {
    faults.Error(rotation, "'rotation' is not a quaternion",
                 "Write [x, y, z, w], not all 0, or give a 'yaw' in degrees.");
  }
}

Role MakeRole(const Definition& definition, const Cast& cast, size_t index, const Faults& faults) {
  const Cast::Member& actor = cast.members[index];
  const JsonValue& entry = *actor.entry;
  const auto id_of = [&](const char* key) {
    return entry[key].is_null() ? 0 : definition.IdOf(entry[key]);
  };
  Role role = {.name = HashName(actor.name),
               .body = BodyOf(definition, actor, faults),
               .controller = id_of("controller"),
               .clip_set = id_of("clip_set"),
               .retargeter = id_of("retargeter"),
               .seed = static_cast<uint64_t>(NumberOr(entry["seed"], 0)),
               .stays = !FlagOr(entry["root_motion"], true),
               .event_capacity = static_cast<uint64_t>(NumberOr(entry["event_capacity"], 16))};
  SetPosition(entry["position"], role, faults);
  SetRotation(entry, role, faults);
  return role;
}

// Actors with one body and controller share their parameters, so all of the scene's may count.
void CheckParameterCount(const Cast& cast, const Names& of_the_scene, const Faults& faults) {
  constexpr size_t kMost = sinew::internal::kMaxParameters;
  for (const Cast::Member& actor : cast.members) {
    Names others;
    for (const Names* names : {&actor.controller.parameters, &actor.controller.triggers}) {
      std::ranges::set_difference(*names, of_the_scene, std::inserter(others, others.end()));
    }
    if (of_the_scene.size() + others.size() <= kMost) continue;
    return faults.Error(*actor.entry,
                        "the scene and the controller of " + Quoted(actor.name) +
                            " have more than " + Counted(kMost, "parameter"),
                        "Let them share some.");
  }
}

}  // namespace

std::vector<Field> SceneFields() {
  return {Required(Objects(
      "actors", "The actors that the scene makes.",
      {Text("name", "For bindings and the game to find it by. Default: its index."),
       Reference("character", "Its skeleton and meshes.", Character::kTypeName),
       Reference("skeleton", "In place of a character, for an actor with no mesh.",
                 Skeleton::kTypeName),
       Child("controller", "What it plays. Default: it rests."),
       Reference("clip_set", "Replaces clips of the controller.",
                 sinew::internal::ClipSet::kTypeName),
       Reference("retargeter", "Lets it play a controller of another skeleton.",
                 Retargeter::kTypeName),
       ListOf(Reference("transformations", "What corrects its pose, in order.",
                        Transformation::kTypeName)),
       ListOf(Number("position", "Where it starts: x, y and z, in metres. Default: the origin.")),
       Number("yaw", "Its turn about +Y, in degrees. At 0 it faces +Z, and at 90 +X."),
       ListOf(Number("rotation", "In place of a yaw, a quaternion: x, y, z and w.")),
       Seed("With its name, decides its chances and random choices. Default: 0."),
       {.name = "event_capacity",
        .kind = FieldKind::kInteger,
        .help = "How many events one step can report. Default: 16.",
        .minimum = 0,
        .maximum = 4096},
       Flag("root_motion", "Whether root motion moves it. Default: true."),
       StartParametersField(),
       BindingsField()}))};
}

AssetBytes CompileScene(const Definition& definition, const CompileContext& context) {
  const Faults faults(context.diagnostics);
  const Cast cast = GatherCast(definition, faults);
  std::vector<Role> roles;
  CueTables tables;
  std::vector<AssetId> corrections;
  for (size_t i = 0; i < cast.members.size(); ++i) {
    roles.push_back(MakeRole(definition, cast, i, faults));
    roles.back().cue_count = AddCues(cast, i, tables, context.diagnostics);
    AddTransformations(definition, (*cast.members[i].entry)["transformations"], roles.back(),
                       corrections);
    context.notes.names["actors"].push_back(cast.members[i].name);
  }
  CheckParameterCount(cast, tables.parameters, faults);
  if (faults.any()) return std::nullopt;
  context.notes.names["parameters"].assign(tables.parameters.begin(), tables.parameters.end());

  std::vector<AssetId> ids;
  std::vector<NameHash> types;
  for (const auto& [path, target] : definition.references) {
    ids.push_back(target.id);
    types.push_back(HashName(target.type));
  }
  AssetWriter writer(context.byte_order);
  for (const size_t count : {ids.size(), roles.size(), tables.cues.size(), tables.conditions.size(),
                             corrections.size()}) {
    writer << static_cast<uint32_t>(count);
  }
  writer.References(ids);
  writer.Array(types);
  writer.Array(roles);
  writer.Array(tables.cues);
  writer.Array(tables.conditions);
  writer.Array(corrections);
  return writer.Finish();
}

}  // namespace sinew::packer::controllers
