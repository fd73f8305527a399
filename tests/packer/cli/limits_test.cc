// Input past each limit gets its own message from a tool that has only 256 MB.

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <filesystem>
#include <numbers>
#include <string>

#include "sinew/tests/support/large_inputs.h"
#include "sinew/tests/support/little_endian.h"
#include "sinew/tests/support/scratch_folder.h"

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SINEW_HAS_SHADOW_MEMORY
#endif
#endif

namespace sinew::testing {
namespace {

using std::to_string;

#if defined(SINEW_HAS_SHADOW_MEMORY) || defined(__SANITIZE_ADDRESS__) || \
    defined(__SANITIZE_THREAD__)
constexpr bool kLimitsMemory = false;
#else
constexpr bool kLimitsMemory = true;
#endif

ProgramResult Pack(const ScratchFolder& folder, const FilesByName& files) {
  for (const auto& [name, bytes] : files) folder.Write("in/" + name, bytes);
  const std::string limit = kLimitsMemory ? "ulimit -d 262144; " : "";
  return folder.Run("/bin/sh", {"-c", limit + R"(exec "$0" pack in -o out --jobs 1)",
                                std::filesystem::absolute("packer/sinew")});
}

::testing::AssertionResult Says(const ProgramResult& result, const std::string& message) {
  if (result.exit_code == 1 && result.err.find(message) != std::string::npos)
    return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure()
         << "exit " << result.exit_code << ": " << result.err.substr(0, 600);
}

::testing::AssertionResult Refuses(const FilesByName& files, const std::string& message) {
  return Says(Pack(ScratchFolder(), files), message);
}

FilesByName Assets(const std::string& entries, const std::string& frame_time = "0.03") {
  return ProjectFiles(R"("assets": {)" + entries + "}", frame_time);
}

TEST(Limits, FewKeysOnManyJointsAreRefused) {
  EXPECT_TRUE(Refuses(RigFiles({.joints = 5000, .keys = 10'000}), "times 5,000 joints and values"));
  EXPECT_TRUE(Refuses(RigFiles({.joints = 2000, .clips = 1000}), "times 2,000 joints and values"));
}

TEST(Limits, ASharedAccessorIsRefusedBeforeItIsCopied) {
  FilesByName files = RigFiles({.joints = 2000, .moving = 2000, .keys = 20'000});
  files["rig.bin"].append(8 << 20, '\0');  // So the file may expand to more than the tool has.
  EXPECT_TRUE(Refuses(files, "the file expands to more than"));
}

TEST(Limits, AllThatAPrimitiveMakesOfItsVerticesIsForecast) {
  const auto file = [](int count, const std::string& members) {
    return FilesByName{{"a.gltf", R"({"asset": {}, "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0})" +
                                      members + R"(}]}],
        "accessors": [{"componentType": 5126, "type": "VEC3", "count": )" +
                                      to_string(count) + "}]}" + std::string(4 << 20, ' ')}};
  };
  // The positions alone would fit the limit.
  const std::string message = "accessors[0]: error: the file expands to more than 224 MiB";
  EXPECT_TRUE(Refuses(file(18'000'000, ""), message));
  EXPECT_TRUE(Refuses(file(9'000'000, R"(, "mode": 5)"), message));
}

TEST(Limits, ABvhIsMeasuredBeforeItsRowsAreRead) {
  const auto file = [](int rows, const std::string& frame_time, int joints = 1) {
    std::string text = "HIERARCHY ROOT a { OFFSET 0 0 0 CHANNELS 1 Zrotation ";
    for (int i = 1; i < joints; ++i) text += "JOINT b { OFFSET 0 0 0 } ";
    text += "}\nMOTION Frames: 2 Frame Time: " + frame_time;
    for (int i = 0; i < rows; ++i) text += "\n0";
    return FilesByName{{"a.bvh", text}};
  };
  EXPECT_TRUE(Refuses(file(16'777'217, "0.01"), "more frames than the limit of 16777216"));
  EXPECT_TRUE(Refuses(file(16'777'216, "1"), "the clip is longer than the limit"));
  EXPECT_TRUE(Refuses(file(16'777'216, "0.01", 40), "the frames, times 40 joints, are more than"));
}

TEST(Limits, AMeshMayHangFromOnlySoManyStillNodes) {
  const auto chain = [](int still) {
    return RigFiles({.joints = 1 + still, .is_chain = true, .has_meshes = true});
  };
  EXPECT_EQ(Pack(ScratchFolder(), chain(256)).exit_code, 0);
  EXPECT_TRUE(Refuses(chain(257), "mesh 'node257': error: it hangs from a longer chain"));
}

TEST(Limits, CurvesThatNeedEndlessFramesAreRefused) {
  FilesByName files = RigFiles({.joints = 200,
                                .is_chain = true,
                                .moving = 200,
                                .keys = 2000,
                                .seconds_apart = 400,
                                .phase_per_key = 2});
  files["sinew.json"] = R"({"import": {"precision": 0.001}})";
  EXPECT_TRUE(Refuses(files, "following its curves between the keys takes more frames"));
}

TEST(Limits, DracoCountsAreCheckedBeforeDecoding) {
  const auto file = [](const std::string& after_type) {
    const std::string stream = "DRACO\2\2\1" + after_type + std::string(64, '\0');
    return FilesByName{{"a.bin", stream},
                       {"a.gltf", R"({"asset": {}, "nodes": [{"mesh": 0}],
        "extensionsRequired": ["KHR_draco_mesh_compression"], "buffers": [{"uri": "a.bin"}],
        "accessors": [{"componentType": 5126, "count": 3, "type": "VEC3"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "extensions": {
          "KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0}}}}]}],
        "bufferViews": [{"buffer": 0, "byteLength": )" +
                                      to_string(stream.size()) + "}]}"}};
  };
  const std::string two_to_the_27 = "\x80\x80\x80\x40", two_to_the_19 = "\x80\x80\x20";
  const std::string sequential = LittleEndian(0, 3) + "\1", edgebreaker = LittleEndian(1, 4);
  const std::string one_face = LittleEndian(1, 4),
                    attribute_of_255_floats = LittleEndian(0xFF09000101, 8);
  const std::string streams[] = {edgebreaker + two_to_the_27 + two_to_the_27 + '\0' + two_to_the_27,
                                 sequential + two_to_the_27,
                                 sequential + two_to_the_19 + one_face + attribute_of_255_floats};
  for (const std::string& stream : streams) {
    const ProgramResult result = Pack(ScratchFolder(), file(stream));
    if (Says(result, "can't read Draco")) GTEST_SKIP();
    EXPECT_TRUE(Says(result, "the file expands to more than"));
  }
}

FilesByName TextFbx(const std::string& objects, const std::string& connections) {
  return {{"a.fbx", "; FBX\nFBXHeaderExtension: { FBXVersion: 7400 }\nObjects: {" + objects +
                        "}\nConnections: {" + connections + "}"}};
}

TEST(Limits, ASharedFbxCurveIsRefusedBeforeItIsBaked) {
  const std::string objects = R"(Pad: ")" + std::string(2 << 20, ' ') + R"("
      AnimationStack: 1, "take", "" AnimationLayer: 2, "", "" AnimationCurveNode: 3, "", ""
      AnimationCurve: 4, "", "" {
        KeyAttrFlags: 4 KeyAttrDataFloat: 0,0,0,0 KeyAttrRefCount: 20000
        KeyTime: )" + Listed(20'000, "#000000000") +
                              " KeyValueFloat: " + Listed(20'000, "#") + "}" +
                              Listed(2000, R"(Model: 10#, "j#", "LimbNode")");
  const std::string connections = R"(C: "OO",2,1 C: "OO",3,2 C: "OP",4,3,"d|Z" )" +
                                  Listed(2000, R"(C: "OP",3,10#,"Lcl Rotation")");
  EXPECT_TRUE(Refuses(TextFbx(objects, connections), "the file expands to more than"));
}

// Joints that turn by one curve of two keys, 900,000 s apart. Padding makes the file 1 MiB.
FilesByName FbxSpin(int joints, const std::string& degrees) {
  const std::string objects = R"(Pad: ")" + std::string(1 << 20, ' ') + R"("
      AnimationStack: 1, "take", "" AnimationLayer: 2, "", "" AnimationCurveNode: 3, "", ""
      AnimationCurve: 4, "", "" {
        KeyAttrFlags: 264 KeyAttrDataFloat: 0,0,0,0 KeyAttrRefCount: 2
        KeyTime: 0,41567542200000000 KeyValueFloat: 0,)" +
                              degrees + "}" + Listed(joints, R"(Model: 10#, "j#", "LimbNode")");
  return TextFbx(objects, R"(C: "OO",2,1 C: "OO",3,2 C: "OP",4,3,"d|Z" )" +
                              Listed(joints, R"(C: "OP",3,10#,"Lcl Rotation")"));
}

TEST(Limits, TwoFbxKeysAreFollowedOnlySoFar) {
  EXPECT_TRUE(Refuses(FbxSpin(1, "100000000"),
                      "'j0' needs more pieces between two keys than the limit of 65,536"));
  EXPECT_TRUE(Refuses(FbxSpin(1000, "12345"), "following the curves up to here takes more than"));
}

// Nodes that share one geometry.
FilesByName FbxInstances(int count, const std::string& geometry) {
  return TextFbx(R"(Geometry: 1, "", "Mesh" {)" + geometry + "}" +
                     Listed(count, R"(Model: 10#, "m#", "Mesh")"),
                 Listed(count, R"(C: "OO",1,10#)"));
}

TEST(Limits, FbxLayersAreForecast) {
  std::string geometry = "Vertices: *9 { a: 0,0,0,1,0,0,0,1,0 } PolygonVertexIndex: *30000 { a: " +
                         Listed(10'000, "0,1,-9") + "}";
  for (const std::string kind : {"Normal", "Tangent", "Binormal"}) {
    geometry.append("LayerElement")
        .append(kind)
        .append(R"(: 0 { MappingInformationType: "AllSame" )");
    geometry.append(kind).append("s: *3 { a: 0,0,1 } }");
  }
  // Without the layers it would fit, and reading would come upon the bad index.
  EXPECT_TRUE(Refuses(FbxInstances(100, geometry), "the file expands to more than"));
}

// One polygon of 10,000 corners on a circle, each `stride` places on from the last.
std::string Polygon(int stride) {
  constexpr int kCorners = 10'000;
  const auto point = [&](int i) {
    const double angle = 2 * std::numbers::pi * (i * stride % kCorners) / kCorners;
    return to_string(1e4 * std::cos(angle)) + "," + to_string(1e4 * std::sin(angle)) + ",0";
  };
  return "Vertices: *30000 { a: " + Listed(kCorners, point) +
         "} PolygonVertexIndex: *10000 { a: " + Listed(kCorners - 1, "#") + ",-10000 }";
}

TEST(Limits, LargePolygonsTakeOnlySoMuchWork) {
  // Trying each corner against each ear would pass the limit.
  EXPECT_EQ(Pack(ScratchFolder(), FbxInstances(1, Polygon(1))).exit_code, 0);
  const std::string message = "cutting the polygons up to here into triangles takes more than";
  EXPECT_TRUE(Refuses(FbxInstances(100, Polygon(1)), message));
  EXPECT_TRUE(Refuses(FbxInstances(100, Polygon(3'001)), message));
}

TEST(Limits, AnFbxArrayMayInflateOnlySoFar) {
  std::string bytes = "Kaydara FBX Binary  " + LittleEndian(0x1A00, 3) + LittleEndian(7400);
  // A record ends at `end`, or else after its values.
  const auto add = [&](const std::string& name, int count, const std::string& values,
                       size_t end = 0) {
    if (end == 0) end = bytes.size() + 13 + name.size() + values.size();
    bytes += LittleEndian(end) + LittleEndian(count) + LittleEndian(values.size()) +
             LittleEndian(name.size(), 1) + name + values;
  };
  const auto text = [](const std::string& value) {
    return "S" + LittleEndian(value.size()) + value;
  };
  const auto id = [](int number) { return "I" + LittleEndian(number); };
  const auto add_all = [&](size_t connections_end, size_t end) {
    bytes.resize(27);
    add("Connections", 0, "", connections_end);
    add("C", 3, text("OO") + id(1) + id(2));
    connections_end = bytes.size();
    add("Objects", 0, "", end);
    add("Model", 3, id(2) + text("node") + text("Mesh"));
    add("Geometry", 3, id(1) + text("") + text("Mesh"), end);
    add("Vertices", 1,
        "d" + LittleEndian(9'000'000) + LittleEndian(1) + LittleEndian(80'000) +
            std::string(80'000, 'x'));
    return connections_end;
  };
  const size_t connections_end = add_all(0, 0);
  add_all(connections_end, bytes.size());
  EXPECT_TRUE(Refuses({{"a.fbx", bytes + std::string(13, '\0')}},
                      "'Vertices' inflates to 9,000,000 numbers"));
}

TEST(Limits, AProjectFileHasOnlySoManyValuesAndSoLongTexts) {
  const std::string zeros =
      Listed(2, [row = Listed(1024, "0")](int) { return Listed(1024, [&](int) { return row; }); });
  EXPECT_TRUE(Refuses(ProjectFiles(R"("assets": [)" + zeros + "]"),
                      "more values than the limit of 1,048,576"));
  EXPECT_TRUE(Refuses(Assets("\n\n\"*" + std::string(4096, 'a') + "\": {}"),
                      "sinew.json:3: error: a text is longer than the limit of 4,096 bytes"));
}

TEST(Limits, AProjectFileIsNestedOnlySoDeep) {
  EXPECT_TRUE(Refuses(ProjectFiles(R"("assets": )" + std::string(64, '[') + std::string(64, ']')),
                      "the JSON is nested deeper than the limit of 64"));
}

TEST(Limits, LinksMakeOnlySoManyPathsToAFolder) {
  const auto pack = [](int doublings) {
    const ScratchFolder folder;
    for (int i = 0; i <= doublings; ++i) folder.Write("in/." + to_string(i) + "/notes.txt", "");
    folder.Link("in/first", ".0");
    for (int i = 0; i < doublings; ++i) {
      for (const char* name : {"/a", "/b"})
        folder.Link("in/." + to_string(i) + name, "../." + to_string(i + 1));
    }
    return Pack(folder, ProjectFiles(""));
  };
  EXPECT_EQ(pack(8).exit_code, 0);
  EXPECT_TRUE(Says(pack(30), "links make more paths to this folder than the limit of 256"));
}

TEST(Limits, ControllersThatDoubleAreRefused) {
  EXPECT_TRUE(Refuses(
      Assets(R"("c0": {"type": "playback", "controller": "a/clip"},)" +
             Listed(30, R"("c@": {"type": "state_machine", "states": {"a": "c#", "b": "c#"}})")),
      "counting each use, and may have 16,384"));
}

TEST(Limits, AStateHasOnlySoManyTransitions) {
  EXPECT_TRUE(Refuses(Assets(RingMachine(4097, /*from_any_state=*/true)),
                      "more transitions have this 'from' than the limit of 4,096"));
}

TEST(Limits, AChainOfClipsHasOnlySoManyLinks) {
  const auto chain = [](int links) {
    return Assets(R"("c0": {"type": "animation", "clip": "a/clip"},)" +
                  Listed(links - 1, R"("c@": {"type": "animation", "clip": "c#"})"));
  };
  EXPECT_EQ(Pack(ScratchFolder(), chain(32)).exit_code, 0);
  EXPECT_TRUE(Refuses(chain(2000), "'c32' ends a longer chain of clips than the limit of 32"));
}

TEST(Limits, PatternsMakeOnlySoManyReferences) {
  EXPECT_TRUE(Refuses(Assets(Listed(1000, R"("g#": {"type": "group", "members": ["*"]})")),
                      "references, which is the limit for a project of its size"));
}

TEST(Limits, HoursBetweenTwoKeysAreNotRetargeted) {
  const std::string entry = R"("r": {"type": "retarget", "clip": "a/clip", "to": "a/skeleton"})";
  EXPECT_TRUE(Refuses(Assets(entry, "900000"), "retargeting over 900000 s takes more than"));
  EXPECT_TRUE(Refuses(Assets(entry, "10000"), "over 10000 s takes more than 2,097,280 samples"));
}

TEST(Limits, HugeFilesHideNoOtherErrors) {
  const ScratchFolder folder;
  std::filesystem::resize_file(folder.Write("in/huge.glb", ""), uint64_t{3} << 30);
  std::filesystem::resize_file(folder.Write("in/sub/sinew.json", ""), uint64_t{1} << 30);
  if (kLimitsMemory)
    std::filesystem::resize_file(folder.Write("in/large.glb", ""), uint64_t{1} << 30);
  const ProgramResult result = Pack(folder, {{"z.bvh", "nonsense"}});
  EXPECT_TRUE(Says(result, "huge.glb: error: the file is larger than the limit of 2,048 MiB"));
  EXPECT_TRUE(Says(result, "sinew.json: error: the file is larger than the limit of 32 MiB"));
  EXPECT_TRUE(!kLimitsMemory || Says(result, "large.glb: error: there is not enough memory"));
  EXPECT_TRUE(Says(result, "z.bvh:1: error: the file is not BVH"));
}

TEST(Limits, AJournalOfManyPagesClearsUpAllThatIsReplaced) {
  const ScratchFolder folder;
  ASSERT_EQ(Pack(folder, ProjectFiles(R"("partitions": {"base": {},)" +
                                      Listed(70, R"("p#": {"parent": "base"})") + "}"))
                .exit_code,
            0);
  ASSERT_EQ(Pack(folder, ProjectFiles("")).exit_code, 0);
  // A partition, its names, the index, the header and the lock.
  EXPECT_EQ(folder.Files("out").size(), 5u);
}

}  // namespace
}  // namespace sinew::testing
