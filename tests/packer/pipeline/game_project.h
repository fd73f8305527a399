#ifndef SINEW_TESTS_PACKER_PIPELINE_GAME_PROJECT_H_
#define SINEW_TESTS_PACKER_PIPELINE_GAME_PROJECT_H_

#include <map>
#include <string>

#include "sinew/tests/packer/cli/tool_testing.h"

namespace sinew::testing {

// A project in the folder "p". Hero is in `base`; under that, Orc is in `scene1`, Goblin in
// `scene2` and Troll in `scene3`. Each is a group of free clips.
class GameProject : public ToolTest {
 protected:
  GameProject();

  // A clip that is like no other with a different `variant`.
  void WriteClip(const std::string& name, int variant) const;
  void WriteRoot(const std::string& partitions = "", const std::string& assets = "") const;
  void WriteGroup(const std::string& name, const std::string& partition, const Words& clips) const;

  JsonValue Pack(Words flags = {}) const;
  ProgramResult TryToPack() const { return Sinew({"pack", "p", "-o", "out"}); }
  // The files that packing from nothing gives.
  std::map<std::string, std::string> FreshOutput() const;

  // These ask `inspect`.
  JsonValue Asset(const std::string& path) const { return Json({"inspect", "out", "--why", path}); }
  JsonValue Partition(const std::string& name) const;
  Words PartitionsOf(const std::string& path) const;
};

inline Words Linked(const JsonValue& packed) { return StringsOf(At(packed, "linked")); }
inline int Compiled(const JsonValue& packed) {
  return static_cast<int>(At(packed, "compiled").number);
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_PACKER_PIPELINE_GAME_PROJECT_H_
