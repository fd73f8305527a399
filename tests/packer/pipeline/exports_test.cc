// What a module's definitions learn of the assets that they name.

#include <gtest/gtest.h>

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "sinew/animation/assets/controller.h"
#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/pipeline/compiled_project.h"
#include "sinew/tests/support/contains.h"

namespace sinew::packer {
namespace {

using sinew::testing::Contains;
using Names = std::vector<std::string>;

struct Relay : Controller {
  static constexpr char kTypeName[] = "relay";
  Status Load(AssetReader&) { return {}; }
};

std::vector<Field> RelayFields() {
  return {{.name = "uses", .kind = FieldKind::kReference, .asset_type = "controller"},
          {.name = "names",
           .kind = FieldKind::kId,
           .shape = FieldShape::kList,
           .asset_type = "controller"}};
}

// Exports as "events" its own path, and then the events of all that it names.
AssetBytes CompileRelay(const Definition& definition, const CompileContext& context) {
  Names& events = context.notes.exports["events"] = {definition.path};
  for (auto [path, target] : definition.references) {
    for (const std::string& event : target.exports["events"]) events.push_back(event);
  }
  return std::vector<uint8_t>(16);
}

constexpr AssetCompiler kRelays[] = {{&kAssetType<Relay>, nullptr, RelayFields, CompileRelay}};

struct Outcome {
  std::map<std::string, AssetSummary> assets;
  std::string messages;
};

Outcome Compile(const std::string& assets) {
  RawSource source;
  source.skeleton.joints = {{"hips"}};
  source.animations = {
      {"walk", {{"hips", Property::kTranslation, Interpolation::kLinear, {1}, {1, 2, 3}}}}};
  const CompileOptions options = {{CoreModule(), StandardModule(), kRelays}};
  TypeRegistry types;
  for (const AssetCompiler& compiler : CoreModule()) EXPECT_TRUE(types.Add(*compiler.type).ok());
  Diagnostics diagnostics;
  Project read =
      ProjectInMemory(R"({"assets": {)" + assets + "}}", {}, options.modules, diagnostics);
  read.sources.push_back({.path = "x", .raw = &source});
  Cache none("", 0);
  ObjectStore store(none, Digest(), SerialFor, nullptr);
  CompiledProject project(std::move(read), options, types, store);
  project.CompileAll(diagnostics);
  OrderAssets(project.graph(), diagnostics);

  Outcome outcome;
  for (const Diagnostic& message : diagnostics.all()) outcome.messages += message.ToString();
  if (diagnostics.has_errors()) return outcome;
  for (const AssetNode& node : project.graph().assets) {
    outcome.assets[node.path] = project.SummaryOf(node);
    EXPECT_EQ(node.references.size(), outcome.assets[node.path].references.size());
  }
  return outcome;
}

TEST(Exports, ReachADefinitionThroughAChainInAnyOrder) {
  Outcome outcome = Compile(R"("a": {"type": "relay", "uses": "b"},
                               "b": {"type": "relay", "uses": "x/walk"},
                               "x": {"events": [{"name": "step", "time": 0, "duration": 1}]})");
  EXPECT_EQ(outcome.assets["a"].exports["events"], (Names{"a", "b", "step"}));
  EXPECT_EQ(outcome.assets["a"].references, Names{"b"});
  EXPECT_EQ(outcome.assets["x/walk"].exports["windows"], Names{"step"});
}

TEST(Exports, OfChannelsAreAlikeForAllThatMix) {
  Outcome outcome = Compile(R"("doll": {"type": "character", "skeleton": "x/skeleton"},
      "all": {"type": "mask", "skeleton": "x/skeleton", "joints": {"*": 1}})");
  const Names channels = outcome.assets["x/walk"].exports["channels"];
  ASSERT_EQ(channels.size(), 1u);
  for (const char* path : {"x/skeleton", "doll", "all"}) {
    EXPECT_EQ(outcome.assets[path].exports["channels"], channels) << path;
  }
}

TEST(Exports, OfBuiltInTypesAreAsTheManualListsThem) {
  Outcome outcome = Compile(R"(
      "held": {"type": "playback", "controller": "x/walk", "speed": "rate"},
      "over": {"type": "slot", "base": "held"},
      "look": {"type": "aim", "joint": "hips", "target": "goal", "pole": "up"})");
  const Names channels = outcome.assets["x/walk"].exports["channels"];
  EXPECT_EQ(outcome.assets["x/skeleton"].exports["channels"], channels);
  outcome.assets["over"].exports.erase("extent");  // The compilers' own.
  EXPECT_EQ(outcome.assets["over"].exports,
            (Exports{{"channels", channels}, {"parameters", {"rate"}}, {"traits", {"slot"}}}));
  EXPECT_EQ(outcome.assets["look"].exports, (Exports{{"joints", {"hips"}},
                                                     {"parameters", Names{"goal", "up"}},
                                                     {"targets", {"goal"}},
                                                     {"vectors", Names{"goal", "up"}}}));
}

TEST(Ids, GiveExportsButInACycleAndMakeNoLink) {
  Outcome outcome = Compile(R"("a": {"type": "relay", "uses": "b"},
                               "b": {"type": "relay", "names": ["a", "b", "c", "x/*"]},
                               "c": {"type": "relay"},
                               "x": {"events": [{"name": "step", "time": 0}]})");
  EXPECT_EQ(outcome.messages, "");
  EXPECT_EQ(outcome.assets["a"].exports["events"], (Names{"a", "b", "c", "step"}));
  EXPECT_EQ(outcome.assets["b"].references, Names());
}

TEST(Ids, AndReferencesMustExistAndFitAndOnlyIdsMayFormACycle) {
  EXPECT_TRUE(Contains(Compile(R"("a": {"type": "relay", "names": ["b"]})").messages,
                       "sinew.json:1: 'a' refers to 'b', which does not exist"));
  EXPECT_TRUE(Contains(Compile(R"("a": {"type": "relay", "names": ["x/skeleton"]})").messages,
                       "whose type is 'skeleton', not 'controller'"));
  EXPECT_EQ(Compile(R"("a": {"type": "relay", "uses": "b"}, "b": {"type": "relay", "uses": "a"},
                       "c": {"type": "relay", "uses": "a"})")
                .messages,
            "sinew.json:1: references form a cycle: 'b' -> 'a' -> 'b'\n  Remove one of them.");
}

}  // namespace
}  // namespace sinew::packer
