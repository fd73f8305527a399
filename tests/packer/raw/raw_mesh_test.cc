#include "sinew/packer/raw/raw_mesh.h"

#include <gtest/gtest.h>

#include <cmath>
#include <memory>
#include <string>
#include <utility>

namespace sinew::packer {
namespace {

RawMesh Triangle() {
  return {.name = "Face",
          .joints = {{"head"}, {"jaw"}},
          .morph_channels = {"Face/smile"},
          .parts = {{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
                     .indices = {0, 1, 2},
                     .influences = 2,
                     .joints = {0, 1, 0, 1, 1, 999},
                     .weights = {1, 1, 0, 0, 0.5f, 0},
                     .morph_targets = {{}}}}};
}

TEST(RawMesh, AcceptsUntidyWeightsAndAnyJointBesideAZero) {
  Diagnostics diagnostics;
  EXPECT_TRUE(Validate(Triangle(), diagnostics));
  EXPECT_TRUE(diagnostics.all().empty());
}

TEST(RawMesh, NamesThePartAndTheCauseOfAFault) {
  using Part = RawMeshPart;
  const std::pair<void (*)(Part&), std::string> faults[] = {
      {[](Part& p) { p.positions[2].y = NAN; }, "position 2 is not finite"},
      {[](Part& p) { p.normals.resize(2); }, "there are 2 normals for 3 vertices"},
      {[](Part& p) { p.uvs.resize(4); }, "there are 4 texture coordinates for 3 vertices"},
      {[](Part& p) { p.tangents.resize(3); }, "tangents need normals"},
      {[](Part& p) { p.indices.pop_back(); }, "2 indices don't make whole triangles"},
      {[](Part& p) { p.indices[1] = 3; }, "index 1 is beyond the 3 vertices"},
      {[](Part& p) { p.influences = -1; }, "a vertex can't have -1 influences"},
      {[](Part& p) { p.weights.pop_back(); },
       "there are 6 joints and 5 weights, but the vertices need 6 of each"},
      {[](Part& p) { p.weights[2] = -0.5f; }, "vertex 1 has the weight -0.5"},
      {[](Part& p) { p.weights[5] = 1; }, "vertex 2 uses joint 999, but the mesh has 2"},
      {[](Part& p) { p.morph_targets.clear(); }, "there are 0 morph targets for 1 morph channels"},
      {[](Part& p) { p.morph_targets[0].normals.resize(2); }, "there are 2 normals for 3 vertices"},
      {[](Part& p) { p.material.base_color.w = INFINITY; }, "the base colour is not finite"},
      {[](Part& p) { p.material.texture = std::make_shared<RawTexture>(); },
       "the texture has no bytes"},
  };
  for (const auto& [fault, cause] : faults) {
    RawMesh mesh = Triangle();
    fault(mesh.parts[0]);
    Diagnostics diagnostics;
    EXPECT_FALSE(Validate(mesh, diagnostics));
    ASSERT_EQ(diagnostics.all().size(), 1u) << cause;
    EXPECT_EQ(diagnostics.all()[0].cause, cause);
    EXPECT_TRUE(diagnostics.all()[0].place.starts_with("mesh 'Face', part 0"));
  }
}

TEST(RawMesh, NeedsAJointWithAFiniteMatrix) {
  Diagnostics diagnostics;
  EXPECT_FALSE(Validate(RawMesh{}, diagnostics));
  RawMesh mesh = Triangle();
  mesh.joints[1].inverse_bind.columns[3].x = NAN;
  EXPECT_FALSE(Validate(mesh, diagnostics));
  EXPECT_EQ(diagnostics.all().back().cause, "the inverse bind matrix of 'jaw' is not finite");
}

TEST(RawMesh, ReportsEveryNameThatTheSkeletonLacks) {
  RawSkeleton skeleton = {.joints = {{.name = "head"}}};
  Diagnostics diagnostics;
  EXPECT_FALSE(Validate(Triangle(), skeleton, diagnostics));
  ASSERT_EQ(diagnostics.all().size(), 2u);
  EXPECT_EQ(diagnostics.all()[0].cause, "the skeleton has no joint 'jaw'");
  EXPECT_EQ(diagnostics.all()[1].cause, "the skeleton has no weight channel 'Face/smile'");

  skeleton.joints.push_back({.name = "jaw", .parent = 0});
  skeleton.extra_channels.push_back({.name = "Face/smile", .type = ChannelType::kWeight});
  EXPECT_TRUE(Validate(Triangle(), skeleton, diagnostics));
}

}  // namespace
}  // namespace sinew::packer
