#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "sinew/packer/support/edited_json.h"
#include "sinew/studio/edit/value_text.h"
#include "sinew/tests/studio/edit/edited_project.h"

namespace sinew::testing {
namespace {

namespace json = studio::json;
using studio::Outcome;

class Dice {
 public:
  size_t Below(size_t count) { return random_() % count; }
  std::string OneOf(const Words& words) { return words[Below(words.size())]; }

 private:
  std::mt19937 random_{7};
};

class Properties : public EditedProject {
 protected:
  Properties() { WriteGame(); }

  Words Containers() const {
    Words containers = {""};
    for (const auto& [name, bytes] : Files()) {
      if (name.ends_with('/')) containers.push_back(name);
    }
    return containers;
  }

  // Containers, sources and assets are about as likely as one another.
  std::string AnyPath(const Packed& packed) {
    const auto at = static_cast<ptrdiff_t>(dice_.Below(packed.assets.size()));
    std::string path = std::next(packed.assets.begin(), at)->first;
    while (path.ends_with("/skeleton") || path.ends_with("/channels") ||
           (path.find('/') != std::string::npos && dice_.Below(4) == 0)) {
      path.erase(path.rfind('/'));
    }
    return path;
  }

  std::string AnyName() {
    return dice_.OneOf({"a", "b", "wolf", "x_Loop", "clip", "y z", "clips"});
  }

  std::pair<std::string, std::string> AnyMove(const Packed& packed) {
    const std::string path = AnyPath(packed);
    const size_t name = path.rfind('/') + 1;
    return {path, dice_.Below(2) == 0 ? path.substr(0, name) + AnyName()
                                      : dice_.OneOf(Containers()) + path.substr(name)};
  }

  std::string AnyEdit(const Packed& packed) {
    const std::string path = "'" + AnyPath(packed) + "'", other = "'/" + AnyPath(packed) + "'";
    const std::string fresh = "'" + dice_.OneOf(Containers()) + AnyName() + "'";
    const std::string partition = dice_.OneOf({"'base'", "'cave'", "'town'", "'free'"});
    const auto [from, to] = AnyMove(packed);
    const std::string trash = editor().Trash();
    return dice_.OneOf(
        {Move(from, to), Move(from, to), "{'op': 'create_container', 'path': " + fresh + "}",
         "{'op': 'create', 'type': 'group', 'path': " + fresh + ", 'entry': {'members': [" + other +
             "]}}",
         "{'op': 'duplicate', 'path': " + path + "}", "{'op': 'delete', 'paths': [" + path + "]}",
         "{'op': 'restore', 'id': '" + (trash.size() > 25 ? trash.substr(9, 16) : "") + "'}",
         "{'op': 'assign', 'paths': [" + path + "], 'partition': " + partition + "}",
         "{'op': 'assign', 'paths': [" + path + "]}",
         "{'op': 'set', 'path': " + path + ", 'at': ['import', 'precision'], 'value': 0.5}",
         "{'op': 'insert', 'path': 'extras', 'at': ['members', 0], 'value': " + other + "}",
         "{'op': 'move_partition', 'name': 'town', 'parent': " + partition + "}",
         "{'op': 'set_budget', 'name': " + partition + ", 'bytes': 1000000}"});
  }

  Dice dice_;
};

TEST_F(Properties, UndoAndRedoGiveTheSameBytesAndNoEditBreaksARule) {
  std::vector<Tree> states = {Files()};
  for (int i = 0; i < 120; ++i) {
    const std::string edit = AnyEdit(Pack());
    Outcome outcome = i % 20 == 19
                          ? editor().Import(dice_.OneOf(Containers()) + "n.bvh", Bvh(i), true)
                          : Apply(edit);
    if (!IsSaved(outcome)) {
      ASSERT_EQ(Files(), states.back()) << edit;
      if (outcome.fixes.empty()) continue;
      outcome = Apply(EditsOf(outcome.fixes[dice_.Below(outcome.fixes.size())]));
      ASSERT_TRUE(IsSaved(outcome)) << edit << outcome.cause;
    }
    if (!outcome.files.empty()) states.push_back(Files());
    // What comes from the trash is not known until it has been compiled.
    const std::string errors = Pack().errors;
    const bool is_broken = errors.find("ancestor") != std::string::npos ||
                           errors.find("cycle") != std::string::npos ||
                           errors.find("JSON") != std::string::npos;
    ASSERT_FALSE(is_broken && edit.find("restore") == std::string::npos) << edit << errors;
    if (errors.empty()) continue;
    ASSERT_TRUE(IsSaved(editor().Undo())) << edit << errors;
    states.pop_back();
  }
  ASSERT_GT(states.size(), 30u);
  for (size_t i = states.size() - 1; i-- > 0;) {
    ASSERT_EQ(editor().Undo().cause, "");
    ASSERT_EQ(Files(), states[i]);
  }
  for (size_t i = 1; i < states.size(); ++i) {
    ASSERT_EQ(editor().Redo().cause, "");
    ASSERT_EQ(Files(), states[i]);
  }
}

TEST_F(Properties, AfterAnyAcceptedMoveThePackerFindsTheSameGraph) {
  int accepted = 0;
  Packed before = Pack();
  for (int i = 0; i < 200; ++i) {
    const auto [from, to] = AnyMove(before);
    if (!IsSaved(Apply(Move(from, to)))) continue;
    ++accepted;
    const auto renamed = [&](const std::string& path) {
      return (path + "/").starts_with(from + "/") ? to + path.substr(from.size()) : path;
    };
    Packed after = Pack();
    ASSERT_EQ(after.errors, "") << Move(from, to);
    ASSERT_EQ(after.assets.size(), before.assets.size()) << Move(from, to);
    const bool is_rename = from.substr(0, from.rfind('/') + 1) == to.substr(0, to.rfind('/') + 1);
    for (auto [path, asset] : before.assets) {
      for (const std::string& used : std::exchange(asset.uses, {}))
        asset.uses.insert(renamed(used));
      // It inherits from its new container.
      if (!is_rename && renamed(path) != path)
        asset.partition = after.assets[renamed(path)].partition;
      ASSERT_EQ(after.assets[renamed(path)], asset) << Move(from, to) << path;
    }
    before = after;
  }
  EXPECT_GT(accepted, 60);
}

TEST_F(Properties, AFailureAtAnyWriteLeavesTheOldProject) {
  const std::string edits = "{'op': 'create_container', 'path': 'new'}," +
                            Move("hero/knight", "new/sir") + "," + Move("foes", "beasts") +
                            ", {'op': 'duplicate', 'path': 'clips/bow'},"
                            "{'op': 'delete', 'paths': ['extras', 'beasts/orc']}";
  const Tree old = Files();
  ASSERT_TRUE(Saves(edits));
  const Tree now = Files();
  ASSERT_TRUE(IsSaved(editor().Undo()));
  enum class Trouble : uint8_t { kOneFails, kOneFailsInUndo, kKilled };
  for (const Trouble trouble : {Trouble::kOneFails, Trouble::kOneFailsInUndo, Trouble::kKilled}) {
    const bool undoes = trouble == Trouble::kOneFailsInUndo,
               is_killed = trouble == Trouble::kKilled;
    int failing = 0;
    for (;; ++failing) {
      // A process that is killed is one whose every later write fails.
      int writes = 0;
      may_write_ = [&] { return is_killed ? writes++ < failing : writes++ != failing; };
      const bool is_saved = IsSaved(undoes ? editor().Undo() : Apply(edits));
      may_write_ = nullptr;
      if (is_saved) break;
      if (is_killed) Restart();
      EXPECT_EQ(editor().Trash() == "[]", !undoes);
      ASSERT_EQ(Files(), undoes ? now : old) << failing;
    }
    EXPECT_GT(failing, 20);
    ASSERT_EQ(Files(), undoes ? old : now);
  }
}

// Text with comments and spaces in every gap, beside the value that it stands for.
class Scribe {
 public:
  explicit Scribe(Dice& dice) : dice_(dice) {}

