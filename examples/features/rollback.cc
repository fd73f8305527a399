// Rollback netcode. A remote player's input arrives late, so the game guesses it. When a guess
// proves wrong, it restores the snapshot from before that frame and plays forward again.
//
// The actor plays "hero", a state machine in sinew.json. A snapshot holds all of its state, even
// halfway through a transition.

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

constexpr int kFrames = 180;
constexpr int kLag = 8;  // In frames.

// What the remote player does: stands, walks, runs and stops.
float SpeedAt(int frame) { return frame < 30 ? 0 : frame < 45 ? 1.2f : frame < 165 ? 3.5f : 0; }

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind({.body = HashName("figure/character"), .controller = HashName("hero")}));
  std::vector<PoseStorage> scratch(blueprint.scratch_size());
  const auto step = [&](Actor& actor, float speed) {
    Check(actor.SetParameter(HashName("speed"), speed));
    Check(actor.Update(kFrame, scratch));
  };

  Actor theirs, ours;  // The same character, on their machine and on ours.
  Check(theirs.Create(blueprint, DefaultAllocator()));
  Check(ours.Create(blueprint, DefaultAllocator()));
  std::vector snapshots(kLag, std::vector<uint8_t>(ours.snapshot_size()));
  float guess = 0;  // That they still do what we last heard.
  const auto save_and_step = [&](int frame) {
    Check(ours.Save(snapshots[frame % kLag]));
    step(ours, guess);
  };

  for (int frame = 0; frame < kFrames; ++frame) {
    const int heard = frame - kLag;
    if (heard >= 0 && SpeedAt(heard) != guess) {
      const double drift = theirs.location().z - ours.location().z;
      guess = SpeedAt(heard);
      Check(ours.Restore(snapshots[heard % kLag]));
      for (int again = heard; again < frame; ++again) save_and_step(again);
      std::printf("frame %3d: rolled back to %3d, and made up %+.3f m\n", frame, heard, drift);
      Check(drift != 0, "the wrong guess had put the actor in the wrong place");
      Check(ours.location().z == theirs.location().z, "the replay puts it exactly right");
    }
    save_and_step(frame);
    step(theirs, SpeedAt(frame));
  }

  const Span<const Matrix> a = ours.model(), b = theirs.model();
  Check(std::memcmp(a.data(), b.data(), a.size_bytes()) == 0, "the poses have the same bits");
  std::printf("both machines end on the same bits; a snapshot is %zu bytes\n",
              ours.snapshot_size());
}
