#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <random>
#include <stdexcept>
#include <string>

#include "sinew/packer/support/text.h"
#include "sinew/tests/packer/import/import_testing.h"

namespace sinew::packer::testing {
namespace {

// One node that moves from the origin to (1, 2, 3) in a second.
Gltf Keys() { return Gltf().Add(1, {0, 1}).Add(3, {0, 0, 0, 1, 2, 3}); }

std::string Move() {
  return Keys().Json(R"("nodes":[{"name":"a"}],"animations":[{"samplers":[{"input":0,"output":1}],
      "channels":[{"sampler":0,"target":{"node":0,"path":"translation"}}]}])");
}

Outcome Changed(const std::string& from, const std::string& to) {
  return Keys().ImportJson(With(Move(), from, to));
}

std::string Glb() {
  std::string json = With(Move(), R"("uri":"data.bin",)", "");
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto chunk = [](uint32_t type, const std::string& bytes) {
    return Bytes({static_cast<uint32_t>(bytes.size()), type}) + bytes;
  };
  const std::string chunks =
      chunk(0x4E4F534A, json) + chunk(0x004E4942, Keys().buffer()) + chunk(0x12345678, "more");
  return "glTF" + Bytes({2u, static_cast<uint32_t>(12 + chunks.size())}) + chunks;
}

::testing::AssertionResult Moves(const Outcome& outcome) {
  if (!outcome.messages.empty()) return ::testing::AssertionFailure() << outcome.messages;
  return Near(Imported(outcome).animations.at(0).tracks.at(0).values, {0, 0, 0, 1, 2, 3});
}

TEST(Import, KnowsSourcesByTheirExtensionInAnyCase) {
  for (const char* name : {"a.gltf", "dir/A.GLB", "a.b.Bvh", "a.fbx"}) {
    EXPECT_TRUE(HasSourceExtension(name)) << name;
  }
  for (const char* name : {"", "glb", "a.bin", "a.glb~", "a.bvh.bak"}) {
    EXPECT_FALSE(HasSourceExtension(name)) << name;
  }
  EXPECT_TRUE(Moves(TryImport("Héros 1.GLB", Glb())));
}

TEST(Import, SaysWhatAForeignFileIs) {
  const struct {
    const char *name, *bytes, *message;
  } files[] = {
      {"a.glb", "", "a.glb: the file is empty"},
      {"a.bvh", "\xEF\xBB\xBF\r\n", "a.bvh: the file is empty"},
      {"a.glb", "version https://git-lfs.example/spec/v1\noid sha256:00\n", "a Git LFS pointer"},
      {"a.fbx", "version https://git-lfs.example/spec/v1\noid sha256:00\n", "a Git LFS pointer"},
      {"a.FBX", "anything", "not FBX: it starts with 'anything'"},
      {"a.glb", "Kaydara FBX Binary  ", "FBX, not glTF"},
      {"a.glb", "\x89PNG\r\n", "a PNG image, not glTF"},
      {"a.glb", "HIERARCHY\n", "BVH, not glTF"},
      {"a.bvh", "glTF\x02", "binary glTF, not BVH"},
      {"a.bvh", "\n<!DOCTYPE html>", "HTML or XML, not BVH"},
      {"a.bvh", "hello\xFF", "not BVH: it starts with 'hello\\xff'"},
      {"a.gltf", "[1, 2]", "not glTF: it starts with '[1, 2]'"},
      {"a.gltf", R"({"name": "a package"})", "JSON, but not glTF 2"},
      {"a.gltf", R"({"asset": {"version": "1.0"}})", "asset.version: glTF version '1.0'"},
      {"a.gltf", R"({"asset": {"version": "2.1", "minVersion": "2.1"}})", "needs glTF '2.1'"},
      {"a.obj", "v 0 0 0", "does not end in .gltf, .glb, .fbx or .bvh"},
  };
  for (const auto& [name, bytes, message] : files) {
    EXPECT_TRUE(Refused(TryImport(name, bytes), message)) << message;
  }
}

TEST(Import, LetsNoExceptionEscape) {
  const std::string json = Move();
  const auto fail = [](const std::string&) -> std::optional<std::string> {
    throw std::runtime_error("no disk");
  };
  Diagnostics diagnostics;
  EXPECT_FALSE(Import({"a.gltf", json, fail}, {}, diagnostics));
  EXPECT_EQ(diagnostics.all().at(0).cause, "the import failed: no disk");
}

TEST(GltfFile, AFileWithNothingToAnimateIsNoError) {
  const Outcome outcome = Gltf().Import(R"("nodes":[{"camera":0}])");
  EXPECT_EQ(outcome.messages, "");
  EXPECT_TRUE(Imported(outcome).skeleton.joints.empty());
  EXPECT_EQ(outcome.side_files_asked, Names{});
}

