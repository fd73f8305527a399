// How controllers are played. Binding makes a Node of each use of a controller. A Use is that node
// in one actor, and passes each call to the controller's type through a Behavior.

#ifndef SINEW_ANIMATION_CONTROLLERS_GRAPH_H_
#define SINEW_ANIMATION_CONTROLLERS_GRAPH_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/controller.h"
#include "sinew/animation/controllers/cut.h"
#include "sinew/animation/controllers/event_log.h"
#include "sinew/animation/internal/motion.h"
#include "sinew/animation/internal/pace.h"
#include "sinew/animation/internal/tick_math.h"
#include "sinew/animation/wrap.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/quaternion.h"
#include "sinew/base/ticks.h"
#include "sinew/partitions/asset_id.h"

namespace sinew::internal {

struct Node {
  static constexpr uint16_t kUnlisted = 0xFFFF;

  const Behavior* behavior;
  const Controller* asset;
  const Node* children;
  const uint16_t* parameters;  // The actor's index for each of the asset's.
  const float* scope;          // The innermost mask that it plays through, or null.
  AssetId id;
  uint32_t state, state_end;  // Where its state lies, and those of its descendants after it.
  uint16_t child_count;
  uint16_t place;  // A clip's among Graph::clips, a slot's among Graph::voices, or kUnlisted.
  Wrap wrap;       // For a clip.
};

struct Parameter {
  static constexpr uint32_t kIdle = 0, kPending = 1, kUsed = 2;

  Float3 value;
  uint32_t trigger;  // One that is used lasts until the step ends, for other machines.
  Ticks trigger_age;
};

struct ClipChoice {
  const Animation* clip;
  AssetId id;
};

// What a slot plays, bound in the actor's own memory.
struct Voice {
  Node* nodes;
  uint16_t* parameters;
  uint32_t node_count;
  uint32_t slot_state;  // Where the slot's own lies.
  AssetId slot;
  AssetId id;  // 0 if the nodes hold nothing.
  uint64_t layout;
};

// All that the controllers of one actor see.
struct Graph {
  // Hides a cut that comes `time` into the step. With no duration it shows.
  void Inertialize(Ticks time, Ticks duration, const float* scope = nullptr) const {
    if (duration == 0) {
      cut.shows = 1;
    } else {
      cut.Add(clock + time, duration, scope, cut_shares);
    }
  }
  // Call it for each piece that a step is cut into. False when it may be cut no more.
  bool Spend() { return --budget > 0; }

  uint8_t* state;
  Parameter* parameters;
  Cut& cut;
  Span<float> cut_shares;
  EventLog events;
  const ClipChoice* clips;  // Null without a clip set.
  const Voice* voices;

  Ticks clock;           // At the step's start.
  uint64_t step_number;  // From 1.
  uint64_t seed;
  const Quaternion& rotation;  // The actor's, in the world.
  int budget;
  bool is_seeking = false;  // Time passes, but nothing is heard or seen of it.
};

// A stretch of time as one controller gets it.
struct Step {
  SINEW_ALWAYS_INLINE Ticks magnitude() const { return Magnitude(length); }

  // When in the actor's step this much of the magnitude has passed.
  SINEW_ALWAYS_INLINE Ticks TimeAt(Ticks done) const {
    if (end - begin == magnitude()) return begin + done;
    return done >= magnitude() ? end : begin + Scaled(end - begin, Ratio(done, magnitude()));
  }
  SINEW_ALWAYS_INLINE Step Part(Ticks from, Ticks to) const {
    return {length < 0 ? from - to : to - from, from == 0 ? begin : TimeAt(from), TimeAt(to),
            weight, is_muted};
  }
  SINEW_ALWAYS_INLINE Step Weighted(float share) const {
    return {length, begin, end, weight * share, is_muted};
  }
  SINEW_ALWAYS_INLINE Step Lasting(Ticks own_length) const {
    return {own_length, begin, end, weight, is_muted};
  }

