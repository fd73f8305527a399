// Stands for a game that loads packed files from anywhere, and plays whatever it finds in them.

#ifndef SINEW_TESTS_FUZZ_GAME_H_
#define SINEW_TESTS_FUZZ_GAME_H_

#include <string>
#include <string_view>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/actors/blueprint.h"
#include "sinew/animation/actors/stage.h"
#include "sinew/animation/assets/animation.h"
#include "sinew/base/memory/allocator.h"
#include "sinew/partitions/loader.h"
#include "sinew/tests/fuzz/target.h"

namespace sinew::fuzz {

// Gives a partition, an index or a names file its right size and checksum, whatever was done to it.
std::string Resealed(std::string_view file);

// Has a budget, as a game does, and must get everything back.
class BudgetAllocator final : public Allocator {
 public:
  ~BudgetAllocator() { Require(used_ == 0, "nothing leaks"); }

  void* Allocate(size_t size, size_t alignment) override;
  void Free(void* block, size_t size, size_t alignment) override;

 private:
  size_t used_ = 0;
};

const TypeRegistry& AllTypes();

class Game {
 public:
  Allocator& allocator() { return allocator_; }
  Loader& loader() { return loader_; }

  // In place, from memory of just that size.
  bool Load(std::string_view partition);
  std::vector<AssetId> LoadedAssets() const;

  // Uses an asset in the ways that its type allows. Any call may be refused.
  void Play(AssetId id, Dice& dice);

  // A few frames of all that a game might do.
  void Direct(Actor& actor, const Blueprint& blueprint, const BlueprintOptions& options,
              Dice& dice);
  void Direct(Stage& stage, Dice& dice);

 private:
  void PlayJobs(const Animation* clip, const Skeleton* skeleton, const Character* character,
                Dice& dice);
  void PlayActor(BlueprintOptions options, Dice& dice);
  void Simulate(Actor& actor, Span<const AssetId> transformations, Span<PoseStorage> scratch,
                Dice& dice);

  BudgetAllocator allocator_;
  std::vector<std::vector<uint8_t>> files_;
  Loader loader_{allocator_, AllTypes()};
};

}  // namespace sinew::fuzz

#endif  // SINEW_TESTS_FUZZ_GAME_H_