TEST(GltfFile, AcceptsWhatHasOneClearMeaning) {
  EXPECT_TRUE(Moves(Keys().ImportJson("\xEF\xBB\xBF" + Move())));
  EXPECT_TRUE(Moves(TryImport("binary.gltf", Glb())));
  EXPECT_TRUE(Moves(Changed(R"("count":2)", R"("count":0.2e1)")));
  EXPECT_TRUE(Moves(Changed(R"("count":2)", R"("count":7,"count":2)")));
  EXPECT_TRUE(Moves(Changed(R"("name":"a")", R"("name":null,"children":null)")));
  EXPECT_TRUE(Moves(Changed(R"("version":"2.0")", R"("version":2)")));
  EXPECT_TRUE(Moves(Changed(R"("nodes")", R"("extensionsUsed":["X_new"],"nodes")")));
  EXPECT_TRUE(
      Moves(Changed(R"("nodes")", R"("extensionsRequired":["KHR_materials_unlit"],"nodes")")));
}

TEST(GltfFile, DecodesDataUris) {
  // The times 0 and 1, then the positions, as Python's base64 module writes them.
  const std::string base64 = "AAAAAAAAgD8AAAAAAAAAAAAAAAAAAIA/AAAAQAAAQEA=";
  const std::string header = "data:application/octet-stream;base64,";
  EXPECT_TRUE(Moves(Changed("data.bin", header + base64)));
  EXPECT_TRUE(Moves(Changed("data.bin", header + With(With(base64, "=", ""), "/", "_"))));
  EXPECT_TRUE(Moves(Changed("data.bin", header + With(With(base64, "=", "%3D"), "/", "\\n/"))));
  EXPECT_TRUE(Moves(Changed("data.bin", "data:," + Repeated("%00", 6) + "%80?" +
                                            Repeated("%00", 14) + "%80?%00%00%00@%00%00@@")));
  EXPECT_TRUE(Refused(Changed("data.bin", header + "AA*A"), "buffers[0].uri: the data URI is not"));
  EXPECT_TRUE(Refused(Changed("data.bin", header + "AAAA"), "cut short: it has 3 of 32 bytes"));
}

TEST(GltfFile, AsksOnceForEachSideFileByItsDecodedPath) {
  const struct {
    const char *uri, *path;
  } uris[] = {
      {"my%20keys%20%C3%A9.bin", "my keys é.bin"},
      {"100% é #1.bin", "100% é #1.bin"},
      {R"(.\\bin\\old//../a.bin)", "bin/a.bin"},
      {"x/../../shared/a.bin", "../shared/a.bin"},
  };
  for (const auto& [uri, path] : uris) {
    const Outcome outcome =
        TryImport("a.gltf", With(Move(), "data.bin", uri), {{path, Keys().buffer()}}, {}, 1);
    EXPECT_TRUE(Moves(outcome)) << uri;
    EXPECT_EQ(outcome.side_files_asked, Names{path});
  }
}

TEST(GltfFile, NeverAsksForAFileOutsideTheTree) {
  for (const char* uri : {"../a.bin", "x/../../a.bin", "%2e%2e%2fa.bin", R"(..\\a.bin)", "/a.bin",
                          R"(C:\\a.bin)", "./C:/a.bin", R"(\\\\server\\a.bin)", "file:///a.bin",
                          "https://example.invalid/a.bin", "a%00.bin", ".", ""}) {
    const Outcome outcome = Changed("data.bin", uri);
    EXPECT_TRUE(Refused(outcome, "is not a relative path to a file inside")) << uri;
    EXPECT_EQ(outcome.side_files_asked, Names{});
  }
}

TEST(GltfFile, SaysThatAMissingFilesAccentMayBeStoredApart) {
  const Outcome outcome =
      TryImport("a.gltf", With(Move(), "data.bin", "%C3%A9.bin"), {{"e\xCC\x81.bin", ""}});
  EXPECT_TRUE(Refused(outcome, "'%C3%A9.bin' is missing"));
  EXPECT_TRUE(Refused(outcome, "an accent apart from its letter"));
  EXPECT_FALSE(Refused(TryImport("a.gltf", Move()), "accent"));
}

TEST(GltfFile, NamesASideFileThatIsMissingShortOrAPointer) {
  EXPECT_TRUE(Refused(TryImport("a.gltf", Move()), "a.gltf:buffers[0].uri: 'data.bin' is missing"));
  EXPECT_TRUE(Refused(TryImport("a.gltf", Move(), {{"data.bin", ""}}), "'data.bin' is cut short"));
  EXPECT_TRUE(
      Refused(TryImport("a.gltf", Move(), {{"data.bin", "version https://git-lfs.example"}}),
              "'data.bin' is a Git LFS pointer"));
}

