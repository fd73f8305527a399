#include "sinew/examples/game/cast/move.h"

#include "sinew/examples/game/cast/spline.h"

namespace cast {
namespace {

// The hips lead and the head follows, by this many seconds.
constexpr float kHipsLead = 0.02f, kHeadLag = 0.04f;

Feet FeetAt(const Move& move, float time) {
  Feet feet = kStance;
  for (const Step& step : move.steps) {
    Foot& foot = feet.on(step.side);
    const float swung = (time - step.lifts) / (step.lands - step.lifts);
    foot.place = Lerp(foot.place, kStance.on(step.side).place + step.to, Ramp(swung, 0, 1));
    foot.place.y += step.height * Arch(swung);
  }
  for (const Tiptoe& toe : move.tiptoes) {
    feet.on(toe.side).pitch +=
        toe.pitch * (Ramp(time, toe.from, toe.peak) - Ramp(time, toe.peak, toe.to));
  }
  return feet;
}

}  // namespace

sinew::packer::RawAnimation Perform(const Move& move) {
  Spline<Pose> poses(Spline<Pose>::Ends::kAtRest);
  for (const Key& key : move.keys) poses.Add(key.time, key.pose);
  const float duration = move.keys.back().time;
  const int frames = static_cast<int>(2 * duration * kFramesPerSecond + 1) / 2;
  return Record(move.name, frames, [&](Take& take, float phase) {
    const float time = phase * duration;
    // The parts are together at both ends, where one clip meets the next.
    const float apart = Ramp(time, 0, 0.15f) * Ramp(time, duration, duration - 0.15f);
    Pose pose = poses.At(time);
    pose.pelvis = poses.At(time + kHipsLead * apart).pelvis;
    pose.head = poses.At(time - kHeadLag * apart).head;
    for (const float blink : move.blinks) {
      pose.face.blink =
          Lerp(pose.face.blink, 1,
               Ramp(time, blink, blink + 0.06f) - Ramp(time, blink + 0.09f, blink + 0.2f));
    }

    Feet feet = FeetAt(move, time);
    const auto [from, to, height] = move.flight;
    for (Float3* place : {&pose.hips, &feet.left.place, &feet.right.place}) {
      place->y += height * Arch((time - from) / (to - from));
    }
    KeyPose(take, pose, feet);
  });
}

}  // namespace cast
