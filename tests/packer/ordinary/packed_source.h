#ifndef SINEW_TESTS_PACKER_ORDINARY_PACKED_SOURCE_H_
#define SINEW_TESTS_PACKER_ORDINARY_PACKED_SOURCE_H_

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "sinew/animation/assets/mesh.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/base/math/matrix.h"
#include "sinew/partitions/loader.h"
#include "sinew/tests/packer/import/import_testing.h"

namespace sinew::packer::testing {

inline constexpr double kPrecision = 1e-4;  // The default, in metres.

// Expected places are worked out in doubles, without the library's maths.
struct Point {
  double x = 0, y = 0, z = 0;
};

Point operator+(Point a, Point b);
Point operator*(double factor, Point point);
// Counter-clockwise about the axis 'X', 'Y' or 'Z'.
Point Turned(Point point, char axis, double degrees);

::testing::AssertionResult IsAt(Float3 actual, Point expected, double tolerance = kPrecision);

// An import that has been compressed, linked and loaded, for the runtime's jobs to play.
class PackedSource {
 public:
  explicit PackedSource(const Outcome& outcome);

  const Skeleton& skeleton() const { return Find<Skeleton>("skeleton"); }
  double Duration(const std::string& clip = "clip") const;

  // Where a joint puts a point of its own space.
  Float3 Place(const std::string& joint, double seconds, Float3 local = {},
               const std::string& clip = "clip") const;

  MeshPart Part(const std::string& mesh) const { return Find<Mesh>("meshes/" + mesh).part(0); }
  // Where skinning puts the vertices of that part.
  std::vector<Float3> Skinned(const std::string& mesh, double seconds) const;

 private:
  template <typename Asset>
  const Asset& Find(const std::string& name) const {
    const Asset* const asset = loader_.Find<Asset>(HashName("a/" + name));
    if (asset == nullptr) Throw("there is no asset " + name);
    return *asset;
  }
  [[noreturn]] static void Throw(const std::string& message);
  std::vector<Matrix> Model(const std::string& clip, double seconds) const;

  std::vector<uint8_t> partition_;  // The loader uses it in place.
  TypeRegistry types_;
  Loader loader_;
};

// A glTF file's channel and its sampler.
struct Keys {
  int node;
  std::string path;
  Floats times;
  Floats values;
  std::string interpolation = "LINEAR";
};

// Adds the keys to the file, and gives the animation's JSON. `name` is as JSON writes it.
std::string AddClip(Gltf& gltf, const std::vector<Keys>& tracks, const std::string& name = "clip");

// One quaternion after another, each a turn about Z.
Floats TurnsAboutZ(const std::vector<double>& degrees);

// A shoulder at the origin, an elbow 1 m along X, and a hand 1 m further.
inline constexpr char kArmNodes[] = R"({"name":"shoulder","children":[1]},
    {"name":"elbow","translation":[1,0,0],"children":[2]},{"name":"hand","translation":[1,0,0]})";

}  // namespace sinew::packer::testing

#endif  // SINEW_TESTS_PACKER_ORDINARY_PACKED_SOURCE_H_
