#include "sinew/packer/pipeline/source_task.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "sinew/animation/assets/animation.h"
#include "sinew/packer/import/import.h"
#include "sinew/packer/pipeline/clip_cache.h"
#include "sinew/packer/pipeline/recipe_parts.h"
#include "sinew/packer/raw/channel_binding.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/pattern.h"
#include "sinew/packer/support/records.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/tidy/size_check.h"
#include "sinew/packer/tidy/tidy.h"

namespace sinew::packer {
namespace {

// All that the project says of one source. Compiling sees nothing else, so the recipe is complete.
struct SourceRules {
  Settings SettingsOf(const std::string& asset_path) const {
    Settings adjusted = settings;
    for (const Adjustment* rule : for_clips) {
      if (rule->pattern.Matches(asset_path)) rule->ApplyTo(adjusted);
    }
    return adjusted;
  }

  Settings settings;
  std::vector<const Adjustment*> for_clips;
  std::map<std::string, AssetId> pinned_ids;
  const KnownChannels* binding;
};

Digest RecipeOf(const Source& source, const SourceRules& rules, ByteOrder byte_order) {
  RecordWriter recipe;
  AddSettings(source, rules.settings, recipe.Add('s', byte_order));
  recipe.Add(rules.pinned_ids, DigestOfBinding(rules.binding));
  for (const Adjustment* rule : rules.for_clips) AddAdjustment(*rule, recipe);
  return recipe.digest();
}

std::optional<RawSource> ImportSource(const Source& source, const ImportSettings& settings,
                                      std::string_view bytes, const ReadSideFile& read_side_file,
                                      Diagnostics& diagnostics) {
  if (source.raw != nullptr) return *source.raw;
  const auto depth = static_cast<int>(std::ranges::count(source.path, '/'));
  return Import({source.file, bytes, read_side_file, depth}, settings, diagnostics);
}

// `input` stands for the bytes of the source's files, if there is a cache of clips.
Object Compile(const Source& source, const LoadedSource& loaded, const Digest& input,
               const SourceRules& rules, const CompileOptions& options, Diagnostics& diagnostics) {
  const RawSource& raw = *loaded.raw;
  if (!source.tidy.contains("resize")) {
    const bool is_bvh = EndsWithIgnoringCase(source.file, ".bvh");
    CheckSize(raw, is_bvh ? std::optional(rules.settings.import.scale) : std::nullopt, diagnostics);
  }
  std::set<std::string> joint_patterns;
  const auto settings_for = [&](const std::string& path) {
    Settings settings = rules.SettingsOf(path);
    for (const JointPrecision& rule : settings.joint_precision) {
      const auto matches = [&](const RawJoint& joint) {
        return MatchesName(rule.pattern, joint.name);
      };
      if (std::ranges::any_of(raw.skeleton.joints, matches)) joint_patterns.insert(rule.pattern);
    }
    return settings;
  };
  std::set<std::string> takes;
  for (const RawAnimation& take : raw.animations) takes.insert(source.path + "/" + take.name);
  const auto run = [&](const AssetType& type, const Recipe& recipe, const CompileContext& context) {
    if (options.clip_cache == nullptr || &type != &kAssetType<Animation> || takes.size() < 2 ||
        !takes.contains(recipe.path)) {
      return recipe.compile(context);
    }
    RecordWriter key;
    key.Add(input, options.byte_order, recipe.path, DigestOfBinding(rules.binding));
    AddSettings(source, rules.SettingsOf(recipe.path), key);
    return options.clip_cache->Compile(key.digest(), recipe, context);
  };
  Object object;
  for (CompiledAsset& asset : CompileSource({source.path, raw, settings_for, rules.pinned_ids},
                                            options, diagnostics, run)) {
    object.Add(std::move(asset));
  }
  object.summary.joint_patterns.assign(joint_patterns.begin(), joint_patterns.end());
  object.summary.tidy_patterns.assign(loaded.tidy_patterns.begin(), loaded.tidy_patterns.end());
  return object;
}

std::optional<Object> ReadObjectFile(const Source& source, std::string_view bytes,
                                     const Digest& expected, Diagnostics& diagnostics) {
  Digest recipe;
  Object object;
  if (!Unseal({reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()}, recipe, object) ||
      object.bodies.size() != object.summary.assets.size()) {
    diagnostics.ErrorAt({source.object}, "it is damaged, or not from `sinew compile`",
                        "Compile it again.");
  } else if (recipe != expected) {
    diagnostics.ErrorAt({source.object},
                        "it was compiled from another source, or with other settings",
                        "Give `sinew compile` and `sinew link` the same project files and flags.");
  }
  return object;
}

Task TaskOn(const Project& project, const Source& source, char kind) {
  return {.name = kind + source.path,
          .file = source.file,
          .input = source.file,
          .root = project.RootForSideFiles()};
}

}  // namespace

LoadedSource LoadSource(const Source& source, const Settings& settings,
                        const KnownChannels* binding, std::string_view bytes,
                        const ReadSideFile& read_side_file, Diagnostics& diagnostics) {
  // A program's source is only borrowed, unless it has to change.
  if (source.raw != nullptr && binding == nullptr && source.tidy.empty()) {
    return {.raw = {source.raw, [](const RawSource*) {}}};
  }
  LoadedSource loaded;
  auto raw = ImportSource(source, settings.import, bytes, read_side_file, diagnostics);
  if (raw && Tidy(*raw, source.path, source.tidy, loaded.tidy_patterns, diagnostics) &&
      (binding == nullptr || BindToChannels(*raw, binding->set, settings.channels, diagnostics))) {
    loaded.raw = std::make_shared<const RawSource>(std::move(*raw));
  }
  return loaded;
}

Task SourceTask(const Project& project, const Source& source, Settings settings,
                const KnownChannels* binding, const CompileOptions& options) {
  SourceRules rules = {.settings = std::move(settings), .binding = binding};
  for (const size_t i : project.adjustments.ForClipsOf(source.path)) {
    rules.for_clips.push_back(&project.adjustments[i]);
  }
  // '0' follows '/', so these are the paths under the source.
  rules.pinned_ids.insert(project.pinned_ids.lower_bound(source.path + '/'),
                          project.pinned_ids.lower_bound(source.path + '0'));

  Task task = TaskOn(project, source, 's');
  task.recipe = RecipeOf(source, rules, options.byte_order);
  if (!source.object.empty()) {
    task.input = source.object;
    task.is_worth_caching = false;
    task.compile = [&source, recipe = task.recipe](auto bytes, auto&, Diagnostics& diagnostics) {
      return ReadObjectFile(source, bytes, recipe, diagnostics);
    };
    return task;
  }
  task.compile = [&source, &options, rules = std::move(rules)](
                     auto bytes, auto& read, Diagnostics& diagnostics) -> std::optional<Object> {
    RecordWriter input;
    const auto note = [&](std::string_view file) {
      if (options.clip_cache == nullptr) return;
      input.Add(DigestOf({reinterpret_cast<const uint8_t*>(file.data()), file.size()}));
    };
    const auto read_and_note = [&](const std::string& path) {
      std::optional<std::string> side_file = read(path);
      input.Add(side_file.has_value());
      if (side_file) note(*side_file);
      return side_file;
    };
    note(bytes);
    const LoadedSource loaded =
        LoadSource(source, rules.settings, rules.binding, bytes, read_and_note, diagnostics);
    if (loaded.raw == nullptr) return std::nullopt;
    return Compile(source, loaded, input.digest(), rules, options, diagnostics);
  };
  return task;
}

Task SurveyTask(const Project& project, const Source& source) {
  const Settings settings = project.SettingsOf(source);
  Task task = TaskOn(project, source, 'c');
  RecordWriter recipe;
  AddImport(source, settings.import, recipe.Add('c'));
  task.recipe = recipe.digest();
  task.compile = [&source, settings](auto bytes, auto& read, Diagnostics& diagnostics) {
    const auto raw = LoadSource(source, settings, nullptr, bytes, read, diagnostics).raw;
    return raw ? std::optional(Object{{.channels = ChannelsOf(raw->skeleton)}}) : std::nullopt;
  };
  return task;
}

std::vector<uint8_t> ObjectFile(const Task& task, const Object& object) {
  return Seal(task.recipe, object);
}

}  // namespace sinew::packer
