#include "sinew/animation/actors/internal/cues.h"

#include "sinew/animation/actors/internal/actor_block.h"
#include "sinew/animation/controllers/composite.h"
#include "sinew/base/math/trigonometry.h"

namespace sinew::internal {
namespace {

using Cue = Scene::Cue;
using Source = Scene::Source;

// A source's value. A pulse is news even if the step before had one too.
struct Reading {
  Float3 value;
  bool is_pulse = false;
};

constexpr Reading Number(float x, bool is_pulse = false) { return {{x, x, x}, is_pulse}; }

Float3 Apply(const Cue& cue, Float3 reading) {
  return Confined(ToFloat3(cue.offset) + ToFloat3(cue.scale) * Confined(reading));
}

Reading ReadInput(Span<const Input> inputs, NameHash control) {
  for (const Input& input : inputs) {
    if (input.control == control && sinew::IsFinite(input.value)) return Number(input.value);
  }
  return {};
}

// From 0 up to 1. Each draw of each strike has a number of its own.
float Draw(uint64_t seed, int64_t strike, uint64_t draw) {
  const uint64_t bits = Mixed(Mixed(seed, static_cast<uint64_t>(strike)), draw);
  return static_cast<float>(static_cast<int32_t>(bits >> 40)) * 0x1p-24f;
}

Reading ReadTimer(const Cue& cue, CueState& state, uint64_t seed, Ticks clock, Ticks step) {
  const int64_t strike = (clock + step) / cue.every;
  const bool strikes = strike > clock / cue.every && Draw(seed, strike, 0) < cue.chance;
  if (strikes) state.strike = strike;
  if (cue.source == Source::kTimer) return Number(strikes ? 1 : 0, strikes);
  return {{Draw(seed, state.strike, 1), Draw(seed, state.strike, 2), Draw(seed, state.strike, 3)},
          strikes};
}

Reading ReadPlace(Source source, const Location& own, const Location& other) {
  const double x = other.x - own.x, y = other.y - own.y, z = other.z - own.z;
  if (source == Source::kDistance) return Number(static_cast<float>(Distance(Motion{x, y, z, 0})));
  const Float3 direction = Normalize(Confined(ToFloat3({x, 0, z})));
  if (source == Source::kDirection) return {direction};
  const Float3 seen = Rotate(Conjugate(own.rotation), direction);
  return Number(seen == Float3() ? 0 : Atan2(seen.x, seen.z) * static_cast<float>(180 / kPi));
}

Reading ReadEvent(const Actor& other, NameHash name) {
  for (const Event& event : other.events()) {
    const bool is_an_end = event.kind == EventKind::kEnd || event.kind == EventKind::kInterrupted;
    if (event.name == name && !is_an_end) return Number(1, true);
  }
  const ActorBlock* block = ActorBlock::Of(other);
  if (block == nullptr) return {};
  return Number(block->GraphOf(block->state()).events.IsOpen(name) ? 1 : 0);
}

Float3 Approach(Float3 from, Float3 to, Ticks smoothing, Ticks step) {
  constexpr float kArrived = 1e-6f;
  if (smoothing == 0) return to;
  // A rational stand-in for exp(-x), so that the frame rate hardly matters.
  const double x = Ratio(step, smoothing);
  const Float3 left = (from - to) * static_cast<float>(1 / (1 + x * (1 + x * (0.5 + x / 6))));
  return Length(left) < kArrived ? to : to + left;
}

}  // namespace

bool IsSound(const CueState& state) { return Length(state.value) <= 4 * kLargestNumber; }

void Prompter::Start() const {
  for (const Cue& cue : cues) {
    if (cue.source != Source::kStart) continue;
    static_cast<void>(actor.SetParameter(cue.parameter, Apply(cue, {1, 1, 1})));
  }
}

void Prompter::Drive(Span<const Input> inputs, Ticks clock, Ticks step) const {
  const ActorBlock* block = ActorBlock::Of(actor);
  if (block == nullptr) return;
  const auto read = [&](const Cue& cue, size_t index) {
    const Actor& other = *actors[static_cast<size_t>(cue.other)];
    switch (cue.source) {
      case Source::kInput:
        return ReadInput(inputs, cue.name);
      case Source::kTimer:
      case Source::kRandom:
        return ReadTimer(cue, states[index], Mixed(block->header().seed, index), clock, step);
      case Source::kDistance:
      case Source::kBearing:
      case Source::kDirection:
        return ReadPlace(cue.source, actor.location(), other.location());
      case Source::kEvent:
        return ReadEvent(other, cue.name);
      default:
        return Number(1);
    }
  };

  Float3 sum;
  bool has_sum = false;
  for (size_t i = 0; i < cues.size(); ++i) {
    const Cue& cue = cues[i];
    CueState& state = states[i];
    if (cue.source != Source::kStart) {
      const Reading reading = read(cue, i);
      bool holds = true;
      for (const Condition& test : scene.ConditionsOf(cue)) {
        holds &= test.HoldsFor(actor.GetParameter(test.parameter));
      }
      state.value =
          Approach(state.value, holds ? Apply(cue, reading.value) : Float3(), cue.smoothing, step);
      const bool is_on = state.value.x > 0.5f, was_on = Exchange(state.was_on, is_on) != 0;
      if (cue.triggers == 0) {
        sum += state.value;
        has_sum = true;
      } else if (is_on && (!was_on || reading.is_pulse)) {
        static_cast<void>(actor.Trigger(cue.parameter));
      }
    }
    const bool is_last = i + 1 == cues.size() || cues[i + 1].parameter != cue.parameter;
    if (is_last && Exchange(has_sum, false)) {
      static_cast<void>(actor.SetParameter(cue.parameter, Exchange(sum, {})));
    }
  }
}

}  // namespace sinew::internal
