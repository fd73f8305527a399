#include "sinew/tests/packer/cli/tool_testing.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numbers>
#include <optional>
#include <stdexcept>
#include <utility>

#include "sinew/tests/support/little_endian.h"

namespace sinew::testing {
namespace {

constexpr double kFrameTime = 1.0 / 32;
constexpr double kRadiansPerDegree = std::numbers::pi / 180;

// Whole degrees, which text holds exactly. They jitter, so that no codec can store them for free.
int ShoulderDegrees(int key) { return key + key * key % 7; }
int ElbowDegrees(int key) { return 80 - key + key * key % 11; }
double Weight(int key) { return 0.5 + 0.5 * std::sin(key * key); }

void Append(std::string& bytes, std::initializer_list<double> numbers) {
  for (const double number : numbers) bytes += LittleEndianFloat(number);
}

// From (x, y, 0) to where a sampled joint puts the point that is `out` along its X axis.
double Miss(const JsonValue& frame, size_t joint, double out, double x, double y) {
  const auto& m = At(frame, "model").children.at(joint).children;
  const auto along = [&](size_t axis) { return m.at(12 + axis).number + out * m.at(axis).number; };
  return std::hypot(along(0) - x, along(1) - y, along(2));
}

double Largest(const JsonValue& samples, auto error_at) {
  double largest = 0;
  for (int key = 0; key < kKeys; ++key) {
    largest = std::max(largest, error_at(key, At(samples, "frames").children.at(key)));
  }
  return largest;
}

}  // namespace

JsonValue Parsed(const std::string& text) {
  packer::Diagnostics diagnostics;
  std::optional<JsonValue> json = packer::ParseJson(text, diagnostics);
  if (!json) throw std::runtime_error("this is not one JSON document: " + text);
  return std::move(*json);
}

const JsonValue& At(const JsonValue& object, const std::string& key) {
  const auto member = std::ranges::find(object.children, key, &JsonValue::key);
  if (member == object.children.end()) throw std::runtime_error("there is no member " + key);
  return *member;
}

Words StringsOf(const JsonValue& array) {
  Words strings;
  for (const JsonValue& element : array.children) strings.push_back(element.string);
  return strings;
}

Words JsonBlocksOf(const std::string& page) {
  const std::string text = ReadWholeFile(page), opening = "```json\n";
  Words blocks;
  for (size_t start = text.find(opening); start != text.npos; start = text.find(opening, start)) {
    start += opening.size();
    blocks.push_back(text.substr(start, text.find("\n```", start) - start));
  }
  return blocks;
}

std::string ArmBvh() {
  std::string text = R"(HIERARCHY
ROOT shoulder {
  OFFSET 0 0 0
  CHANNELS 1 Zrotation
  JOINT elbow {
    OFFSET 30 0 0
    CHANNELS 1 Zrotation
    JOINT hand {
      OFFSET 25 0 0
      CHANNELS 0
    }
  }
}
MOTION
Frames: 65
Frame Time: 0.03125
)";
  for (int key = 0; key < kKeys; ++key) {
    text += std::to_string(ShoulderDegrees(key)) + " " + std::to_string(ElbowDegrees(key)) + "\n";
  }
  return text;
}

ProgramResult ToolTest::Sinew(const Words& arguments) const {
  return ScratchFolder::Run("packer/sinew", arguments);
}

JsonValue ToolTest::Json(Words arguments) const {
  arguments.emplace_back("--json");
  const ProgramResult result = Sinew(arguments);
  if (result.exit_code != 0) throw std::runtime_error("sinew failed: " + result.err);
  return Parsed(result.out);
}

::testing::AssertionResult ToolTest::Fails(int exit_code, const Words& arguments,
                                           const std::string& message) const {
  const ProgramResult result = Sinew(arguments);
  if (result.exit_code == exit_code && result.out.empty()) return Contains(result.err, message);
  return ::testing::AssertionFailure() << "exit code " << result.exit_code << ", after:\n"
                                       << result.out << result.err;
}

void ToolTest::WriteSword(const std::string& stem) const {
  std::string bytes;
  Append(bytes, {0, 0, 0, 2, 0, 0, 0, 0.1, 0});
  for (int key = 0; key < kKeys; ++key) {
    const double half = ShoulderDegrees(key) * kRadiansPerDegree / 2;
    Append(bytes, {key * kFrameTime, Weight(key), 0, 0, std::sin(half), std::cos(half)});
  }
  Write(stem + ".bin", bytes);

  const std::string keys = R"("samplers": [{"input": 1, "output": 2}, {"input": 1, "output": 3}],
      "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}},
                   {"sampler": 1, "target": {"node": 0, "path": "rotation"}}])";
  Write(stem + ".gltf", R"({"asset": {"version": "2.0"},
      "buffers": [{"byteLength": 1596, "uri": ")" +
                            stem.substr(stem.rfind('/') + 1) + R"(.bin"}],
      "bufferViews": [{"buffer": 0, "byteLength": 36},
                      {"buffer": 0, "byteOffset": 36, "byteLength": 1560, "byteStride": 24}],
      "accessors": [
        {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
        {"bufferView": 1, "componentType": 5126, "count": 65, "type": "SCALAR"},
        {"bufferView": 1, "componentType": 5126, "count": 65, "type": "SCALAR", "byteOffset": 4},
        {"bufferView": 1, "componentType": 5126, "count": 65, "type": "VEC4", "byteOffset": 8}],
      "nodes": [{"name": "blade", "mesh": 0}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "targets": [{"POSITION": 0}]}],
                  "extras": {"targetNames": ["bent"]}}],
      "animations": [{"name": "near", )" +
                            keys + R"(}, {"name": "far", )" + keys + "}]}");
}

JsonValue ToolTest::SampleKeys(const std::string& clip) const {
  std::string times = "0";
  for (int key = 1; key < kKeys; ++key) times += "," + std::to_string(key * kFrameTime);
  return Json({"sample", "out", "--animation", clip, "--time", times});
}

double ToolTest::HandErrorMm(const std::string& clip, double metres_per_unit) const {
  return 1000 * Largest(SampleKeys(clip), [&](int key, const JsonValue& frame) {
           const double upper = ShoulderDegrees(key) * kRadiansPerDegree;
           const double lower = upper + ElbowDegrees(key) * kRadiansPerDegree;
           return Miss(frame, 2, 0, metres_per_unit * (30 * std::cos(upper) + 25 * std::cos(lower)),
                       metres_per_unit * (30 * std::sin(upper) + 25 * std::sin(lower)));
         });
}

double ToolTest::BladeErrorMm(const std::string& clip, double metres_out) const {
  return 1000 * Largest(SampleKeys(clip), [&](int key, const JsonValue& frame) {
           const double angle = ShoulderDegrees(key) * kRadiansPerDegree;
           return Miss(frame, 0, metres_out, metres_out * std::cos(angle),
                       metres_out * std::sin(angle));
         });
}

double ToolTest::WeightError(const std::string& clip) const {
  return Largest(SampleKeys(clip), [](int key, const JsonValue& frame) {
    return std::abs(At(At(frame, "values"), "blade/bent").number - Weight(key));
  });
}

}  // namespace sinew::testing
