#include "sinew/tests/support/large_inputs.h"

#include <cmath>

#include "sinew/tests/support/little_endian.h"

namespace sinew::testing {
namespace {

using std::to_string;

std::string Node(const LargeRig& rig, int index) {
  std::string children;
  if (rig.is_chain && index + 1 < rig.joints) children = to_string(index + 1);
  if (!rig.is_chain && index == 0) children = Listed(rig.joints - 1, "@");
  return R"({"translation": [0, 0.01, 0], "children": [)" + children +
         (rig.has_meshes ? R"(], "mesh": 0})" : "]}");
}

}  // namespace

std::string Listed(int count, const std::function<std::string(int)>& item) {
  std::string list;
  for (int i = 0; i < count; ++i) list.append(i > 0 ? "," : "").append(item(i));
  return list;
}

std::string Listed(int count, const std::string& text) {
  return Listed(count, [&](int i) {
    std::string item;
    for (const char c : text)
      item += c == '#' ? to_string(i) : c == '@' ? to_string(i + 1) : std::string(1, c);
    return item;
  });
}

FilesByName RigFiles(const LargeRig& rig) {
  std::string buffer;
  for (int key = 0; key < rig.keys; ++key)
    buffer += LittleEndianFloat(static_cast<float>(key) * rig.seconds_apart);
  for (int key = 0; key < rig.keys; ++key) {
    const float angle = rig.swing / 2 * std::sin(rig.phase_per_key * static_cast<float>(key));
    for (const float part : {0.0f, 0.0f, std::sin(angle), std::cos(angle)})
      buffer += LittleEndianFloat(part);
  }
  const std::string size = to_string(buffer.size());
  const std::string keys =
      R"({"bufferView": 0, "componentType": 5126, "count": )" + to_string(rig.keys);
  const std::string clip =
      R"({"samplers": [{"input": 0, "output": 1}], "channels": [)" +
      Listed(rig.moving, R"({"sampler": 0, "target": {"node": #, "path": "rotation"}})") + "]}";
  const std::string json =
      R"({"asset": {}, "buffers": [{"uri": "rig.bin", "byteLength": )" + size +
      R"(}], "bufferViews": [{"buffer": 0, "byteLength": )" + size + R"(}], "accessors": [)" +
      keys + R"(, "type": "SCALAR"},)" + keys + R"(, "type": "VEC4", "byteOffset": )" +
      to_string(4 * rig.keys) +
      R"(}, {"componentType": 5126, "count": 3, "type": "VEC3"}],)"
      R"("meshes": [{"primitives": [{"attributes": {"POSITION": 2}}]}], "nodes": [)" +
      Listed(rig.joints, [&](int i) { return Node(rig, i); }) + R"(], "skins": [{"joints": [)" +
      Listed(rig.has_meshes ? 1 : rig.joints, "#") + R"(]}], "animations": [)" +
      Listed(rig.clips, clip) + "]}";
  return {{"rig.gltf", json}, {"rig.bin", buffer}};
}

FilesByName ProjectFiles(const std::string& members, const std::string& frame_time) {
  constexpr int kJoints = 20;
  std::string bvh = "HIERARCHY\nROOT hips { OFFSET 0 1 0 CHANNELS 1 Zrotation\n";
  for (int i = 1; i < kJoints; ++i)
    bvh.append("JOINT j").append(to_string(i)).append(" { OFFSET 0 1 0\n");
  bvh.append(kJoints, '}')
      .append("\nMOTION\nFrames: 2\nFrame Time: ")
      .append(frame_time)
      .append("\n0\n10\n");
  return {{"a.bvh", bvh}, {"sinew.json", "{" + members + "}"}};
}

std::string RingMachine(int states, bool from_any_state) {
  const auto transition = [&](int i) {
    return R"({"from": ")" + (from_any_state ? "*" : "s" + to_string(i)) + R"(", "to": "s)" +
           to_string((i + 1) % states) + R"(", "trigger": "go"})";
  };
  return R"("m": {"type": "state_machine", "states": {)" + Listed(states, R"("s#": "a/clip")") +
         R"(}, "transitions": [)" + Listed(states, transition) + "]}";
}

}  // namespace sinew::testing
