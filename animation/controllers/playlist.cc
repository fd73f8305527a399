#include "sinew/animation/controllers/playlist.h"

namespace sinew::internal {

Status Playlist::Load(AssetReader& reader) {
  ReadStart(reader);
  record_ = &ReadRecord<Record>(reader);
  entries_ = reader.Array<Entry>(children().size());
  bool is_sound = !entries_.empty() && IsTime(record_->fade);
  for (const Entry& entry : entries_) {
    is_sound &= IsTime(entry.duration) && entry.chance > 0 && entry.chance <= kLargestNumber;
  }
  return Finish<Playlist>(reader, is_sound, {.state_size = sizeof(State), .cuts = true});
}

size_t Playlist::Draw(Use use, size_t last) const {
  double total = 0;
  for (size_t i = 0; i < entries_.size(); ++i) total += i == last ? 0 : entries_[i].chance;
  const uint64_t bits = Mixed(Mixed(Mixed(use.graph->seed, use.node->state), record_->seed),
                              use.state<State>().draws);
  double left = total * static_cast<double>(static_cast<int64_t>(bits >> 11)) * 0x1p-53;
  size_t choice = 0;
  for (size_t i = 0; i < entries_.size() && left >= 0; ++i) {
    if (i == last) continue;
    choice = i;
    left -= entries_[i].chance;
  }
  return choice;
}

void Playlist::Reset(Use use) const {
  Composite::Reset(use);
  State& state = use.state<State>();
  if (Exchange(state.elapsed, 0) > 0) ++state.draws;
  state.fader.Start(record_->is_random != 0 ? Draw(use, entries_.size()) : 0);
}

Progress Playlist::ProgressOf(Use use, size_t child) const {
  const Ticks duration = entries_[child].duration;
  if (duration == 0) return use.child(child).GetProgress();
  return {use.state<State>().fader.time_in_current(), duration};
}

// An only child can't overlap itself, so it plays to its end and is inertialized.
Ticks Playlist::OverlapOf(const Progress& progress) const {
  return entries_.size() == 1 ? 0 : Min(record_->fade, progress.duration / 2);
}

Motion Playlist::Advance(Use use, const Step& step) const {
  constexpr Ticks kShortest = kTicksPerSecond / 1000;  // So that poses of no length pass too.
  State& state = use.state<State>();
  Fader& fader = state.fader;
  state.elapsed = Limited(state.elapsed + step.magnitude());
  Motion motion;
  Ticks done = 0;
  while (record_->loops != 0 ||
         (record_->is_random == 0 && fader.current() + 1 < entries_.size())) {
    Weigh(use);
    const Progress progress = ProgressOf(use, fader.current());
    const Ticks overlap = OverlapOf(progress);
    const Ticks wait = Max<Ticks>(
        Max(progress.duration - progress.time - overlap, kShortest - fader.time_in_current()), 0);
    const bool polls = progress.duration == Progress::kEndless;
    const Ticks span = polls ? kPollTime : wait;
    if (span > step.length - done || !use.graph->Spend()) break;

    motion = motion * fader.Advance(use, step.Part(done, done + span));
    done += span;
    if (polls) continue;
    ++state.draws;
    fader.Switch(use,
                 record_->is_random != 0 ? Draw(use, fader.current())
                                         : (fader.current() + 1) % entries_.size(),
                 entries_.size() == 1 ? record_->fade : overlap, Fader::Style::kCrossFade,
                 step.Part(done, step.length));
  }
  return motion * fader.Advance(use, step.Part(done, step.magnitude()));
}

Progress Playlist::GetProgress(Use use) const {
  const State& state = use.state<State>();
  const size_t current = state.fader.current();
  const bool loops = record_->loops != 0;
  const Progress now = ProgressOf(use, current);
  if (record_->is_random != 0) return {now.time, now.duration, loops};

  Ticks duration = loops ? 0 : Limited(state.elapsed - now.time);
  for (size_t i = loops ? 0 : current; i < entries_.size(); ++i) {
    // Asking a child twice would double the work at each level of nesting.
    const Progress own = i == current ? now : ProgressOf(use, i);
    if (own.duration == Progress::kEndless) return {state.elapsed, own.duration, loops};
    duration =
        Limited(duration + own.duration - (loops || i + 1 < entries_.size() ? OverlapOf(own) : 0));
  }
  return {state.elapsed, Max<Ticks>(duration, 0), loops};
}

bool Playlist::IsSound(Use use) const {
  const State& state = use.state<State>();
  return state.fader.IsSound(use) && state.elapsed >= 0 && state.elapsed <= kFarthestTime;
}

}  // namespace sinew::internal
