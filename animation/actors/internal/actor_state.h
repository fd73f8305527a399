// An actor's state: one flat block with no pointers and no padding, so that a snapshot is a copy.

#ifndef SINEW_ANIMATION_ACTORS_INTERNAL_ACTOR_STATE_H_
#define SINEW_ANIMATION_ACTORS_INTERNAL_ACTOR_STATE_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/actors/internal/pose_history.h"
#include "sinew/animation/controllers/event_log.h"
#include "sinew/animation/controllers/graph.h"
#include "sinew/animation/ground.h"
#include "sinew/animation/pose.h"
#include "sinew/animation/root_motion.h"
#include "sinew/base/containers/span.h"
#include "sinew/base/math/transform.h"

namespace sinew::internal {

struct ActorWarp {
  Ticks time_left;  // 0 without a warp.
  Location target;
  RootMotion remaining;  // What the controllers will give in that time.
};

struct ActorHeader {
  static constexpr uint32_t kLongestInterval = 1'000;

  uint64_t layout;  // ActorLayout::hash.
  Ticks clock;
  uint64_t seed, steps;
  Location location;
  RootMotion motion;
  EventCounts events;
  uint8_t has_started;  // Until then, the controllers start from the parameters as they stand.
  uint8_t has_triggers;
  uint8_t has_scales;
  uint8_t stays;  // Update() does not move it.
  uint16_t level, interval;
  Cut cut;
  PoseHistory history;
  ActorWarp warp;
  AssetId clip_set;
  uint64_t attachment_count;
};

// The transformations' states follow it, and then their queries.
struct LastCorrection {
  Ticks clock;
  Location location;
  uint64_t has_happened;
};

struct Attachment {
  AssetId mesh;
  NameHash joint;  // 0 if it is skinned.
  Transform offset;
  uint64_t is_hidden;
};

// How much an actor holds of everything.
struct ActorLayout {
  bool operator==(const ActorLayout&) const = default;

  // Works out the offsets and `hash`, to which `names` adds. False if the state is too large.
  bool Finish(uint64_t names);
  uint32_t cut_share_count() const {
    return keeps_poses ? static_cast<uint32_t>(played_shape.channel_count()) : 0;
  }
  uint32_t open_capacity() const { return Max<uint32_t>(event_capacity, 8); }

  // Where each part of the state starts, after the header and the parameters. A step needs only
  // those before `hidden`.
  uint32_t graph = 0, cut_shares = 0, open_events = 0, events = 0;
  uint32_t hidden = 0, attachments = 0, scales = 0, corrections = 0, history = 0, size = 0;

  uint32_t event_capacity = 0, attachment_capacity = 0;
  uint32_t parameter_count = 0, joint_count = 0, mesh_count = 0, level_count = 0;
  uint32_t graph_size = 0, clip_count = 0, slot_count = 0, total_room = 0;
  uint32_t corrections_size = 0, query_count = 0;  // Both are 0 without transformations.
  bool keeps_poses = false, sweeps = false;
  PoseShape shape, played_shape;
  uint64_t graph_hash = 0;        // Equal if the controllers' states mean the same.
  uint64_t corrections_hash = 0;  // The same for the transformations'.
  uint64_t hash = 0;              // Equal if the whole state does.
};

// A view of a state.
class ActorState {
 public:
  ActorState(const ActorLayout& layout, uint8_t* bytes) : layout_(layout), bytes_(bytes) {}

  uint8_t* bytes() const { return bytes_; }
  ActorHeader& header() const { return *reinterpret_cast<ActorHeader*>(bytes_); }
  // The last stays 0. A slot's controller reads it for any name that the actor lacks.
  Span<Parameter> parameters() const {
    return At<Parameter>(sizeof(ActorHeader), layout_.parameter_count + 1);
  }
  uint8_t* graph() const { return bytes_ + layout_.graph; }
  Span<float> cut_shares() const {
    return At<float>(layout_.cut_shares, layout_.cut_share_count());
  }
  Span<OpenEvent> open_events() const {
    return At<OpenEvent>(layout_.open_events, layout_.open_capacity());
  }
  Span<Event> events() const { return At<Event>(layout_.events, layout_.event_capacity); }

  Span<uint8_t> hidden() const { return At<uint8_t>(layout_.hidden, layout_.mesh_count); }
  Span<Attachment> attachment_room() const {
    return At<Attachment>(layout_.attachments, layout_.attachment_capacity);
  }
  Span<Attachment> attachments() const {
    return attachment_room().first(static_cast<size_t>(header().attachment_count));
  }
  Span<Float3> scales() const { return At<Float3>(layout_.scales, layout_.joint_count); }
  bool has_corrections() const { return layout_.corrections_size != 0; }
  uint8_t* corrections() const { return bytes_ + layout_.corrections; }
  LastCorrection& last_correction() const {
    return *reinterpret_cast<LastCorrection*>(corrections());
  }
  Span<GroundQuery> ground_queries() const {
    return At<GroundQuery>(layout_.corrections + layout_.corrections_size, layout_.query_count);
  }
  // Only if the layout keeps poses.
  ShownPoses shown() const {
    return {header().history, header().cut, cut_shares(), layout_.played_shape,
            reinterpret_cast<float*>(bytes_ + layout_.history)};
  }

  // Whether all but the controllers' states, which may come from anywhere, is safe to play.
  bool IsSound() const;

 private:
  template <typename T>
  Span<T> At(size_t offset, size_t count) const {
    return {reinterpret_cast<T*>(bytes_ + offset), count};
  }

  const ActorLayout& layout_;
  uint8_t* bytes_;
};

// Finite, and with a rotation of about unit length.
bool IsSound(const Location& location);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_ACTORS_INTERNAL_ACTOR_STATE_H_
