#include "sinew/tests/packer/pipeline/game_project.h"

#include <filesystem>
#include <stdexcept>

namespace sinew::testing {

GameProject::GameProject() {
  int variant = 0;
  for (const char* clip : {"walk", "run", "hit", "block_hit", "block_shot", "dodge_hit",
                           "dodge_shot", "jump", "shoot"}) {
    WriteClip(clip, ++variant);
  }
  Write("p/clips/sinew.json", R"({"partition": "free"})");
  WriteRoot();
  WriteGroup("hero", "base", {"walk", "run", "hit", "block_hit", "block_shot"});
  WriteGroup("orc", "scene1", {"walk", "run", "hit", "dodge_hit", "dodge_shot"});
  WriteGroup("goblin", "scene2", {"walk", "jump", "shoot", "dodge_hit", "dodge_shot"});
  WriteGroup("troll", "scene3", {"walk", "run", "jump", "dodge_shot", "block_hit", "hit"});
}

void GameProject::WriteClip(const std::string& name, int variant) const {
  Write("p/clips/" + name + ".bvh",
        "HIERARCHY ROOT hips { OFFSET 0 0 0 CHANNELS 1 Yposition }\n"
        "MOTION\nFrames: 2\nFrame Time: 1\n0\n" +
            std::to_string(100 + variant) + "\n");
}

void GameProject::WriteRoot(const std::string& partitions, const std::string& assets) const {
  Write(
      "p/sinew.json",
      R"({"partitions": {"base": {}, "scene1": {"parent": "base"}, "scene2": {"parent": "base"}, )"
      R"("scene3": {"parent": "base"})" +
          partitions + "},\n\"assets\": {" + assets + "}}");
}

void GameProject::WriteGroup(const std::string& name, const std::string& partition,
                             const Words& clips) const {
  std::string members;
  for (const std::string& clip : clips)
    members += (members.empty() ? "\"/clips/" : ", \"/clips/") + clip + "/clip\"";
  Write("p/" + name + "/sinew.json", R"({"partition": ")" + partition + "\",\n" +
                                         R"("assets": {"moves": {"type": "group", "members": [)" +
                                         members + "]}}}");
}

JsonValue GameProject::Pack(Words flags) const {
  flags.insert(flags.begin(), {"pack", "p", "-o", "out"});
  return Json(flags);
}

std::map<std::string, std::string> GameProject::FreshOutput() const {
  std::filesystem::remove_all(Path("fresh"));
  Json({"pack", "p", "-o", "fresh", "--no-cache"});
  return Files("fresh");
}

JsonValue GameProject::Partition(const std::string& name) const {
  const JsonValue contents = Json({"inspect", "out"});
  for (const JsonValue& partition : At(contents, "partitions").children) {
    if (At(partition, "name").string == name) return partition;
  }
  throw std::runtime_error("there is no partition " + name);
}

Words GameProject::PartitionsOf(const std::string& path) const {
  Words names;
  const JsonValue asset = Asset(path);
  for (const JsonValue& copy : At(asset, "placed").children)
    names.push_back(At(copy, "partition").string);
  return names;
}

}  // namespace sinew::testing
