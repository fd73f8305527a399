// Writes small FBX files in every form, and poses what is imported from them.

#ifndef SINEW_TESTS_PACKER_IMPORT_FBX_FBX_TESTING_H_
#define SINEW_TESTS_PACKER_IMPORT_FBX_FBX_TESTING_H_

#include <gtest/gtest.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/packer/import/import.h"
#include "sinew/packer/support/double_math.h"
#include "sinew/tests/packer/import/import_testing.h"

namespace sinew::packer::testing {

using internal::Double3;
using Numbers = std::vector<double>;

inline constexpr double kTicksInSecond = 46'186'158'000;

inline Outcome ImportFbx(std::string_view bytes, const SideFiles& side_files = {}) {
  return TryImport("art/a.fbx", bytes, side_files);
}

struct BinaryForm {
  uint32_t version = 7400;
  bool big_endian = false;
  bool zlib = false;
};

// The binary file with the same records as a text that Fbx wrote.
std::string ToBinary(std::string_view text, BinaryForm form = {});

// The flags of a key.
inline constexpr int kStep = 0x2, kStepNext = 0x102, kLinear = 0x4, kAuto = 0x108, kTcb = 0x208,
                     kUser = 0x408, kBroken = 0xC08, kClamped = 0x1000, kTimeIndependent = 0x2000,
                     kNoOvershoot = 0x4000, kWeighted = 0x3000000;

struct Key {
  double seconds, value;
  int flags = kLinear;
  float data[2] = {};  // The slope out of this key and into the next; or tension and continuity.
  uint32_t third = 0;  // Two weights, or the bits of the bias.
};

// A line of Properties70, and an array.
std::string P(const std::string& name, const Numbers& values, const std::string& flags = "A");
std::string Array(const std::string& name, const Numbers& values);

// A file in metres, unless `settings` say otherwise. The methods that add an object give its id.
class Fbx {
 public:
  int Add(const std::string& kind, const std::string& name, const std::string& type,
          const std::string& properties = {}, const std::string& records = {});
  void Connect(int from, int to, const std::string& property = {});

  int Node(const std::string& name, int parent = 0, const std::string& properties = {},
           const std::string& type = "LimbNode");
  // Gives the geometry, which is connected to the node.
  int Mesh(int node, const Numbers& points, const Numbers& corners, const std::string& more = {});

  // Each starts a new one, which later keys go into. A take comes with its first layer.
  void Take(const std::string& name, double start, double stop);
  int Layer(const std::string& properties);
  // `component` is such as "X".
  void Animate(int object, const std::string& property, const std::string& component,
               const std::vector<Key>& keys, const std::string& more = {});

  std::string Text() const;
  // Also expects every binary form to give the same result as the text.
  Outcome Import(const SideFiles& side_files = {}) const;
  // Also expects no message.
  RawSource Source() const;

  std::string settings = P("UnitScaleFactor", {100});
  std::string definitions;
  std::string creator;  // The program that wrote it.

 private:
  std::string objects_, connections_;
  std::map<std::string, int> curve_nodes_;
  int last_id_ = 0, take_ = 0, layer_ = 0;
};

// A source at one time of a clip, or at rest.
class Posed {
 public:
  explicit Posed(const RawSource& source, double seconds = -1, size_t clip = 0);

  // A point of the joint's space, in model space.
  Double3 Point(const std::string& joint, Double3 local = {}) const;
  double Value(const std::string& channel) const { return values_.at(channel); }
  std::vector<Double3> Vertices() const;

 private:
  std::vector<RawMesh> meshes_;
  std::map<std::string, internal::DoubleMatrix> joints_;
  std::map<std::string, double> values_;
};

::testing::AssertionResult Near(Double3 actual, Double3 expected, double tolerance = 1e-5);
// With a space after each.
std::string JointNames(const RawSource& source);

}  // namespace sinew::packer::testing

#endif  // SINEW_TESTS_PACKER_IMPORT_FBX_FBX_TESTING_H_
