#include "sinew/packer/import/internal/workload.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/text.h"

namespace sinew::packer::internal {
namespace {

// The times at which any track has a key. Counting stops once they are more than `most`.
uint64_t CountKeyTimes(const RawAnimation& clip, uint64_t most) {
  std::vector<double> times, merged;
  for (const RawTrack& track : clip.tracks) {
    if (track.times.size() > most) return track.times.size();
    if (track.times == times) continue;
    merged.clear();
    std::ranges::set_union(times, track.times, std::back_inserter(merged));
    times.swap(merged);
    if (times.size() > most) break;
  }
  return times.size();
}

void CheckSamples(const RawSource& source, uint64_t bytes_read) {
  constexpr uint64_t kFramesToSetUp = 32;  // What even a clip of one frame costs.
  const uint64_t width = source.skeleton.joints.size() + source.skeleton.extra_channels.size();
  const uint64_t allowance = SampleAllowance(bytes_read);
  uint64_t frames_left = allowance / std::max<uint64_t>(width, 1);
  for (const RawAnimation& clip : source.animations) {
    const uint64_t frames = kFramesToSetUp + CountKeyTimes(clip, frames_left);
    if (frames > frames_left) {
      Refuse("clip " + Quoted(clip.name),
             "the frames of the clips up to here, times " + Grouped(width) +
                 " joints and values, are more than " + Grouped(allowance) +
                 " samples, which is the limit for a file of its size",
             "Export fewer nodes, give the tracks the same key times, or split the file.");
    }
    frames_left -= frames;
  }
}

void CheckStillDepth(const RawSource& source) {
  std::unordered_set<std::string_view> too_deep;
  std::vector<size_t> depths;
  depths.reserve(source.skeleton.joints.size());
  for (const RawJoint& joint : source.skeleton.joints) {
    const size_t above = joint.parent < 0 ? 0 : depths[static_cast<size_t>(joint.parent)];
    depths.push_back(joint.channel ? 0 : above + 1);
    if (depths.back() > kMaxStillDepth) too_deep.insert(joint.name);
  }
  for (const RawMesh& mesh : source.meshes) {
    if (mesh.joints.size() != 1 || !too_deep.contains(mesh.joints[0].name)) continue;
    Refuse(
        "mesh " + Quoted(mesh.name),
        "it hangs from a longer chain of still nodes than the limit of " + Grouped(kMaxStillDepth),
        "Flatten the hierarchy.");
  }
}

}  // namespace

void CheckWorkload(const RawSource& source, uint64_t bytes_read) {
  CheckSamples(source, bytes_read);
  CheckStillDepth(source);
}

}  // namespace sinew::packer::internal
