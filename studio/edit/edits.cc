#include "sinew/studio/edit/edits.h"

#include <cmath>
#include <cstddef>

#include "sinew/packer/support/text.h"
#include "sinew/studio/edit/refusal.h"

namespace sinew::studio {
namespace {

using json::Kind;
using json::Value;
using packer::Quoted;

constexpr size_t kMostSteps = 32;

bool IsIndex(const Value& value) {
  return value.kind == Kind::kNumber && value.number >= 0 && value.number < 1e9 &&
         value.number == std::floor(value.number);
}

class Arguments {
 public:
  explicit Arguments(const Value& edit) : edit_(edit) {}

  const Value* Optional(const char* name) const { return json::Find(edit_, name); }

  const Value& Any(const char* name) const {
    const Value* value = Optional(name);
    if (value == nullptr) Reject(name, "a value");
    return *value;
  }

  const std::string& Text(const char* name) const {
    if (edit_[name].kind != Kind::kString) Reject(name, "text");
    return edit_[name].string;
  }

  size_t Index(const char* name) const {
    if (!IsIndex(edit_[name])) Reject(name, "an index");
    return static_cast<size_t>(edit_[name].number);
  }

  std::optional<std::string> OptionalText(const char* name) const {
    return edit_[name].is_null() ? std::nullopt : std::optional(Text(name));
  }

  const Value& OptionalObject(const char* name) const {
    if (!edit_[name].is_null() && edit_[name].kind != Kind::kObject) Reject(name, "an object");
    return edit_[name];
  }

  std::vector<std::string> Texts(const char* name) const {
    if (edit_[name].kind != Kind::kArray) Reject(name, "a list of paths");
    std::vector<std::string> texts;
    texts.reserve(edit_[name].children.size());
    for (const Value& item : edit_[name].children) {
      if (item.kind != Kind::kString) Reject(name, "a list of paths");
      texts.push_back(item.string);
    }
    return texts;
  }

  // `last` is the kind of its last step, if that matters.
  Pointer At(Kind last = Kind::kNull) const {
    const std::vector<Value>& steps = edit_["at"].children;
    if (edit_["at"].kind != Kind::kArray || steps.empty() || steps.size() > kMostSteps ||
        steps[0].kind != Kind::kString) {
      Reject("at", "a list of keys and indices that starts with a key");
    }
    if (last != Kind::kNull && steps.back().kind != last) {
      Reject("at",
             last == Kind::kNumber ? "a list that ends in an index" : "one that ends in a key");
    }
    Pointer at;
    at.reserve(steps.size());
    for (const Value& step : steps) {
      const bool is_index = IsIndex(step);
      if (!is_index && step.kind != Kind::kString) Reject("at", "a list of keys and indices");
      at.push_back(is_index ? Step(static_cast<size_t>(step.number)) : Step(step.string));
    }
    return at;
  }

  PatternPolicy Policy() const {
    const std::optional<std::string> word = OptionalText("patterns");
    if (!word) return PatternPolicy::kKeep;
    if (word != "follow" && word != "spell_out") Reject("patterns", "'follow' or 'spell_out'");
    return word == "follow" ? PatternPolicy::kFollow : PatternPolicy::kSpellOut;
  }

 private:
  [[noreturn]] static void Reject(const char* name, const std::string& what) {
    throw NotUnderstood{"An edit's " + Quoted(name) + " must be " + what + "."};
  }

  const Value& edit_;
};

void Dispatch(Draft& draft, const Value& edit) {
  const Arguments a(edit);
  const std::string& op = a.Text("op");
  const auto node = [&] { return draft.Require(a.Text("path")); };
  if (op == "create_container") return CreateContainer(draft, a.Text("path"));
  if (op == "create")
    return Create(draft, a.Text("path"), a.Text("type"), a.OptionalObject("entry"));
  if (op == "set") return Set(draft, node(), a.At(), a.Optional("value"));
  if (op == "insert") return Insert(draft, node(), a.At(Kind::kNumber), a.Any("value"));
  if (op == "reorder") return Reorder(draft, node(), a.At(Kind::kNumber), a.Index("to"));
  if (op == "rename_key") return RenameKey(draft, node(), a.At(Kind::kString), a.Text("to"));
  if (op == "move") return Move(draft, a.Text("path"), a.Text("to"), a.Policy());
  if (op == "duplicate") return Duplicate(draft, a.Text("path"));
  if (op == "delete") return Delete(draft, a.Texts("paths"));
  if (op == "restore") return Restore(draft, a.Text("id"));
  if (op == "assign") return Assign(draft, a.Texts("paths"), a.OptionalText("partition"));
  if (op == "add_partition") return AddPartition(draft, a.Text("name"), a.Text("parent"));
  if (op == "rename_partition") return RenamePartition(draft, a.Text("name"), a.Text("to"));
  if (op == "move_partition") return MovePartition(draft, a.Text("name"), a.Text("parent"));
  if (op == "delete_partition")
    return DeletePartition(draft, a.Text("name"), edit["merge"].boolean);
  if (op == "set_budget") return SetBudget(draft, a.Text("name"), a.Optional("bytes"));
  throw NotUnderstood{"There is no edit " + Quoted(op) + "."};
}

}  // namespace

void ApplyEdit(Draft& draft, const Value& edit) {
  Dispatch(draft, edit);
  draft.DropSpentEntries();
}

}  // namespace sinew::studio
