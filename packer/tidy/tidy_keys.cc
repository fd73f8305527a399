#include "sinew/packer/tidy/tidy_keys.h"

#include <algorithm>

#include "sinew/packer/modules/field_parts.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer {
namespace {

Field Frames(const char* name, const char* help) {
  return {.name = name, .kind = FieldKind::kInteger, .help = help, .minimum = 0, .maximum = 1e9};
}

Field TrimFrames() {
  return {.name = "trim_frames",
          .kind = FieldKind::kObject,
          .help = "Cuts frames off the ends of each clip.",
          .fields = {Frames("start", "How many to cut off the start. Default: 0."),
                     Frames("end", "How many to cut off the end. Default: 0."),
                     {.name = "rate",
                      .kind = FieldKind::kNumber,
                      .help = "Frames a second. By default each key is a frame.",
                      .minimum = 1,
                      .maximum = 1e5}}};
}

Field Center() {
  return {.name = "center",
          .kind = FieldKind::kObject,
          .help = "Moves and turns each clip so that it starts over the origin, facing +Z.",
          .fields = {Plain("joint", FieldKind::kText, "The joint that tells where the clip is."),
                     Plain("forward", FieldKind::kVector,
                           "The way that the joint faces, in its own space. By default the rest "
                           "pose faces +Z."),
                     Plain("along_travel", FieldKind::kFlag,
                           "Turns the clip to end straight ahead, whichever way it faces.")}};
}

void AddPatterns(const ClipKey& key, std::vector<TidyPattern>& patterns) {
  const std::string& name = key.value.key;
  const char* const noun = name.ends_with("clips")    ? "clip"
                           : name.ends_with("meshes") ? "mesh"
                                                      : "joint";
  const auto add = [&](const std::string& text, const JsonValue& where) {
    patterns.push_back({PatternId(name, text),
                        {key.file, where.line},
                        Quoted(text) + " in " + Quoted(name) + " matches no " + noun});
  };
  if (name == "root" || name == "center") {
    const JsonValue& joint = name == "root" ? key.value : key.value["joint"];
    if (!joint.string.empty()) add(joint.string, joint);
  } else if (name != "trim_frames") {
    const bool is_list = key.value.kind == JsonValue::Kind::kArray;
    for (const JsonValue& element : key.value.children) {
      add(is_list ? element.string : element.key, element);
    }
  }
}

}  // namespace

std::vector<Field> TidyFields() {
  return {
      ListOf(Plain("clips", FieldKind::kText, "Patterns for the clips to keep. Default: all.")),
      ListOf(Plain("exclude_meshes", FieldKind::kText, "Patterns for the meshes to leave out.")),
      TrimFrames(),
      {.name = "resize",
       .kind = FieldKind::kNumber,
       .help = "Multiplies every length of a source, of any format. Default: 1.",
       .minimum = 1e-6,
       .maximum = 1e6},
      Plain("root", FieldKind::kText,
            "The joint to keep with all that is below it, or empty for every joint."),
      ListOf(Plain("exclude_joints", FieldKind::kText,
                   "Patterns for the joints to leave out. Their children stay.")),
      Center(),
      MapOf(Plain("rename_joints", FieldKind::kText,
                  "New names, by pattern. $1 is the text that the first * stands for.")),
      MapOf(Plain("rename_clips", FieldKind::kText, "The same for clips.")),
      Plain("attach_to", FieldKind::kText,
            "For a prop: the joint of another source's skeleton that holds it, or empty for none."),
  };
}

TidyKeys TidyKeysOf(const JsonValue& import, const std::string& file) {
  static const std::vector<Field> fields = TidyFields();
  TidyKeys keys;
  for (const JsonValue& member : import.children) {
    if (std::ranges::count(fields, member.key, &Field::name) > 0) keys[member.key] = {member, file};
  }
  return keys;
}

std::vector<TidyPattern> PatternsOf(const TidyKeys& keys) {
  std::vector<TidyPattern> patterns;
  for (const auto& [name, key] : keys) AddPatterns(key, patterns);
  return patterns;
}

std::string PatternId(std::string_view key, std::string_view pattern) {
  return std::string(key).append(":").append(pattern);
}

}  // namespace sinew::packer
