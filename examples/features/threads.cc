// Updates a crowd on several threads. Sinew starts none and takes no lock: it cuts the work into
// parts, and the game's scheduler runs them. The result is the same however they are shared out.

#include <atomic>
#include <cstdio>
#include <cstring>
#include <thread>
#include <vector>

#include "sinew/animation/actors/crowd_job.h"
#include "sinew/examples/features/example.h"

using namespace sinew;

constexpr int kActors = 1000, kParts = 16, kFrames = 60;

float SpeedOf(int actor) { return Lerp(1.2f, 3.5f, static_cast<float>(actor) / (kActors - 1)); }

std::vector<Actor> RunCrowd(const Blueprint& blueprint, int thread_count) {
  std::vector<Actor> actors(kActors);
  std::vector<Actor*> crowd;
  for (int i = 0; i < kActors; ++i) {
    Check(actors[i].Create(blueprint, DefaultAllocator()));
    Check(actors[i].SetParameter(HashName("speed"), SpeedOf(i)));
    crowd.push_back(&actors[i]);
  }

  // Assets and the blueprint are shared. Scratch memory is all that a thread needs of its own.
  std::vector scratches(thread_count, std::vector<PoseStorage>(blueprint.scratch_size()));
  for (int frame = 0; frame < kFrames; ++frame) {
    std::atomic<size_t> next_part = 0;
    const auto work = [&](Span<PoseStorage> scratch) {
      for (size_t part = next_part++; part < kParts; part = next_part++) {
        const CrowdJob update = {.actors = crowd,
                                 .step = kFrame,
                                 .part = part,
                                 .part_count = kParts,
                                 .scratch = scratch};
        Check(update.Run());
      }
    };
    std::vector<std::thread> threads(thread_count);  // A game would use its pool.
    for (int i = 0; i < thread_count; ++i) threads[i] = std::thread(work, Span(scratches[i]));
    for (std::thread& thread : threads) thread.join();
  }
  return actors;
}

int main(int argc, char** argv) {
  const Assets assets(argc, argv);
  Blueprint blueprint(DefaultAllocator(), assets.loader());
  Check(blueprint.Bind({.body = HashName("figure/character"), .controller = HashName("move")}));

  std::vector<Actor> alone = RunCrowd(blueprint, 1), shared = RunCrowd(blueprint, 4);
  for (int i = 0; i < kActors; ++i) {
    CheckNear(shared[i].location().z, SpeedOf(i), 1e-4, "a second's travel");
    const Span<const Matrix> a = alone[i].model(), b = shared[i].model();
    Check(std::memcmp(a.data(), b.data(), a.size_bytes()) == 0, "the poses have the same bits");
  }
  std::printf("in a second, %d actors went from %.2f m to %.2f m\n", kActors,
              shared.front().location().z, shared.back().location().z);
  std::printf("one thread and four gave the same bits\n");
}