  Ticks length;      // In the controller's own time. It may be negative.
  Ticks begin, end;  // The part of the actor's step that it takes.
  float weight;      // Its share of the pose. With 0 it has no events.
  bool is_muted = false;
};

// Where nothing tells when a thing will happen, a long step looks for it this often.
inline constexpr Ticks kPollTime = kTicksPerSecond / 30;

// What a blend needs to know to keep a child in step.
struct Gait {
  Ticks period = 0;            // With 0, it can't follow a phase.
  float speed = 0;             // Of its root motion. For a blend, the mean of its children's.
  uint16_t segment_count = 0;  // 0 without sync points.
  bool loops = false;
};

class Mixer;
struct Use;

struct Behavior {
  static const Behavior* Of(const Controller& controller) { return controller.behavior_; }

  void (*reset)(Use);
  Motion (*advance)(Use, const Step&);
  Progress (*progress)(Use);
  void (*mix)(Use, Mixer&);
  bool (*is_sound)(Use);

  void (*weigh)(Use);
  Gait (*gait)(Use);
  Motion (*velocity)(Use);
  double (*segment_length)(Use, int64_t segment, int count);
  Phase (*phase_at_start)(Use, int count);
  Travel (*follow)(Use, const Step&, const Stride&);
};

struct Use {
  template <typename T>
  T& state() const {
    return *reinterpret_cast<T*>(graph->state + node->state);
  }
  // The floats that follow a T in the state, one for each child.
  template <typename T>
  Span<float> weights() const {
    return {reinterpret_cast<float*>(&state<T>() + 1), node->child_count};
  }
  Use child(size_t index) const { return {node->children + index, graph}; }
  Parameter& parameter(uint64_t index) const { return graph->parameters[node->parameters[index]]; }

  // Starts it, and all below it, from the beginning.
  void Reset() const { node->behavior->reset(*this); }
  // Moves it on by its own clock. It reads parameters here and in Weigh(), and nowhere else.
  Motion Advance(const Step& step) const { return node->behavior->advance(*this, step); }
  Progress GetProgress() const { return node->behavior->progress(*this); }
  // Tells the mixer what its pose is made of. Not for a clip.
  void Mix(Mixer& mixer) const { node->behavior->mix(*this, mixer); }
  // Whether its own state, which may come from anywhere, is safe to play.
  bool IsSound() const { return node->behavior->is_sound(*this); }

  // Brings its weights up to date, so that its gait and progress are those of the coming step.
  void Weigh() const { node->behavior->weigh(*this); }
  Gait GetGait() const { return node->behavior->gait(*this); }
  // The mean root motion for each second, or zero if that is not known.
  Motion Velocity() const { return node->behavior->velocity(*this); }
  // These three are only for one whose gait has a period. Follow() takes the place of Advance().
  double SegmentLength(int64_t segment, int count) const {
    return node->behavior->segment_length(*this, segment, count);
  }
  Phase PhaseAtStart(int count) const { return node->behavior->phase_at_start(*this, count); }
  Travel Follow(const Step& step, const Stride& stride) const {
    return node->behavior->follow(*this, step, stride);
  }

  // Runs some work with Graph::is_seeking set.
  template <typename Work>
  void Silently(Work work) const {
    const bool was_seeking = Exchange(graph->is_seeking, true);
    work();
    graph->is_seeking = was_seeking;
  }
  // Moves it on with no events, and no root motion.
  void Skip(Ticks time) const {
    Silently([&] { Advance({time, 0, 0, 0}); });
  }

  const Node* node;
  Graph* graph;
};

// Builds a pose, or a user channel, out of a controller's children.
class Mixer {
 public:
  // Lays the child over what is there so far, which at first is the rest pose. An additive child is
  // added, unless the controller is additive too. `mask` is empty, or has a weight for each
  // channel.
  virtual void Lay(Use /*child*/, float /*share*/, Span<const float> /*mask*/) {}

  // For children that are averaged: lays each with its share of the weights so far.
  SINEW_ALWAYS_INLINE void Average(Use child, float weight) {
    if (weight <= 0) return;
    total_ += weight;
    Lay(child, weight / total_, {});
  }

 protected:
  ~Mixer() = default;

 private:
  float total_ = 0;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_GRAPH_H_
