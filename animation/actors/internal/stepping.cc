#include "sinew/animation/actors/internal/stepping.h"

#include "sinew/animation/controllers/slot.h"
#include "sinew/animation/jobs/local_to_model_job.h"
#include "sinew/animation/jobs/warp_job.h"

namespace sinew::internal {
namespace {

// A trigger that a transition has used is spent. The others grow older.
bool AgeTriggers(Span<Parameter> parameters, Ticks step) {
  bool any_waits = false;
  for (Parameter& parameter : parameters) {
    const Ticks age = parameter.trigger_age + Max<Ticks>(step, 1);
    const bool waits = parameter.trigger == Parameter::kPending && age <= kLongestTime;
    parameter.trigger = waits ? Parameter::kPending : Parameter::kIdle;
    parameter.trigger_age = waits ? age : 0;
    any_waits |= waits;
  }
  return any_waits;
}

void Bend(ActorHeader& header, Ticks step) {
  ActorWarp& warp = header.warp;
  const RootMotion natural = header.motion;
  const bool is_last = step >= warp.time_left;
  const WarpJob job = {
      .step = natural,
      .remaining = warp.remaining,
      .target = MotionBetween(header.location, warp.target),
      .time_share = is_last ? 1 : Min(static_cast<float>(Ratio(step, warp.time_left)), 0.999999f),
      .output = &header.motion};
  warp.time_left -= step;
  warp.remaining = Narrow(After(Widen(natural), Widen(warp.remaining)));
  if (!job.Run().ok() || is_last) warp = {};
}

ActorState Rehearsal(const ActorBlock& block, const uint8_t* bytes, Span<PoseStorage> scratch) {
  auto* copy = reinterpret_cast<uint8_t*>(scratch.data() + block.binding->poses_size());
  __builtin_memcpy(copy, bytes, block.layout.hidden);
  return {block.layout, copy};
}

// Follows the root motion, and spreads evenly over the step whatever else the game did.
Location Between(const Location& start, const RootMotion& so_far, const ActorHeader& now,
                 double share) {
  const Location natural_end = Moved(start, now.motion);
  Location at = Moved(start, so_far);
  at.x += (now.location.x - natural_end.x) * share;
  at.y += (now.location.y - natural_end.y) * share;
  at.z += (now.location.z - natural_end.z) * share;
  const Quaternion turn = now.location.rotation * Conjugate(natural_end.rotation);
  at.rotation = Nlerp({}, turn, static_cast<float>(share)) * at.rotation;
  return at;
}

}  // namespace

void TakeStep(const ActorBlock& block, const ActorState& state, Ticks step) {
  ActorHeader& header = state.header();
  Graph graph = block.GraphOf(state, /*is_in_step=*/true);
  graph.budget = BudgetFor(step);
  graph.events.BeginStep();
  Motion motion;
  if (const Span<const Node> nodes = block.binding->nodes(); !nodes.empty()) {
    const Use root = {nodes.data(), &graph};
    if (Exchange(header.has_started, 1) == 0) root.Reset();
    motion = root.Advance({step, 0, step, 1});
  }
  for (const Node* slot : block.binding->slots()) Slot::EndIfLeft({slot, &graph});
  graph.events.EndStep(step);
  if (graph.budget <= 0) graph.events.NoteLoss();

  header.motion = Narrow(motion);
  if (const Retargeter* retargeter = block.binding->retargeter()) {
    header.motion.translation *= retargeter->scale();
  }
  if (header.warp.time_left != 0) Bend(header, step);
  if (header.has_triggers != 0) header.has_triggers = AgeTriggers(state.parameters(), step);
  header.clock = Limited(header.clock + step);
  ++header.steps;
}

void StandStill(const ActorState& state) {
  EventLog events(state.header().events, state.events(), state.open_events());
  events.BeginStep();
  events.EndStep(0);
  state.header().motion = {};
}

RootMotion PredictMotion(const ActorBlock& block, Ticks time, Span<PoseStorage> scratch) {
  const ActorState state = Rehearsal(block, block.bytes, scratch);
  state.header().warp = {};
  TakeStep(block, state, time);
  return state.header().motion;
}

Matrix SweepJoint(const ActorBlock& block, int joint, Ticks time, Span<PoseStorage> scratch) {
  const ActorState state = Rehearsal(block, block.bytes_before, scratch);
  const ActorHeader& then = state.header();
  const ActorHeader& now = block.header();
  const Ticks step = now.clock - then.clock;
  TakeStep(block, state, time);

  const Binding& binding = *block.binding;
  Graph graph = block.GraphOf(state);
  const Pose pose = block.PlayedPoseIn(scratch);
  block.MakePose(graph, pose, scratch);
  if (block.layout.keeps_poses) block.state().shown().HideCut(then.clock, pose);

  const Matrix root = ToMatrix(block.has_jumped || time == step
                                   ? now.location
                                   : Between(then.location, then.motion, now, Ratio(time, step)));
  auto* model =
      reinterpret_cast<Matrix*>(scratch.data() + binding.poses_size() + binding.rehearsal_size());
  static_cast<void>(LocalToModelJob{.skeleton = &binding.skeleton(),
                                    .pose = block.OnBody(pose, scratch),
                                    .root = &root,
                                    .joint_scales = block.ScalesInUse(),
                                    .to = joint,
                                    .output = {model, block.layout.joint_count}}
                        .Run());
  return model[joint];
}

}  // namespace sinew::internal
