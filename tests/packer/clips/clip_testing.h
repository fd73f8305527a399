#ifndef SINEW_TESTS_PACKER_CLIPS_CLIP_TESTING_H_
#define SINEW_TESTS_PACKER_CLIPS_CLIP_TESTING_H_

#include <gtest/gtest.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/packer/raw/raw_source.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/tests/support/exact_source.h"

namespace sinew::testing {

using exact::Affine;
using exact::Vector;
using packer::RawSource;
using Model = std::vector<Affine>;  // As exact::Source::At() gives it.

inline constexpr double kPrecision = 1e-4;  // The default, in metres.
inline constexpr double kPi = 3.14159265358979323846;

// 30 keys a second, from time 0.
packer::RawTrack Baked(const std::string& channel, packer::Property property, double seconds,
                       const std::function<Vector(double)>& value_at);

// A body under a scaled and turned root, whose two arms rest alike but have different axes. In its
// clip "take", of 2 s, the hips start at (1, 1, 3) and go round a circle of 2 m to their left, at
// 0.8 radians a second. The arms have cubic, sparse and stepped keys, and "blink.l" rises to 1.
RawSource Dancer();

// Where an actor stands.
struct Stand {
  double x = 0, y = 0, z = 0, yaw = 0;

  Stand Then(const Stand& motion) const;
  Affine matrix() const;
};
double Gap(const Stand& a, const Stand& b);  // For a point 1 m from the actor, at most.

// What PlayJob gives for one step.
Stand MotionOf(const Animation& clip, Ticks from, Ticks step);
inline Stand MotionOf(const Animation& clip) { return MotionOf(clip, 0, clip.duration()); }

// The turn about +Y that is in the rotation from one to the other.
double Twist(const Affine& from, const Affine& to);
// The farthest that a joint, or a point 3 cm along one of its axes, is from its like.
double Gap(const Affine& a, const Affine& b);

// A source "x", compiled with these `assets` of a sinew.json, and loaded.
class Packed {
 public:
  Packed(RawSource source, const std::string& assets);

  template <typename T>
  const T& Get(const std::string& path) const {
    return *static_cast<const T*>(Found(loader_.Find<T>(HashName(path)), path));
  }
  const Animation& Clip(const std::string& path) const { return Get<Animation>(path); }
  const Skeleton& skeleton() const { return Get<Skeleton>("x/skeleton"); }
  const RawSource& raw() const { return raw_; }
  exact::Source Take(const std::string& name = "take") const;

  Model Sample(const std::string& path, double seconds) const;
  // The additive clip on top of the other's pose, or with no `base` on the rest pose.
  Model Add(const std::string& path, double seconds, const std::string& base,
            double base_seconds) const;
  // Over the joints.
  double Gap(const Model& a, const Model& b) const;

  // Checks, at each frame, that a clip whose root motion came out of `joint` on "xz" and yaw puts
  // every joint where the take does from `from` on, and that its poses hold none of that motion.
  void ExpectMovesAsItsTake(const std::string& path, const std::string& take,
                            const std::string& joint, double from, double frame) const;

 private:
  static const void* Found(const void* asset, const std::string& path);
  Model ModelOf(ConstPose pose) const;

  RawSource raw_;
  std::vector<uint8_t> bytes_;
  TypeRegistry types_;
  Loader loader_{DefaultAllocator(), types_};
};

// Checks that random intervals, over laps and both ways, move as far in pieces as in one step.
void ExpectSplitsAddUp(const Animation& clip);

// Whether these `assets`, which start on line 1, are refused with this in the messages.
::testing::AssertionResult Refuses(const RawSource& source, const std::string& assets,
                                   const std::string& message);

}  // namespace sinew::testing

#endif  // SINEW_TESTS_PACKER_CLIPS_CLIP_TESTING_H_
