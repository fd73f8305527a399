#include "sinew/animation/controllers/slot.h"

namespace sinew::internal {
namespace {

using State = Slot::State;

// A slot within a voice has no voice of its own.
bool IsPlaying(Use use) {
  return use.node->place != Node::kUnlisted && use.state<State>().playing != 0;
}

Use VoiceOf(Use use) { return {use.graph->voices[use.node->place].nodes, use.graph}; }

Motion AdvanceBase(Use use, const Step& step) {
  return use.node->child_count == 0 ? Motion() : use.child(0).Advance(step);
}

// The mean over the next `time`, which lies within the fade or after it.
float WeightOf(const State& state, Ticks time = 0) {
  if (state.elapsed == state.duration) return state.to;
  const double eased =
      MeanEase(Ratio(state.elapsed, state.duration), Ratio(state.elapsed + time, state.duration));
  return Clamp(Lerp(state.from, state.to, static_cast<float>(eased)), 0, 1);
}

void Fade(State& state, float to, Ticks duration) {
  state.from = WeightOf(state);
  state.to = to;
  state.elapsed = 0;
  state.duration = duration;
}

void FadeOut(Use use, Slot::Stage stage, Ticks duration) {
  State& state = use.state<State>();
  Fade(state, 0, duration);
  state.stage = stage;
  if (duration == 0) use.graph->Inertialize(0, 0);
}

void End(Use use, EventKind kind, Ticks time) {
  State& state = use.state<State>();
  use.graph->events.Deliver(
      {.name = use.node->id, .clip = state.playing, .time = time, .kind = kind});
  state = {};
}

// In the voice's own time. Endless for one that loops or is held.
Ticks TimeLeft(Use use) {
  const Use voice = VoiceOf(use);
  voice.Weigh();
  const Progress progress = voice.GetProgress();
  if (use.state<State>().holds != 0 || progress.loops || progress.duration == Progress::kEndless) {
    return Progress::kEndless;
  }
  return Min(Max<Ticks>(progress.duration - progress.time, 0), kLongestTime);
}

}  // namespace

Status Slot::Load(AssetReader& reader) {
  ReadStart(reader);
  record_ = &ReadRecord<Record>(reader);
  return Finish<Slot>(
      reader,
      children().size() <= 1 && masks().size() <= 1 && IsTime(record_->fade_in) &&
          IsTime(record_->fade_out) && record_->room >= 1 && record_->room <= kLargestRoom,
      {.state_size = sizeof(State), .room = static_cast<uint32_t>(record_->room), .cuts = true});
}

void Slot::Play(Use use, Ticks fade_in, Ticks fade_out, float speed, bool holds) const {
  State& state = use.state<State>();
  const float shown = WeightOf(state);
  if (shown > 0 || fade_in == 0) use.graph->Inertialize(0, fade_in, ScopeOf(*use.node));
  if (state.playing != 0) End(use, EventKind::kStopped, 0);

  const Voice& voice = use.graph->voices[use.node->place];
  state = {voice.id, voice.layout, Stage::kPlaying, fade_out, speed, holds, shown, 1, 0, fade_in};
  const uint32_t start = voice.nodes->state;
  __builtin_memset(use.graph->state + start, 0, needs().room * kStatePerNode);
  VoiceOf(use).Reset();
  state.fade_out = Min(fade_out, Scaled(TimeLeft(use), 0.5 / speed));
}

void Slot::Stop(Use use, Ticks fade) const {
  if (IsPlaying(use)) FadeOut(use, Stage::kStopping, fade);
}

void Slot::Drop(Use use) const {
  use.graph->Inertialize(0, use.state<State>().fade_out, ScopeOf(*use.node));
  End(use, EventKind::kStopped, 0);
}

void Slot::EndIfLeft(Use use) {
  if (IsPlaying(use) && use.state<State>().step_number != use.graph->step_number)
    End(use, EventKind::kStopped, 0);
}

bool Slot::Covers(Use voice) const {
  return masks().empty() && (is_additive() || !voice.node->asset->is_additive());
}

Motion Slot::AdvanceBoth(Use use, const Step& step, Ticks voice_length) const {
  State& state = use.state<State>();
  const Use voice = VoiceOf(use);
  const float weight = WeightOf(state, step.magnitude());
  state.elapsed = Min(state.elapsed + step.magnitude(), state.duration);

  const Motion base = AdvanceBase(use, step.Weighted(Covers(voice) ? 1 - weight : 1));
  const Motion own = voice.Advance(step.Lasting(voice_length).Weighted(Max(weight, 1e-12f)));
  if (record_->moves == 0) return base;
  return base + (voice.node->asset->is_additive() ? own : own - base) * weight;
}

// The step is cut where a fade starts or ends.
Motion Slot::Advance(Use use, const Step& step) const {
  if (!IsPlaying(use) || use.graph->is_seeking) return AdvanceBase(use, step);
  State& state = use.state<State>();
  state.step_number = use.graph->step_number;
  const Ticks total = step.magnitude();
  Motion motion;
  Ticks done = 0;
  do {
    const Ticks left = state.stage == Stage::kStopping ? Progress::kEndless : TimeLeft(use);
    const Ticks real_left = left == Progress::kEndless ? left : Scaled(left, 1.0 / state.speed);
    if (state.stage == Stage::kPlaying && real_left <= state.fade_out) {
      FadeOut(use, Stage::kEnding, real_left);
    }
    const bool is_playing = state.stage == Stage::kPlaying;
    const Ticks until_fade = is_playing ? real_left - state.fade_out : Progress::kEndless;
    const bool is_fading = !is_playing || state.elapsed < state.duration;
    // A state machine does not know its end until it is in its last state.
    const bool polls =
        left == Progress::kEndless && VoiceOf(use).node->child_count != 0 && use.graph->Spend();
    const Ticks span = Min(Min(Min(total - done, until_fade), polls ? kPollTime : total),
                           is_fading ? state.duration - state.elapsed : total);
    const bool ends = !is_playing && state.elapsed + span == state.duration;

    // Rounding must not keep the voice from its last events.
    Ticks voice_length = Min(Scaled(span, state.speed), kLongestTime);
    if (ends && left != Progress::kEndless) voice_length = Max<Ticks>(Max(voice_length, left), 1);
    const Step part = step.Part(done, done + span);
    motion = motion * AdvanceBoth(use, part, voice_length);
    done += span;

    if (span == until_fade) FadeOut(use, Stage::kEnding, state.fade_out);
    if (ends) {
      End(use, state.stage == Stage::kEnding ? EventKind::kFinished : EventKind::kStopped,
          part.end);
      return motion * AdvanceBase(use, step.Part(done, total));
    }
  } while (done < total);
  return motion;
}

void Slot::Weigh(Use use) const {
  if (use.node->child_count != 0) use.child(0).Weigh();
}

Progress Slot::GetProgress(Use use) const {
  return use.node->child_count == 0 ? Progress{0, Progress::kEndless} : use.child(0).GetProgress();
}

void Slot::Mix(Use use, Mixer& mixer) const {
  const float weight = IsPlaying(use) ? WeightOf(use.state<State>()) : 0;
  if (use.node->child_count != 0 && !(weight == 1 && Covers(VoiceOf(use)))) {
    mixer.Lay(use.child(0), 1, {});
  }
  if (weight > 0) mixer.Lay(VoiceOf(use), weight, MaskAt(masks().empty() ? kNone : 0));
}

bool Slot::IsSound(Use use) const {
  const State& state = use.state<State>();
  const float weights[] = {state.from, state.to};
  return state.stage <= Stage::kStopping && IsTime(state.fade_out) && IsTime(state.duration) &&
         state.elapsed >= 0 && state.elapsed <= state.duration && AreWeights(weights) &&
         (state.playing == 0 || IsSpeed(state.speed));
}

}  // namespace sinew::internal
