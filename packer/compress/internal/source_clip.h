#ifndef SINEW_PACKER_COMPRESS_INTERNAL_SOURCE_CLIP_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_SOURCE_CLIP_H_

#include <cstddef>
#include <vector>

#include "sinew/base/ticks.h"
#include "sinew/packer/compress/internal/rig.h"
#include "sinew/packer/compress/internal/source_track.h"
#include "sinew/packer/raw/raw_animation.h"

namespace sinew::packer::internal {

// A valid raw clip as a function of time: the truth that the packed clip is held against.
class SourceClip {
 public:
  struct Track {
    size_t target;  // A joint, or for a value its index among the values.
    size_t clock;
    SourceTrack curve;
  };

  SourceClip(const RawAnimation& animation, const Rig& rig);

  void Evaluate(Ticks time, LocalPose& pose) const;

  const std::vector<Track>& tracks() const { return tracks_; }
  const std::vector<Ticks>& KeysOf(const Track& track) const { return clocks_[track.clock].keys; }
  // Time 0 and every track's keys, in order.
  const std::vector<Ticks>& keys() const { return keys_; }
  // Time 0 and the times at which an axis may be at its longest.
  const std::vector<Ticks>& scale_keys() const { return scale_keys_; }
  bool has_cubic_curves() const { return has_cubic_curves_; }

  // Whether the pose at this key is not the one that the time before it leads to.
  bool JumpsAt(Ticks key) const;

 private:
  // Tracks with the same key times share one search.
  struct Clock {
    std::vector<Ticks> keys;
    std::vector<size_t> changing_tracks;
  };

  void NoteChanges(const SourceTrack& curve, const std::vector<Ticks>& keys);

  std::vector<Track> tracks_;
  std::vector<Clock> clocks_;
  LocalPose unchanging_;
  std::vector<Ticks> keys_ = {0};
  std::vector<Ticks> scale_keys_ = {0};
  std::vector<Ticks> jumps_;
  bool has_cubic_curves_ = false;
  bool stretches_ = false;  // Some scale differs between axes.
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_SOURCE_CLIP_H_