  json::Value AnyValue(int depth) {
    if (depth == 0 || dice_.Below(4) == 0) {
      return dice_.Below(2) == 0
                 ? json::Number(static_cast<double>(dice_.Below(3)))
                 : json::Text(dice_.OneOf({"", "// ]", "\"\\", std::string(60, 'x')}));
    }
    const bool is_object = dice_.Below(2) == 0;
    json::Value value = is_object ? json::Object() : json::List();
    for (const char* key : {"a", "b", "c", "d"}) {
      if (dice_.Below(2) == 0)
        value.children.emplace_back(AnyValue(depth - 1)).key = is_object ? key : "";
    }
    return value;
  }

  std::string Write(const json::Value& value, bool outermost = true) {
    const bool is_object = value.kind == json::Kind::kObject;
    if (!is_object && value.kind != json::Kind::kArray) return json::OneLine(value);
    std::string text = is_object ? "{" : "[";
    for (const json::Value& child : value.children) {
      text += Gap(outermost);
      if (is_object) text.append(json::Quote(child.key)).append(Gap(false)).append(":");
      text += Write(child, false);
      text += Gap(outermost);
      if (&child != &value.children.back() || dice_.Below(2) == 0) text += ',';
    }
    return text + Gap(outermost) + (is_object ? "}" : "]");
  }

 private:
  // The comments that must survive have a '#'.
  std::string Gap(bool must_survive) {
    std::string gap =
        dice_.OneOf({"", "", " ", "\n  ", "\r\n\n\t", " // #,\n", "/* # \n */", "\n  // #\n  "});
    if (!must_survive) std::ranges::replace(gap, '#', '-');
    return gap;
  }

  Dice& dice_;
};

TEST(ValueText, EditsOfAnyTextGiveTheValueAndKeepTheComments) {
  Dice dice;
  Scribe scribe(dice);
  for (int i = 0; i < 3000; ++i) {
    json::Value value = scribe.AnyValue(3);
    if (value.children.empty()) continue;
    std::string text = scribe.Write(value);
    const std::string original = text;
    const studio::Style style = studio::Style::Of(text);
    ASSERT_EQ(studio::Brackets(text, {}).Join(style), text);
    for (int step = 0; step < 3 && !value.children.empty(); ++step) {
      const size_t place = dice.Below(value.children.size());
      const auto child = value.children.begin() + static_cast<ptrdiff_t>(place);
      const bool is_object = value.kind == json::Kind::kObject;
      const studio::Pointer at = {is_object ? studio::Step(child->key) : studio::Step(place)};
      json::Value other = scribe.AnyValue(2);
      studio::ValueText editor(text, {}, style);
      const size_t op = dice.Below(3);
      if (op == 0) {
        editor.Remove(at);
        value.children.erase(child);
      } else if (op == 1) {
        editor.Set(at, other);
        other.key = child->key;
        *child = other;
      } else if (is_object) {
        editor.Set(studio::Pointer{"new"}, other);
        json::Put(value, "new", other);
      } else {
        editor.Insert(at, other);
        value.children.insert(child, other);
      }
      packer::Diagnostics faults;
      const auto read = packer::ParseEditedJson(text, faults);
      ASSERT_TRUE(read && json::AreEqual(*read, value)) << original << "\n=>\n" << text;
      ASSERT_EQ(std::ranges::count(text, '#'), std::ranges::count(original, '#')) << original;
    }
  }
}

}  // namespace
}  // namespace sinew::testing
