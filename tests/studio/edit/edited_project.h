#ifndef SINEW_TESTS_STUDIO_EDIT_EDITED_PROJECT_H_
#define SINEW_TESTS_STUDIO_EDIT_EDITED_PROJECT_H_

#include <gtest/gtest.h>

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "sinew/studio/edit/editor.h"
#include "sinew/tests/support/scratch_folder.h"

namespace sinew::testing {

using Words = std::vector<std::string>;

// What the packer makes of a project, in terms that can be compared after a rename.
struct Packed {
  struct Asset {
    std::string type, partition;
    std::set<std::string> uses;
    bool loops = false;
    std::string id;  // If it is pinned.

    bool operator==(const Asset&) const = default;
  };

  std::map<std::string, Asset> assets;
  std::string errors;
};

// A project in the folder "p", with an editor. Its JSON may have ' in place of ".
//
// Beside the built-in types it has a third party's `squad`, with a `leader`, a map of `roles` that
// each have a list of `moves` and a `badge` file, and `rivals` that it only names.
class EditedProject : public ::testing::Test {
 protected:
  using Tree = std::map<std::string, std::string>;  // Bytes by names. A folder's ends in `/`.

  EditedProject();
  ~EditedProject() override;

  static std::string Json(std::string text);
  void Write(const std::string& name, const std::string& json) const;
  void WriteBytes(const std::string& name, const std::string& bytes) const;
  std::string Read(const std::string& name = "sinew.json") const;
  static std::string Bvh(int variant = 0);
  // A .gltf file, and the buffer that it asks for.
  void WriteGltf(const std::string& name, const Words& clips, const std::string& buffer) const;
  // Partitions, sources with side files, patterns, comments and each kind of reference.
  void WriteGame() const;
  // All but Studio's own state.
  Tree Files() const;

  Packed Pack();
  studio::Editor& editor();
  void Restart() { editor_.reset(); }

  void Analyse();

  // These take the items of a list of edits. The first gives the editor a current analysis.
  studio::Outcome Apply(const std::string& edits);
  studio::Outcome ApplyUnanalysed(const std::string& edits, int revision);
  ::testing::AssertionResult Saves(const std::string& edits);
  // With this in its cause, and no file changed.
  ::testing::AssertionResult Refuses(const std::string& edits, const std::string& cause);
  static std::string Move(const std::string& path, const std::string& to);
  static std::string EditsOf(const studio::Outcome::Fix& fix);
  static Words LabelsOf(const studio::Outcome& outcome);

  ScratchFolder folder_;
  std::function<bool()> may_write_;

 private:
  struct Packer;

  std::unique_ptr<Packer> packer_;
  std::unique_ptr<studio::Editor> editor_;
  uint64_t revision_ = 0;
};

inline bool IsSaved(const studio::Outcome& outcome) {
  return outcome.kind == studio::Outcome::Kind::kSaved;
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_STUDIO_EDIT_EDITED_PROJECT_H_
