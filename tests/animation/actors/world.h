#ifndef SINEW_TESTS_ANIMATION_ACTORS_WORLD_H_
#define SINEW_TESTS_ANIMATION_ACTORS_WORLD_H_

#include <gtest/gtest.h>

#include <functional>
#include <list>
#include <string>
#include <vector>

#include "sinew/animation/actors/actor.h"
#include "sinew/animation/actors/blueprint.h"
#include "sinew/animation/assets/animation.h"
#include "sinew/base/memory/tracking_allocator.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/file_stream.h"
#include "sinew/tests/support/scratch_folder.h"
#include "sinew/tests/support/statuses.h"

namespace sinew::testing {

inline constexpr Ticks kSecond = kTicksPerSecond, kFrame = kSecond / 60;

// The made-up figure: hips 1 m up, with a leg below them. Above them is a spine, and from that an
// arm reaches half a metre along X to a hand.
enum Joint : uint8_t { kHips, kSpine, kArm, kHand, kLeg };

// One moment of a clip. Angles are in degrees.
struct Stance {
  double x = 0, z = 0, yaw = 0;  // Of the hips.
  double arm = 0, leg = 0;       // About Z.
};

inline AssetId Id(const std::string& path) { return HashName(path); }

// How far a joint is turned about Z, in degrees.
double AngleOf(Actor& actor, Joint joint);
Float3 PlaceOf(Actor& actor, int joint);
double YawOf(const Location& location);  // In degrees.
NameHash StateOf(Actor& actor, const std::string& machine);

// Packs a project with the real tool, and loads it as a game does.
class World : public ::testing::Test, protected ScratchFolder, private PartitionFiles {
 protected:
  World();

  // Writes NAME.bvh, with 32 frames a second. There is always "still", which rests for a second.
  void Clip(const std::string& name, double seconds, const std::function<Stance(double)>& at) const;
  void Hold(const std::string& name, const Stance& stance, double seconds = 1) const;
  // Copies a real file into the project. False if it is not there.
  bool Borrow(const std::string& file, const std::string& name) const;

  // `assets` and `more` are members of JSON objects: of "assets", and of the file's own. The first
  // call loads every partition, and later ones reload. A failure throws.
  void Pack(const std::string& assets, const std::string& more = R"("import": {"scale": 1})");
  // What the packer says against the assets, or nothing if it takes them.
  std::string ErrorOf(const std::string& assets);
  void Load(const std::string& partition);
  std::string BytesOf(const std::string& partition) const;

  Blueprint& Bind(const std::string& controller, BlueprintOptions options = {});
  // Its body is the made-up figure, unless the options give another.
  Actor Make(const std::string& controller, const BlueprintOptions& options = {},
             uint64_t seed = 0);

  // Updates the actor, and gives its events.
  std::vector<Event> Step(Actor& actor, Ticks step = kFrame, int count = 1);

  TrackingAllocator allocator_{DefaultAllocator()};
  TypeRegistry types_;
  Loader loader_{DefaultAllocator(), types_};
  std::vector<PoseStorage> scratch_ = std::vector<PoseStorage>(4096);
  std::string warnings_;  // Of the last Pack().

 private:
  Stream* Open(const PartitionInfo& info) override;

  Index index_{DefaultAllocator()};
  FileStream file_;
  std::list<Blueprint> blueprints_;
};

// Such as "step +swing -swing !swing", for an instant, a beginning, an end and an interruption. A
// slot's ends are "finished" and "stopped".
std::string Spell(const std::vector<Event>& events, const std::vector<std::string>& names);

}  // namespace sinew::testing

#endif  // SINEW_TESTS_ANIMATION_ACTORS_WORLD_H_