TEST(GltfFile, RefusesEachFaultWithItsPlace) {
  const struct {
    const char *from, *to, *message;
  } faults[] = {
      {R"("name":"a")", R"("name":'a')", "a.gltf:4: the JSON is broken at"},
      {R"("name":"a")", R"("scale":[NaN,1,1])", "a.gltf:4: the JSON is broken at"},
      {R"("name":"a")", R"("scale":[1e999,1,1])", "the number is too large"},
      {R"("name":"a")", R"("scale":[1e99,1,1])", "nodes[0].scale[0]: 1e+99 is too large"},
      {R"("name":"a")", R"("scale":[1,1])", "nodes[0].scale: expected 3 numbers, but found 2"},
      {R"("name":"a")", R"("name":[])", "nodes[0].name: expected a string"},
      {R"("node":0)", R"("node":99)", "channels[0].target.node: there is no nodes[99]"},
      {R"("node":0)", R"("node":-1)", "channels[0].target.node: expected a whole number"},
      {R"("input":0,)", "", "animations[0].samplers[0].input: expected a whole number, but there"},
      {R"("output":1)", R"("output":0)", "output: it needs a VEC3 accessor, but accessors[0] is"},
      {R"("count":2)", R"("count":2147483647)", "accessors[0]: its count is 2147483647, but"},
      {R"("count":2)", R"("count":2,"byteOffset":9e15)", "bufferViews[0] has room for 0"},
      {"5126", "5130", "accessors[0].componentType: 5130 is not a component type"},
      {R"("byteLength":24)", R"("byteLength":28)", "bufferViews[1]: it ends at byte 36"},
      {R"("byteLength":24)", R"("byteLength":24,"byteStride":4)", "byteStride: it is less than"},
      {R"("uri":"data.bin",)", "", "buffers[0]: it has no uri"},
      {R"("uri":"data.bin")", R"("extensions":{"EXT_meshopt_compression":{"fallback":true}})",
       "buffers[0]: it has no uri"},
      {R"("nodes")", R"("extensionsRequired":["X_new"],"nodes")", "required extension 'X_new'"},
  };
  for (const auto& [from, to, message] : faults) {
    EXPECT_TRUE(Refused(Changed(from, to), message)) << message;
  }
}

TEST(GltfFile, RefusesDeepNesting) {
  EXPECT_TRUE(Refused(Gltf().Import("\"extras\":" + Repeated("[", 200'000)),
                      "a.gltf:extras: the JSON is nested deeper than the limit"));
}

TEST(GltfFile, RefusesAFileThatAsksForFarMoreMemoryThanItsSize) {
  const Gltf zeros = Gltf().Accessor(R"("componentType":5126,"type":"VEC3","count":2000000000)");
  EXPECT_TRUE(Refused(
      zeros.Import(
          R"("nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}])"),
      "accessors[0]: the file expands to more than 96 MiB"));

  const Gltf shared = Gltf().Accessor(R"("componentType":5126,"type":"VEC3","count":300000)");
  EXPECT_TRUE(
      Refused(shared.Import(R"("nodes":[)" + Repeated(R"({"mesh":0},)", 1000) +
                            R"({}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}])"),
              "the file expands to more than"));
}

TEST(GltfFile, EveryTruncationIsRefusedAsSuch) {
  const std::string glb = Glb();
  for (size_t size = 4; size < glb.size(); ++size) {
    EXPECT_TRUE(Refused(TryImport("a.glb", glb.substr(0, size)), "cut short")) << size;
  }
  const std::string json = Move();
  for (size_t size = 1; size < json.size(); ++size) {
    EXPECT_TRUE(Refused(Keys().ImportJson(json.substr(0, size)), "cut short")) << size;
  }
}

TEST(GltfFile, ChangedBytesGiveAValidSourceOrAPrintableError) {
  const std::string glb = Glb();
  std::mt19937 random(1);
  for (int i = 0; i < 5000; ++i) {
    std::string changed = glb;
    changed[random() % glb.size()] = static_cast<char>(i % 2 ? random() : '0' + random() % 10);
    const Outcome outcome = TryImport("a.glb", changed);
    EXPECT_TRUE(IsUtf8(outcome.messages)) << outcome.messages;
    EXPECT_EQ(outcome.messages.find("the import failed"), std::string::npos) << outcome.messages;
  }
}

}  // namespace
}  // namespace sinew::packer::testing
