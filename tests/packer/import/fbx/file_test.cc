// Meshes, damaged files, and the files of real exporters.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <limits>
#include <random>
#include <string>
#include <vector>

#include "sinew/tests/packer/import/fbx/fbx_testing.h"
#include "sinew/tests/support/test_data.h"

namespace sinew::packer::testing {
namespace {

using internal::Widen;

int AddTriangle(Fbx& fbx, int node, const std::string& more = {}) {
  return fbx.Mesh(node, {1, 0, 0, 0, 1, 0, 0, 0, 0}, {0, 1, -3}, more);
}

std::string Layer(const std::string& kind, const std::string& mapping, const std::string& arrays) {
  return "LayerElement" + kind + ":0{\nMappingInformationType:\"" + mapping +
         "\"\nReferenceInformationType:\"IndexToDirect\"\n" + arrays + "}\n";
}

TEST(FbxMesh, TakesItsGeometricTransformAloneAndKeepsItsFront) {
  Fbx fbx;
  const int node =
      fbx.Node("mesh", 0,
               P("GeometricTranslation", {0, 0, 5}) + P("GeometricRotation", {0, 0, 90}) +
                   P("GeometricScaling", {-2, 1, 1}),
               "Mesh");
  fbx.Node("child", node);
  AddTriangle(fbx, node,
              Layer("Normal", "AllSame", Array("Normals", {0, 0, 1})) +
                  Layer("Tangent", "AllSame", Array("Tangents", {1, 0, 0})) +
                  Layer("Binormal", "AllSame", Array("Binormals", {0, 1, 0})));
  const RawSource source = fbx.Source();
  const std::vector<Double3> v = Posed(source).Vertices();
  EXPECT_TRUE(Near(v[0], {0, -2, 5}));
  EXPECT_TRUE(Near(Cross(v[1] - v[0], v[2] - v[0]), {0, 0, 2}));
  EXPECT_TRUE(Near(Posed(source).Point("child"), {}));
  const RawMeshPart& part = source.meshes[0].parts[0];
  EXPECT_TRUE(Near(Widen(part.normals.at(0)), {0, 0, 1}));
  EXPECT_TRUE(Near(Widen(Xyz(part.tangents.at(0))), {0, -1, 0}));
  EXPECT_EQ(part.tangents[0].w, -1);
}

TEST(FbxMesh, TrianglesCoverAConcavePolygonExactly) {
  std::mt19937 random(2);
  for (size_t count = 4; count < 40; ++count) {
    // A star in the plane of Y and Z, whose area is that of its slices.
    const double slice = 2 * std::acos(-1) / static_cast<double>(count);
    Numbers radii(count), points, corners(count);
    for (double& radius : radii) radius = 1 + static_cast<double>(random() % 9);
    double area = 0;
    for (size_t i = 0; i < count; ++i) {
      corners[i] = static_cast<double>(i);
      const double angle = slice * corners[i];
      points.insert(points.end(), {0, radii[i] * std::cos(angle), radii[i] * std::sin(angle)});
      area += radii[i] * radii[(i + 1) % count] * std::sin(slice) / 2;
    }
    corners.back() = -corners.back() - 1;
    Fbx fbx;
    fbx.Mesh(fbx.Node("star", 0, "", "Mesh"), points, corners);
    const RawMeshPart part = fbx.Source().meshes.at(0).parts.at(0);
    ASSERT_EQ(part.indices.size(), 3 * (count - 2));
    for (size_t i = 0; i < part.indices.size(); i += 3) {
      const auto at = [&](size_t k) { return Widen(part.positions[part.indices[i + k]]); };
      area -= std::abs(Cross(at(1) - at(0), at(2) - at(0)).x) / 2;
    }
    EXPECT_NEAR(area, 0, 1e-3) << count;
  }
}

TEST(FbxMesh, HasAPartForEachMaterial) {
  Fbx fbx;
  const int node = fbx.Node("mesh", 0, "", "Mesh");
  fbx.Mesh(node, {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}, {0, 1, 2, -4, 0, 2, -2},
           Layer("Material", "ByPolygon", Array("Materials", {1, 0})) +
               Layer("UV", "ByPolygonVertex",
                     Array("UV", {0, 0, 0.5, 0.25}) + Array("UVIndex", {0, 0, 0, 0, 1, 1, 1})));
  fbx.Connect(
      fbx.Add("Material", "red", "",
              P("DiffuseColor", {1, 0, 0}) + P("DiffuseFactor", {0.5}) + P("Opacity", {0.25})),
      node);
  fbx.Connect(fbx.Add("Material", "plain", ""), node);
  const std::vector<RawMeshPart> parts = fbx.Source().meshes.at(0).parts;
  ASSERT_EQ(parts.size(), 2u);
  EXPECT_EQ(parts[0].material.name, "red");
  EXPECT_TRUE(parts[0].material.base_color == (Float4{0.5, 0, 0, 0.25}));
  EXPECT_TRUE(parts[0].uvs.at(0) == (Float2{0.5, 0.75}));
  EXPECT_EQ(parts[1].positions.size(), 4u);
  EXPECT_EQ(parts[1].indices.size(), 6u);
}

Fbx Textured(const std::string& video_records = {}) {
  Fbx fbx;
  const int node = fbx.Node("mesh", 0, "", "Mesh");
  AddTriangle(fbx, node, Layer("UV", "AllSame", Array("UV", {0.25, 0.25})));
  const int material = fbx.Add("Material", "skin", "");
  const int texture =
      fbx.Add("Texture", "map", "", P("Scaling", {2, 3, 1}),
              "FileName:\"C:\\art\\100%41.png\"\nRelativeFilename:\"..\\..\\art\\100%41.png\"\n");
  fbx.Connect(material, node);
  fbx.Connect(texture, material, "DiffuseColor");
  fbx.Connect(fbx.Add("Video", "", "Clip", "", video_records), texture);
  return fbx;
}

TEST(FbxMesh, FindsItsImageInsideOrNearTheFile) {
  const auto image = [](const Outcome& outcome) {
    const RawMeshPart& part = outcome.source.value().meshes.at(0).parts.at(0);
    EXPECT_TRUE(part.uvs.at(0) == (Float2{0.5, 0.25}));
    if (!part.material.texture) return outcome.messages;
    return std::string(part.material.texture->bytes.begin(), part.material.texture->bytes.end());
  };
  for (const char* path : {"100%41.png", "a.fbm/100%41.png", "textures/100%41.png"}) {
    EXPECT_EQ(image(Textured().Import({{path, "\x89PNG!"}})), "\x89PNG!");
  }
  EXPECT_EQ(image(ImportFbx(Textured("Content: ,\n\"iVA=\",\n\"Tkc=\"\n").Text())), "\x89PNG");
  EXPECT_EQ(image(ImportFbx(ToBinary(Textured("Content:\"\x89PNG\"\n").Text()))), "\x89PNG");
  EXPECT_TRUE(Warned(Textured().Import({{"../../art/100%41.png", "\x89PNG"}}),
                     "the image '100%41.png' is left out: it is missing"));
  EXPECT_TRUE(Warned(Textured().Import({{"100%41.png", "DDS "}}), "not PNG, JPEG"));
}

// In centimetres: a skinned triangle with a slider that has an in-between.
Fbx Character() {
  Fbx fbx;
  fbx.settings = "";
  const int geometry = fbx.Mesh(fbx.Node("body", 0, P("Lcl Translation", {0, 0, 100}), "Mesh"),
                                {200, 0, 0, 100, 100, 0, 0, 0, 0}, {0, 1, -3});
  const int skin = fbx.Add("Deformer", "", "Skin");
  fbx.Connect(skin, geometry);
  const auto bind = [&](int bone, double x, const Numbers& points, const Numbers& weights) {
    const int cluster =
        fbx.Add("Deformer", "", "Cluster", "",
                Array("Indexes", points) + Array("Weights", weights) +
                    Array("Transform", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, 0, 100, 1}));
    fbx.Connect(cluster, skin);
    fbx.Connect(bone, cluster);
  };
  const int root = fbx.Node("root");
  const int arm = fbx.Node("body", root, P("Lcl Translation", {100, 0, 0}), "Null");
  bind(root, 0, {1}, {0.25});
  bind(arm, 100, {0, 1}, {1, 0.25});
  fbx.Animate(arm, "Lcl Rotation", "Z", {{0, 0, kUser}, {1, 90}});

