// Times the editor on 65,536 assets: 12,288 sources of three each, and 28,672 definitions. All the
// entries, 40,960, are in one sinew.json. The sources are empty, and their analysis is made up.
//
//   edit_benchmark EMPTY_FOLDER

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <string>
#include <vector>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/assets/channels.h"
#include "sinew/animation/assets/skeleton.h"
#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/support/files.h"
#include "sinew/studio/edit/editor.h"

namespace sinew {
namespace {

constexpr int kSources = 12288, kDefinitions = 28672, kPerFolder = 256;

void Check(bool ok, const std::string& cause) {
  if (ok) return;
  std::fprintf(stderr, "%s\n", cause.c_str());
  std::exit(1);
}

std::string SourceAt(int i) {
  return "set" + std::to_string(i / kPerFolder) + "/take" + std::to_string(i);
}

void WriteProject(const std::string& root, packer::Project& project, packer::AssetGraph& graph) {
  const auto write = [&](const std::string& name, const std::string& text) {
    const std::string file = root + "/" + name;
    Check(!packer::CreateFolders(packer::FolderOf(file)) &&
              !packer::WriteNewFile(file, packer::AsBytes(text), packer::Sync::kNo),
          "cannot write " + file);
  };
  std::string text = R"({"partitions": {"base": {}, "cave": {"parent": "base"}},)"
                     "\n  \"assets\": {\n";
  for (uint32_t i = 0; i < kSources; ++i) {
    const std::string path = SourceAt(static_cast<int>(i));
    write(path + ".bvh", "");
    project.sources.push_back({path, path + ".bvh"});
    graph.origins.push_back({path});
    graph.assets.push_back(
        {.path = path + "/channels", .type = &kAssetType<Channels>, .origin = i});
    graph.assets.push_back({.path = path + "/clip", .type = &kAssetType<Animation>, .origin = i});
    graph.assets.push_back(
        {.path = path + "/skeleton", .type = &kAssetType<Skeleton>, .origin = i});
    text.append("    \"").append(path).append(R"(/clip": {"partition": "free", "loop": true},)"
                                              "\n");
  }
  graph.SortAssets();
  for (int i = 0; i < kDefinitions; ++i) {
    text.append("    \"group")
        .append(std::to_string(i))
        .append(R"(": {"type": "group", "members": [")");
    text.append(SourceAt(i % kSources)).append("/clip\", \"").append(SourceAt(i * 7 % kSources));
    text.append("/clip\"]},\n");
  }
  write("sinew.json", text + "  }\n}\n");
}

void Time(const char* what, int rounds, const std::function<void(int round)>& act) {
  std::vector<double> wall(rounds), cpu(rounds);
  for (int round = 0; round < rounds; ++round) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t ticks = std::clock();
    act(round);
    cpu[round] = 1000.0 * static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC;
    wall[round] =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  std::ranges::sort(wall);
  std::ranges::sort(cpu);
  std::printf("%-24s %7.1f ms, of CPU %7.1f ms\n", what, wall[rounds / 2], cpu[rounds / 2]);
}

void Run(const std::string& root) {
  packer::Project project;
  packer::AssetGraph graph;
  WriteProject(root, project, graph);
  const std::vector<packer::Module> modules = packer::BuiltInModules();
  packer::Diagnostics faults;
  const auto editor = studio::Editor::Open({.root = root, .modules = modules}, faults);
  Check(editor != nullptr, "cannot open " + root);
  Time("read the project", 1, [&](int) { editor->Notice(1); });

  const auto check = [](const studio::Outcome& outcome) {
    Check(!outcome.files.empty(), outcome.cause);
  };
  // Each `#` becomes the round's number.
  const auto time_edit = [&](const char* what, const std::string& edit) {
    Time(what, 9, [&](int round) {
      std::string request = R"({"label": "", "revision": 1, "edits": [)" + edit + "]}";
      std::ranges::replace(request, '#', static_cast<char>('1' + round));
      check(editor->Apply(request, {&project, &graph, nullptr, true}));
    });
  };
  time_edit("set a value", R"({"op": "set", "path": "set0/take0/clip", "at": ["to"], "value": #})");
  time_edit("add a reference",
            R"({"op": "insert", "path": "group#", "at": ["members", 0], "value": "/group0"})");
  time_edit("assign", R"({"op": "assign", "paths": ["group1#"], "partition": "cave"})");
  time_edit("create", R"({"op": "create", "path": "new#", "type": "group"})");
  time_edit("delete", R"({"op": "delete", "paths": ["group2#"]})");
  time_edit("rename a definition", R"({"op": "move", "path": "group3#", "to": "band#"})");
  time_edit("rename a source", R"({"op": "move", "path": "set0/take#", "to": "set0/shot#"})");
  time_edit("rename a container", R"({"op": "move", "path": "set#", "to": "shelf#"})");
  Time("undo", 3, [&](int) { check(editor->Undo()); });
  Time("show an entry", 9, [&](int) { editor->View("group0"); });
}

}  // namespace
}  // namespace sinew

int main(int argc, char** argv) {
  sinew::Check(argc == 2, "Usage: edit_benchmark EMPTY_FOLDER");
  sinew::Run(argv[1]);
}
