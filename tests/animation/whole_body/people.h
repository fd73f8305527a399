#ifndef SINEW_TESTS_ANIMATION_WHOLE_BODY_PEOPLE_H_
#define SINEW_TESTS_ANIMATION_WHOLE_BODY_PEOPLE_H_

#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "sinew/animation/posed_skeleton.h"
#include "sinew/tests/animation/actors/world.h"

namespace sinew::testing {

// The same numbers with any standard library.
class Chance {
 public:
  explicit Chance(uint32_t seed) : bits_(seed) {}

  float Between(float low, float high) {
    return Lerp(low, high, static_cast<float>(bits_() >> 8) * 0x1p-24f);
  }
  Float3 Within(Float3 box) { return box * Float3{Between(-1, 1), Between(-1, 1), Between(-1, 1)}; }
  size_t Below(size_t count) { return bits_() % count; }

 private:
  std::mt19937 bits_;
};

// A pose and its matrices, to copy and compare.
class Figure {
 public:
  // At rest. The scale is that of the first joint.
  explicit Figure(const Skeleton& skeleton, Float3 scale = {1, 1, 1});

  PosedSkeleton body();
  const Skeleton& skeleton() const { return *skeleton_; }
  int Find(const std::string& name) const { return skeleton_->FindJoint(HashName(name)); }

  void Play(const Animation& clip, float share);
  Transform Local(int joint) const;
  void SetLocal(int joint, const Transform& local);

  const Matrix& matrix(int joint) const { return model_[joint]; }
  Float3 Place(int joint) const { return Translation(model_[joint]); }
  Float3 Place(const std::string& name) const { return Place(Find(name)); }

  bool HasThePoseOf(const Figure& other) const;
  // Whether the matrices are finite, and are what the pose gives.
  bool IsInStep() const;
  // The most that any joint is away from its place in the other.
  float DistanceTo(const Figure& other) const;

 private:
  void Update();

  const Skeleton* skeleton_;
  std::vector<PoseStorage> pose_;
  std::vector<Matrix> model_;
  std::vector<Float3> scales_;
};

// The most that the axes of two matrices differ in direction, which is about an angle in radians.
float TurnBetween(const Matrix& a, const Matrix& b);

// A humanoid's source, which is packed as "person".
struct Person {
  std::string name;
  std::vector<std::string> files;  // With none, it is made up.
  std::vector<std::string> clips;
  std::string hips, head;
  std::vector<std::string> ends;  // The left and right hands, and then the feet.
};

// The first is made up. It stands in a T with its limbs quite straight, and faces +Z. Its hips are
// 1 m up, its leg bones are 0.45 m long and its arm bones 0.3 m.
const std::vector<Person>& People();

class PeopleTest : public World {
 protected:
  // False if the files are not there.
  bool Bring(const Person& person);
  void PackMadeUp(const std::string& assets);
  // What the packer says against them.
  std::string Refusal(const std::string& assets);

  const Skeleton& skeleton() const { return *loader_.Find<Skeleton>(Id("person/skeleton")); }
  Figure AnyFrame(const Person& person, Chance& chance, Float3 scale = {1, 1, 1}) const;
  Actor MakeWith(const std::string& transformation, const std::string& clip = "");
  Float3 Where(Actor& actor, const std::string& joint) const {
    return PlaceOf(actor, skeleton().FindJoint(HashName(joint)));
  }
};

}  // namespace sinew::testing

#endif  // SINEW_TESTS_ANIMATION_WHOLE_BODY_PEOPLE_H_