  const int shapes = fbx.Add("Deformer", "face", "BlendShape");
  const int slider = fbx.Add("Deformer", "face.smile", "BlendShapeChannel", "",
                             "DeformPercent:20\n" + Array("FullWeights", {40, 100}));
  fbx.Connect(shapes, geometry);
  fbx.Connect(slider, shapes);
  for (const Numbers& move : {Numbers{100, 0, 0}, Numbers{0, 100, 0}}) {
    fbx.Connect(
        fbx.Add("Geometry", "", "Shape", "", Array("Indexes", {2}) + Array("Vertices", move)),
        slider);
  }
  fbx.Animate(slider, "DeformPercent", "DeformPercent", {{0, 0}, {1, 100}});
  return fbx;
}

TEST(FbxMesh, FollowsItsBonesAndShapes) {
  const RawSource source = Character().Source();
  EXPECT_EQ(JointNames(source), "body_2 root body ");
  const std::vector<Double3> v = Posed(source, 1).Vertices();
  EXPECT_TRUE(Near(v[0], {1, 1, 1}));
  EXPECT_TRUE(Near(v[1], {0.5, 0.5, 1}));
  EXPECT_TRUE(Near(v[2], {0, 1, 1}));  // No bone holds it.
  EXPECT_TRUE(Near(Posed(source).Vertices()[2], {0.5, 0, 1}));
  EXPECT_TRUE(Near(Posed(source, 0.4).Vertices()[2], {1, 0, 1}, 1e-4));
  EXPECT_NEAR(Posed(source, 0.55).Value("body_2/smile@40"), 0.75, 1e-5);
  EXPECT_NEAR(Posed(source, 0.55).Value("body_2/smile"), 0.25, 1e-5);
}

TEST(FbxMesh, IsNamedIfMayaMovesItsSkinWithItsNode) {
  // Bound at a height of 5, to a bone at 2. Its group then moves from `from` to `to`.
  const auto moved = [](const char* creator, double from, double to) {
    Fbx fbx;
    fbx.creator = creator;
    const auto raised = [](double y) {
      return Numbers{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1};
    };
    const int group = fbx.Node("group", 0, P("Lcl Translation", {0, from, 0}), "Null");
    const int skin = fbx.Add("Deformer", "", "Skin");
    fbx.Connect(skin,
                AddTriangle(fbx, fbx.Node("body", group, P("Lcl Translation", {0, 4, 0}), "Mesh")));
    const int cluster =
        fbx.Add("Deformer", "", "Cluster", "",
                Array("Indexes", {0, 1, 2}) + Array("Weights", {1, 1, 1}) +
                    Array("Transform", raised(3)) + Array("TransformLink", raised(2)));
    fbx.Connect(cluster, skin);
    fbx.Connect(fbx.Node("bone", 0, P("Lcl Translation", {0, 2, 0})), cluster);
    fbx.Animate(group, "Lcl Translation", "Y", {{0, from}, {1, to}});
    Outcome outcome = fbx.Import();
    EXPECT_TRUE(Near(Posed(outcome.source.value(), 1).Vertices()[2], {0, 5, 0}));
    return outcome;
  };
  EXPECT_EQ(moved("Maya", 1, 1).messages, "");
  EXPECT_TRUE(Warned(moved("Maya", 3, 3), "moves it with its own node, such as on 'body'"));
  EXPECT_TRUE(Warned(moved("Maya", 1, 3), "moves it with its own node"));
  EXPECT_EQ(moved("Blender", 1, 3).messages, "");
}

TEST(FbxMesh, MayHoldItsShapesAsVersion71Did) {
  Fbx fbx;
  const int geometry = fbx.Add("Geometry", "", "Mesh", P("lift", {25}),
                               Array("Vertices", {0, 0, 0, 1, 0, 0, 0, 1, 0}) +
                                   Array("PolygonVertexIndex", {0, 1, -3}) + "Shape:\"lift\"{\n" +
                                   Array("Indexes", {0}) + Array("Vertices", {0, 0, 4}) + "}\n");
  fbx.Connect(geometry, fbx.Node("mesh", 0, "", "Mesh"));
  fbx.Animate(geometry, "lift", "lift", {{0, 0}, {1, 100}});
  const RawSource source = fbx.Source();
  EXPECT_TRUE(Near(Posed(source).Vertices()[0], {0, 0, 1}));
  EXPECT_TRUE(Near(Posed(source, 0.5).Vertices()[0], {0, 0, 2}));
}

TEST(FbxMesh, SaysWhatIsLeftOutOrChanged) {
  const std::string text = Character().Text();
  const std::string broken = Layer("Normal", "ByVertice", Array("Normals", {0, 0, 1}));
  EXPECT_TRUE(Warned(ImportFbx(With(text, "PolygonVertexIndex", broken + "PolygonVertexIndex")),
                     "'Normals' of 'body_2' is left out: it has too few values"));
  EXPECT_TRUE(Warned(ImportFbx(With(text, "\"Skin\"{", "\"Skin\"{SkinningType:\"DualQuaternion\"")),
                     "dual quaternion skinning becomes linear, such as on 'body_2'"));
}

TEST(FbxFile, MayLackTheEndOfARecordButNotItsZeros) {
  std::string file = ToBinary(Character().Text());
  file.replace(file.find("FBXVersion") - 13, 4, 4, '\0');
  EXPECT_EQ(JointNames(ImportFbx(file).source.value()), "body_2 root body ");
  std::replace(file.begin(), file.end(), '\0', ' ');
  EXPECT_TRUE(Refused(ImportFbx(file), "a binary file is handled as text"));
}

TEST(FbxFile, ReadsTextAsPeopleAndProgramsWriteIt) {
  const Outcome outcome = ImportFbx(
      "\xEF\xBB\xBF; A comment { \"\r\nFBXHeaderExtension:  {\r\n\tFBXVersion: 7700\r\n}\r\n"
      "Objects:  { ; another\r\n\tModel: 1, \"Model::a::&quot;\xE9\", \"Root\" {\r\n"
      "\t\tShading: Y\r\n\t\tProperties70:  {\r\n"
      "\t\t\tP: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\",1e2,\r\n-5.0e+001,0\r\n"
      "\t\t}\r\n\t}\r\n}\r\nConnections:  {\r\n}");
  ASSERT_TRUE(Warned(outcome, "Latin-1"));
  EXPECT_TRUE(Near(Posed(outcome.source.value()).Point("a::\"\xC3\xA9"), {1, -0.5, 0}));
}

TEST(FbxFile, MayChooseTheNewerTick) {
  Fbx fbx;
  fbx.Animate(fbx.Node("a"), "Lcl Translation", "X", {{0, 0}, {141'120'000 / kTicksInSecond, 1}});
  const Outcome outcome = ImportFbx(
      With(fbx.Text(),
           "FBXVersion:", "FBXHeaderVersion:1004\nOtherFlags:{TCDefinition:0}\nFBXVersion:"));
  EXPECT_EQ(outcome.source.value().animations.at(0).least_duration, 1);
}

TEST(FbxFile, OlderThanVersion7IsRefusedWithAdvice) {
  const std::string text = Character().Text();
  for (const std::string& old : {With(text, "7400", "6100"), ToBinary(text, {6100})}) {
    EXPECT_TRUE(Refused(ImportFbx(old), "FBX 6.1, which is older than 7.0\n  Export it again"));
  }
}

TEST(FbxFile, EachFaultIsNamed) {
  const char* const cases[][3] = {
      {"Vertices:*9", "Vertices:*4000000000", "doesn't hold the 4,000,000,000 numbers"},
      {"Vertices:*9", "Vertices:*8", "'Vertices' is damaged"},
      {"a:200,", "a:nan,", "element 0 of 'Vertices' is not a finite number"},
      {"0,1,-3}", "0,7,-3}", "uses point 7, but there are 3"},
      {"Indexes:*1{a:1}", "Indexes:*1{a:-1}", "weights point -1"},
      {"Indexes:*1{a:2}", "Indexes:*1{a:3}", "moves point 3"},
      {"Transform:", "Other:", "the skin of 'body_2' doesn't say where 'root' was bound"},
      {"a:40,100", "a:40,40", "a weight of their own"},
      {"\"A\",0,0,100", "\"A\",0,-1.#IND,100", "a.fbx:15: value 6 of 'Lcl Translation' is not a"},
      {"\"A\",0,0,100", "\"A\",0,1e39,100", "too large for a 32-bit float"},
      {"KeyTime:*2{a:0,", "KeyTime:*2{a:99999999999,", "key 1 of a curve is earlier"},
      {"a:0,46186158000", "a:0,99999999999999999", "longer than the limit"},
      {"KeyValueFloat:*2{a:0,", "KeyValueFloat:*1{a:", "2 times but 1 value"},
      {"KeyAttrRefCount:*2{a:1,1", "KeyAttrRefCount:*2{a:1,0", "attributes don't match"},
      {"KeyAttrDataFloat:*8{a:0,", "KeyAttrDataFloat:*8{a:-1,", "tangent that is not finite"},
      {"C:\"OO\",4,0", "C:\"OO\",4,5", "is its own ancestor"},
      {"Connections:", "Other:", "it has no 'Connections'"},
      {"Properties70:{\n}", "Properties70:{P:\"UpAxis\",\"\",\"\",\"\",0}", "three different axes"},
  };
  for (const auto& [from, to, message] : cases) {
    EXPECT_TRUE(Refused(ImportFbx(With(Character().Text(), from, to)), message)) << to;
  }
}

TEST(FbxFile, CannotTakeUnboundedMemoryOrTime) {
  std::string deep = Fbx().Text();
  for (int i = 0; i < 1000; ++i) deep += "A:{\n";
  EXPECT_TRUE(Refused(ImportFbx(deep), "nested more than 64 deep"));
  EXPECT_TRUE(Refused(ImportFbx(ToBinary(deep)), "nested more than 64 deep"));

  Fbx fbx;
  fbx.Take("endless", 0, 100'000);
  fbx.Animate(fbx.Node("a"), "Lcl Translation", "X", {{0, 0}, {1e-6, 1}},
              "Post-Extrapolation:{\nType:R\n}\n");
  EXPECT_TRUE(Refused(fbx.Import(), "the file expands to more than"));

  const std::string zipped = ToBinary(Character().Text(), {.zlib = true});
  EXPECT_TRUE(Refused(ImportFbx(With(zipped, "Verticesd\x09", "Verticesd\x06")), "is damaged"));
  EXPECT_TRUE(Refused(ImportFbx(With(zipped, "Verticesd\x09", "Verticesd\x0C")), "is damaged"));
  EXPECT_TRUE(Refused(ImportFbx(With(zipped, "\x69\x40", "\x68\x40")), "is damaged"));
}

// Each is imported or refused with a message. One that is cut short is always refused.
void Damage(const std::string& whole, size_t needed_bytes, int trials) {
  std::mt19937 random(3);
  for (int trial = 0; trial < trials; ++trial) {
    EXPECT_TRUE(Refused(ImportFbx(whole.substr(0, random() % needed_bytes)), "a.fbx"));
    std::string changed = whole;
    for (int i = 0; i <= trial % 3; ++i) {
      const auto byte = trial % 2 ? static_cast<char>(random()) : "0123456789-e"[random() % 12];
      changed[random() % changed.size()] = byte;
    }
    const Outcome outcome = ImportFbx(changed);
    EXPECT_TRUE(outcome.source || !outcome.messages.empty());
  }
}

TEST(FbxFile, IsRefusedWhereverItIsCutShort) {
  Fbx fbx;
  fbx.Node("child", fbx.Node("parent"));
  for (const std::string& file : {fbx.Text(), ToBinary(fbx.Text())}) {
    for (size_t size = 0; size + 1 < file.size(); ++size) {
      EXPECT_TRUE(Refused(ImportFbx(file.substr(0, size)), "a.fbx")) << size;
    }
  }
}

TEST(FbxFile, SurvivesSeededDamage) {
  const std::string text = Character().Text();
  for (const std::string& file : {text, ToBinary(text), ToBinary(text, {7500, true, true})}) {
    Damage(file, file.size() - 1, 700);
  }
}

class RealFbx : public ::testing::Test {
 protected:
  void SetUp() override {
    if (Read("pab/walk.fbx").empty()) GTEST_SKIP() << "The test data is absent.";
  }

  static std::string Read(const std::string& name) {
    const std::optional<std::string> path = sinew::testing::TestDataPath("fbx/" + name);
    std::ifstream file(path.value_or(""), std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  static RawSource Load(const std::string& name) {
    const Outcome outcome = ImportFbx(Read(name + ".fbx"));
    EXPECT_TRUE(outcome.source) << outcome.messages;
    return outcome.source.value();
  }

  static std::vector<Double3> ReadObj(const std::string& name, double metres, bool z_up) {
    const std::string text = Read(name + ".obj");
    std::vector<Double3> points;
    for (size_t at = 0; (at = text.find("\nv ", at)) != std::string::npos;) {
      Double3 p;
      at += 3;
      for (size_t i = 0, used = 0; i < 3; ++i, at += used) {
        p[i] = std::stod(text.substr(at, 40), &used) * metres;
      }
      points.push_back(z_up ? Double3{p.x, p.z, -p.y} : p);
    }
    return points;
  }

  // How far the loneliest of `points` is from `others`.
  static double Gap(const std::vector<Double3>& points, const std::vector<Double3>& others) {
    double widest = 0;
    for (const Double3& point : points) {
      double least = std::numeric_limits<double>::infinity();
      for (const Double3& other : others) least = std::min(least, Length(point - other));
      widest = std::max(widest, least);
    }
    return widest;
  }
};

TEST_F(RealFbx, MeshesArePosedAsTheirAuthoringToolPosedThem) {
  struct Case {
    const char *obj, *fbx, *take;
    double seconds, metres = 0.01;
    bool z_up = false;
  };
  const char* const shapes = "blender440_shape_weight_anim_7400_binary";
  const char* const sausage = "blender_279_sausage_7400_binary";
  const Case cases[] = {
      {"blender440_shape_weight_anim_5", shapes, "", 5 / 24.0, 1},
      {"blender440_shape_weight_anim_15", shapes, "", 15 / 24.0, 1},
      {"blender440_shape_weight_anim_25", shapes, "", 25 / 24.0, 1},
      {"blender_279_sausage_base_0", sausage, "Base", 0, 1},
      {"blender_279_sausage_spin_15", sausage, "Spin", 15 / 24.0, 1},
      {"blender_279_sausage_wiggle_20", sausage, "Wiggle", 20 / 24.0, 1},
      {"max_transformed_skin_5", "max_transformed_skin_7500_binary", "", 5 / 30.0, 0.01, true},
      {"max_transformed_skin_15", "max_transformed_skin_7500_binary", "", 15 / 30.0, 0.01, true},
      {"maya_child_pivots_6", "maya_child_pivots_7700_ascii", "", 6 / 24.0},
      {"maya_child_pivots_12", "maya_child_pivots_7700_ascii", "", 12 / 24.0},
      {"maya_game_sausage_wiggle_10", "maya_game_sausage_7500_binary_combined", "wiggle", 9 / 24.0},
      {"maya_game_sausage_wiggle_18", "maya_game_sausage_7500_ascii_combined", "wiggle", 17 / 24.0},
      {"maya_kenney_character_4", "maya_kenney_character_7700_binary", "", 4 / 24.0},
      {"maya_kenney_character_9", "maya_kenney_character_7700_binary", "", 9 / 24.0},
      {"maya_pivot_offset_8", "maya_pivot_offset_7700_binary", "", 7 / 24.0},
      {"maya_pivot_offset_12", "maya_pivot_offset_7700_binary", "", 11 / 24.0},
  };
  for (const Case& c : cases) {
    const RawSource source = Load(std::string("exporters/") + c.fbx);
    size_t clip = 0;
    while (source.animations.at(clip).name.find(c.take) == std::string::npos) ++clip;
    const std::vector<Double3> ours = Posed(source, c.seconds, clip).Vertices();
    const std::vector<Double3> theirs =
        ReadObj(std::string("exporters/") + c.obj, c.metres, c.z_up);
    const double size = Gap(theirs, {Double3()});
    // 3ds Max, whose files have Z up, writes fewer digits.
    const double tolerance = c.z_up ? 2e-4 : 1e-5;
    EXPECT_LT(std::max(Gap(ours, theirs), Gap(theirs, ours)) / size, tolerance) << c.obj;
  }
}

TEST_F(RealFbx, TextEqualsBinary) {
  for (const std::string ending : {"_wiggle", "_combined"}) {
    const RawSource text = Load("exporters/maya_game_sausage_7500_ascii" + ending);
    const RawSource binary = Load("exporters/maya_game_sausage_7500_binary" + ending);
    ASSERT_EQ(JointNames(text), JointNames(binary));
    ASSERT_EQ(text.animations.size(), binary.animations.size());
    ASSERT_FALSE(text.animations.empty());
    for (size_t clip = 0; clip < text.animations.size(); ++clip) {
      const Posed a(text, 0.3, clip), b(binary, 0.3, clip);
      EXPECT_LT(Gap(a.Vertices(), b.Vertices()), 1e-6);
      for (const RawJoint& joint : text.skeleton.joints) {
        EXPECT_TRUE(Near(a.Point(joint.name, {1, 1, 1}), b.Point(joint.name, {1, 1, 1})));
      }
    }
  }
}

TEST_F(RealFbx, AProductionRigComesInMetresWithoutItsEquipment) {
  for (const char* name : {"pab/skeleton", "pab/walk"}) {
    const RawSource source = Load(name);
    for (const char* word : {"Camera", "Effector", "Ctrl"}) {
      EXPECT_EQ(JointNames(source).find(word), std::string::npos) << name << " has " << word;
    }
    EXPECT_NEAR(Posed(source, 0.5).Point("Hips").y, 1, 0.2);
    for (const RawTrack& track : source.animations.at(0).tracks) {
      EXPECT_LE(static_cast<double>(track.times.size()),
                source.animations[0].least_duration * 30 + 2);
    }
  }
}

TEST_F(RealFbx, SurvivesSeededDamage) {
  EXPECT_TRUE(Refused(ImportFbx(Read("exporters/maya_game_sausage_6100_binary.fbx")), "older"));
  const std::string file = Read("exporters/max_transformed_skin_7500_binary.fbx");
  Damage(file, file.size() - 200, 200);  // The footer is not read.
}

}  // namespace
}  // namespace sinew::packer::testing
