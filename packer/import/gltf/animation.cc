#include "sinew/packer/import/gltf/animation.h"

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/packer/import/gltf/accessor.h"
#include "sinew/packer/raw/clip_names.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

using std::to_string;

std::optional<Property> ToProperty(std::string_view path) {
  if (path == "translation") return Property::kTranslation;
  if (path == "rotation") return Property::kRotation;
  if (path == "scale") return Property::kScale;
  if (path == "weights") return Property::kValue;
  return std::nullopt;
}

Interpolation ReadInterpolation(Json json) {
  const std::string_view name = json.StringOr("LINEAR");
  if (EqualsIgnoringCase(name, "LINEAR")) return Interpolation::kLinear;
  if (EqualsIgnoringCase(name, "STEP")) return Interpolation::kStep;
  if (EqualsIgnoringCase(name, "CUBICSPLINE")) return Interpolation::kCubic;
  json.Fail(Quoted(name) + " is not LINEAR, STEP or CUBICSPLINE");
}

struct Target {
  std::optional<size_t> node;
  std::string_view path;
};

// KHR_animation_pointer can also say what a plain target does, as "/nodes/3/rotation".
Target ReadTarget(const GltfFile& file, Json json) {
  constexpr std::string_view kNodes = "/nodes/";
  const std::string_view path = json["path"].String();
  const Json pointer = json["extensions"]["KHR_animation_pointer"]["pointer"];
  if (path == "pointer" && pointer.StringOr("").starts_with(kNodes)) {
    std::string_view rest = pointer.String().substr(kNodes.size());
    size_t node = SIZE_MAX;
    const char* const after = std::from_chars(rest.data(), rest.data() + rest.size(), node).ptr;
    const std::string_view digits = rest.substr(0, static_cast<size_t>(after - rest.data()));
    if (node >= file["nodes"].size())
      pointer.Fail("there is no nodes[" + std::string(digits) + "]");
    rest.remove_prefix(digits.size());
    if (rest.starts_with('/')) return {node, rest.substr(1)};
  }
  if (!json["node"] || !ToProperty(path)) return {std::nullopt, path};
  return {json["node"].IndexIn(file["nodes"]), path};
}

std::optional<GltfChannel> FindChannel(GltfFile& file, Json animation, Json channel,
                                       const std::vector<size_t>& morph_counts) {
  const auto [target_node, path] = ReadTarget(file, channel["target"]);
  const std::optional<Property> property = ToProperty(path);
  if (!property) {
    file.Warn(channel, "channels with the path " + Quoted(path) + " are left out");
    return std::nullopt;
  }
  if (!target_node) return std::nullopt;  // As the specification says.

  const size_t node = *target_node;
  if (property == Property::kValue) {
    const Json mesh = file["nodes"].At(node)["mesh"];
    if (!mesh || morph_counts[mesh.IndexIn(file["meshes"])] == 0) {
      file.Warn(channel, "weights for a node with no morph targets are left out");
      return std::nullopt;
    }
  }
  const Json sampler = channel["sampler"].ItemOf(animation["samplers"]);
  if (sampler["input"].ItemOf(file["accessors"])["count"].Integer() == 0) {
    file.Warn(channel, "channels with no keys are left out");
    return std::nullopt;
  }
  return GltfChannel{node, *property, sampler};
}

// Adds one track, or one for each morph target.
void ReadChannel(GltfFile& file, const GltfChannel& channel, const GltfSkeleton& skeleton,
                 std::vector<RawTrack>& tracks) {
  const Json sampler = channel.sampler;
  const bool morphs = channel.property == Property::kValue;
  const size_t track_count = morphs ? skeleton.nodes[channel.node].morph_count : 1;
  const auto width = static_cast<size_t>(Width(channel.property));
  const Interpolation interpolation = ReadInterpolation(sampler["interpolation"]);

  const std::vector<float> times = ReadFloats(file, sampler["input"], 1);
  std::vector<float> values = ReadFloats(file, sampler["output"], width);
  const uint64_t needed =
      uint64_t{times.size()} * track_count * (interpolation == Interpolation::kCubic ? 3 : 1);
  if (values.size() / width != needed) {
    sampler.Fail("its output has " + to_string(values.size() / width) + " elements, but its " +
                 to_string(times.size()) + " keys need " + to_string(needed));
  }

  for (size_t i = 0; i < track_count; ++i) {
    RawTrack& track = tracks.emplace_back();
    track.channel = morphs ? skeleton.MorphName(channel.node, i) : skeleton.JointName(channel.node);
    track.property = channel.property;
    track.interpolation = interpolation;
    file.Reserve(sampler, 1, sizeof track + track.channel.size() + times.size() * sizeof(double));
    track.times.assign(times.begin(), times.end());
    if (morphs) {
      // Each value, and each tangent, is a run with one number for every target.
      track.values.reserve(values.size() / track_count);
      for (size_t at = i; at < values.size(); at += track_count) track.values.push_back(values[at]);
    } else {
      track.values.swap(values);
    }
    if (std::string fault = FindFault(track); !fault.empty()) sampler.Fail(std::move(fault));
  }
}

}  // namespace

std::vector<GltfClip> FindClips(GltfFile& file) {
  const std::vector<size_t> morph_counts = CountMorphTargets(file);
  std::vector<GltfClip> clips;
  for (size_t index = 0; index < file["animations"].size(); ++index) {
    const Json animation = file["animations"].At(index);
    GltfClip clip = {index, {}};
    std::map<std::pair<size_t, Property>, size_t> places;
    for (const Json json : animation["channels"].Items()) {
      const std::optional<GltfChannel> channel = FindChannel(file, animation, json, morph_counts);
      if (!channel) continue;
      const auto [place, is_new] =
          places.try_emplace({channel->node, channel->property}, clip.channels.size());
      if (is_new) {
        clip.channels.push_back(*channel);
      } else {
        file.Warn(json, "where a clip has several channels for one target, the last is used");
        clip.channels[place->second] = *channel;
      }
    }
    if (clip.channels.empty()) {
      file.Warn(animation, "clips that move no node are left out");
    } else {
      clips.push_back(std::move(clip));
    }
  }
  return clips;
}

std::vector<size_t> AnimatedNodes(const std::vector<GltfClip>& clips) {
  std::vector<size_t> nodes;
  for (const GltfClip& clip : clips) {
    for (const GltfChannel& channel : clip.channels) nodes.push_back(channel.node);
  }
  return nodes;
}

std::vector<RawAnimation> ReadAnimations(GltfFile& file, const std::vector<GltfClip>& clips,
                                         const GltfSkeleton& skeleton) {
  std::vector<RawAnimation> animations;
  for (const GltfClip& clip : clips) {
    RawAnimation& animation = animations.emplace_back();
    const std::string name = ReadName(file["animations"].At(clip.index)["name"]);
    animation.name = name.empty() ? "clip" + to_string(clip.index) : name;
    for (const GltfChannel& channel : clip.channels) {
      ReadChannel(file, channel, skeleton, animation.tracks);
    }
  }
  MakeClipNamesUnique(animations);
  return animations;
}

}  // namespace sinew::packer::internal
