#ifndef SINEW_ANIMATION_CONTROLLERS_PLAYLIST_H_
#define SINEW_ANIMATION_CONTROLLERS_PLAYLIST_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/controllers/composite.h"
#include "sinew/animation/controllers/fader.h"

namespace sinew::internal {

// Plays its children in order or by chance. After its start come one Record and an Entry for each.
class Playlist : public Composite {
 public:
  struct Record {
    using Word = uint64_t;

    Ticks fade;  // It ends as the child before does.
    uint64_t loops;
    uint64_t is_random;
    uint64_t seed;
  };

  struct Entry {
    using Word = uint64_t;

    Ticks duration;  // 0 for one pass of the child.
    double chance;   // Above 0.
  };

  static constexpr char kTypeName[] = "sequence";

  Status Load(AssetReader& reader);

  void Reset(Use use) const;
  Motion Advance(Use use, const Step& step) const;
  Progress GetProgress(Use use) const;
  void Mix(Use use, Mixer& mixer) const { use.state<State>().fader.Mix(use, mixer); }
  bool IsSound(Use use) const;
  void Weigh(Use use) const { use.child(use.state<State>().fader.current()).Weigh(); }

 private:
  struct State {
    Fader fader;
    Ticks elapsed;
    uint64_t draws;  // It outlasts Reset(), so that coming back gives another choice.
  };

  // Never `last`, if there is another.
  size_t Draw(Use use, size_t last) const;
  Progress ProgressOf(Use use, size_t child) const;
  // How long before its end the next child starts.
  Ticks OverlapOf(const Progress& progress) const;

  const Record* record_ = nullptr;
  Span<const Entry> entries_;
};

// It differs only in how a project describes it.
struct RandomPlaylist : Playlist {
  static constexpr char kTypeName[] = "random";
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_PLAYLIST_H_
