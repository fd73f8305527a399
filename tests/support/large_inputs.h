// Sources and projects of any size, for the tests and the benchmark of the packer's limits.

#ifndef SINEW_TESTS_SUPPORT_LARGE_INPUTS_H_
#define SINEW_TESTS_SUPPORT_LARGE_INPUTS_H_

#include <functional>
#include <map>
#include <string>

namespace sinew::testing {

using FilesByName = std::map<std::string, std::string>;

// The texts for 0 to `count` - 1, with commas between.
std::string Listed(int count, const std::function<std::string(int)>& item);
// In `text`, `#` stands for the item's number, and `@` for the next one's.
std::string Listed(int count, const std::string& text);

struct LargeRig {
  int joints = 1;
  bool is_chain = false;  // Or else all hang from the first.
  int moving = 1;         // These share one curve.
  int keys = 2;
  float seconds_apart = 1 / 30.0f;
  float swing = 0.8f;          // Of each moving joint, either way, in radians.
  float phase_per_key = 0.1f;  // Of the swing, in radians.
  int clips = 1;
  bool has_meshes = false;  // Then each node has the same triangle.
};

// "rig.gltf" and its buffer.
FilesByName RigFiles(const LargeRig& rig);

// "sinew.json" with these members, and a source that gives "a/clip", of 20 joints and two frames.
FilesByName ProjectFiles(const std::string& members, const std::string& frame_time = "0.03");

// A definition of a machine "m" with a ring of states, and one transition into each.
std::string RingMachine(int states, bool from_any_state);

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_LARGE_INPUTS_H_
