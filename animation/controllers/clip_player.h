#ifndef SINEW_ANIMATION_CONTROLLERS_CLIP_PLAYER_H_
#define SINEW_ANIMATION_CONTROLLERS_CLIP_PLAYER_H_

#include <stdint.h>

#include "sinew/animation/controllers/graph.h"
#include "sinew/animation/playhead.h"

// A clip as a node of the graph.
namespace sinew::internal {

struct ClipState {
  Playhead playhead;
  uint64_t last_heard;  // Stands for the clip and the clock, to tell when it comes in afresh.
};

extern const Behavior kClipBehavior;

// The node's own, or what the actor's clip set puts in its place.
static inline ClipChoice ClipOf(Use use) {
  const Node& node = *use.node;
  if (use.graph->clips != nullptr && node.place != Node::kUnlisted) {
    return use.graph->clips[node.place];
  }
  return {static_cast<const Animation*>(node.asset), node.id};
}

Ticks SampleTimeOf(Use use);

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_CONTROLLERS_CLIP_PLAYER_H_
