#include <gtest/gtest.h>

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>

#include "sinew/packer/import/import.h"
#include "sinew/tests/support/test_data.h"

namespace sinew::packer {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> ReadFile(const fs::path& path) {
  const std::ifstream stream(path, std::ios::binary);
  if (!stream) return std::nullopt;
  std::ostringstream bytes;
  bytes << stream.rdbuf();
  return bytes.str();
}

RawSource ImportFile(const fs::path& path) {
  const std::string bytes = ReadFile(path).value();
  const auto read = [&](const std::string& side) { return ReadFile(path.parent_path() / side); };
  Diagnostics diagnostics;
  const RawSource source =
      Import({path.string(), bytes, read}, {}, diagnostics).value_or(RawSource());
  for (const RawMesh& mesh : source.meshes) Validate(mesh, source.skeleton, diagnostics);
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    EXPECT_EQ(diagnostic.severity, Severity::kWarning) << diagnostic.ToString();
  }
  return source;
}

TEST(RealFiles, AllImport) {
  for (const char* name : {"bvh", "gltf", "kaykit", "quaternius"}) {
    const std::optional<std::string> folder = sinew::testing::TestDataPath(name);
    if (!folder) GTEST_SKIP() << "no test data";
    int files = 0;
    for (const fs::path& path : fs::recursive_directory_iterator(*folder)) {
      if (!HasSourceExtension(path.string())) continue;
      EXPECT_FALSE(ImportFile(path).skeleton.joints.empty()) << path;
      ++files;
    }
    EXPECT_GT(files, 0) << name;
  }
}

// The figures below are those that the data's own description gives.

TEST(RealFiles, MotionCaptureHasAllItsJointsAndFrames) {
  const std::optional<std::string> folder = sinew::testing::TestDataPath("cmu");
  if (!folder) GTEST_SKIP() << "no test data";
  size_t frames = 0;
  for (const fs::path& path : fs::directory_iterator(*folder)) {
    if (path.extension() != ".bvh") continue;
    const RawSource source = ImportFile(path);
    EXPECT_EQ(source.skeleton.joints.size(), 31u) << path;
    frames += source.animations.at(0).tracks.at(0).times.size();
  }
  EXPECT_EQ(frames, 20'369u);
}

TEST(RealFiles, AGameCharacterHasAllItsClipsItsSkinAndItsTexture) {
  const std::optional<std::string> path = sinew::testing::TestDataPath("kaykit/Knight.glb");
  if (!path) GTEST_SKIP() << "no test data";
  const RawSource source = ImportFile(*path);
  EXPECT_EQ(source.animations.size(), 76u);
  int skinned = 0;
  for (const RawMesh& mesh : source.meshes) {
    const RawMeshPart& part = mesh.parts.at(0);
    EXPECT_EQ(mesh.joints.size(), part.influences > 0 ? 41u : 1u) << mesh.name;
    EXPECT_NE(part.material.texture, nullptr) << mesh.name;
    skinned += part.influences > 0;
  }
  EXPECT_GT(skinned, 0);
}

}  // namespace
}  // namespace sinew::packer
