#include "sinew/packer/export/internal/clips.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include "sinew/packer/export/internal/curves.h"
#include "sinew/packer/export/internal/sampler.h"

namespace sinew::packer::exporting {
namespace {

// Whether the values are one key over and over.
bool Repeats(const std::vector<float>& values, Span<const float> key) {
  for (size_t i = 0; i < values.size(); ++i) {
    if (values[i] != key[i % key.size()]) return false;
  }
  return true;
}

std::vector<float> RestOf(Target target, const Document& document) {
  const GltfNode& node = document.nodes[target.node];
  const auto& [t, r, s] = node.transform;
  if (target.path == Path::kTranslation) return {t.x, t.y, t.z};
  if (target.path == Path::kRotation) return {r.x, r.y, r.z, r.w};
  if (target.path == Path::kScale) return {s.x, s.y, s.z};
  return document.meshes[node.mesh.value_or(0)].weights;
}

// What any clip moves, all must key: some viewers leave the rest as the last clip had it.
std::set<Target> FindMoved(const std::vector<SampledClip>& clips, const Document& document) {
  std::set<Target> moved;
  for (const SampledClip& clip : clips) {
    for (const Curves& curves : clip) {
      for (const auto& [target, values] : curves.values) {
        if (!moved.contains(target) && !Repeats(values, RestOf(target, document))) {
          moved.insert(target);
        }
      }
    }
  }
  return moved;
}

void AddChannels(const Curves& curves, const std::set<Target>& moved, Buffer& buffer,
                 GltfAnimation& animation) {
  const std::vector<float> seconds = KeySeconds(curves.times);
  const std::vector<float> ends = {seconds.front(), seconds.back()};
  for (const auto& [target, values] : curves.values) {
    if (!moved.contains(target)) continue;
    const size_t key_size = values.size() / seconds.size();
    const bool is_still = seconds.size() > 2 && Repeats(values, {values.data(), key_size});
    const std::vector<float>& times = is_still ? ends : seconds;
    animation.channels.push_back(
        {.target = target,
         .times = buffer.AddFloats(times, 1, Usage::kKeyTimes),
         .values =
             buffer.AddFloats({values.data(), times.size() * key_size},
                              target.path == Path::kWeights ? 1 : key_size, Usage::kKeyValues),
         .steps = curves.steps});
  }
}

GltfAnimation Describe(const NamedClip& named) {
  const Animation& clip = *named.clip;
  GltfAnimation animation = {.name = named.name, .path = named.asset->path, .wrap = clip.wrap()};
  const std::vector<std::string>& event_names = Listed(named.asset->notes.exports, "events");
  for (int i = 0; i < clip.event_count(); ++i) {
    const ClipEvent event = clip.event(i);
    animation.events.push_back({NameFor(event.name, event_names), TicksToSeconds(event.time),
                                TicksToSeconds(event.duration)});
  }
  return animation;
}

}  // namespace

Status AddClips(const Subject& subject, Nodes& nodes, Document& document) {
  Sampler sampler(subject, nodes, document);
  std::vector<SampledClip> clips(subject.clips.size());
  for (size_t i = 0; i < clips.size(); ++i) {
    SINEW_RETURN_IF_ERROR(sampler.Sample(subject.clips[i], clips[i]));
  }
  std::set<Target> moved = FindMoved(clips, document);
  // An animation needs a channel, which also gives it its length.
  moved.insert({0, Path::kTranslation});

  for (size_t i = 0; i < clips.size(); ++i) {
    GltfAnimation& animation = document.animations.emplace_back(Describe(subject.clips[i]));
    for (const Curves& curves : std::exchange(clips[i], {})) {
      AddChannels(curves, moved, document.buffer, animation);
    }
  }
  return {};
}

}  // namespace sinew::packer::exporting
