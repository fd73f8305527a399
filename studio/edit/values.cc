// Edits of what is in one entry, and new entries.

#include <algorithm>
#include <cstddef>
#include <utility>

#include "sinew/packer/project/field_paths.h"
#include "sinew/packer/support/text.h"
#include "sinew/studio/edit/edits.h"
#include "sinew/studio/edit/refusal.h"

namespace sinew::studio {
namespace {

using json::Value;
using packer::Quoted;

// A path that the entry has already keeps its spelling.
void SpellPaths(Value& value, const Fields& fields, const std::string& container,
                const std::vector<Mention>& known) {
  VisitPaths(value, fields, [&](std::string& text, const packer::Field& field, const Pointer& at) {
    const auto target = TargetOf("", text, packer::TakesPatterns(field));
    if (!text.starts_with('/') || !target) return;
    text = Spell(container, *target);
    for (const Mention& mention : known) {
      if (!AreEqual(mention.target, *target)) continue;
      text = mention.text;
      if (mention.at == at) return;
    }
  });
}

Value Spelled(const Document& document, size_t entry, const Pointer& at, const Value& value) {
  Value nested = json::Nested(at, value);
  SpellPaths(nested, document.FieldsOf(document[entry]), document.container(),
             document[entry].mentions);
  Value* inner = &nested;
  for (size_t i = 0; i < at.size(); ++i) inner = inner->children.data();
  return std::move(*inner);
}

void CheckKey(const Node& node, const Step& step) {
  const auto& key = std::get<std::string>(step);
  const bool is_container = node.role == Node::Role::kContainer;
  if (is_container ? key == "assets" || key == "partitions" : key == "type") {
    Refuse(Quoted(key) + " cannot be edited as a value.");
  }
}

}  // namespace

void Set(Draft& draft, const Node& node, const Pointer& at, const Value* value) {
  CheckKey(node, at[0]);
  if (value == nullptr) {
    if (const auto own = draft.OwnEntryOf(node)) draft.Edit(own->container).Remove(own->entry, at);
    return;
  }
  const EntryPlace own = draft.MakeOwnEntry(node);
  Document& document = draft.Edit(own.container);
  document.Set(own.entry, at, Spelled(document, own.entry, at, *value));
}

void Insert(Draft& draft, const Node& node, const Pointer& at, const Value& value) {
  CheckKey(node, at[0]);
  const EntryPlace own = draft.MakeOwnEntry(node);
  Document& document = draft.Edit(own.container);
  const Value spelled = Spelled(document, own.entry, at, value);
  document.Edit(own.entry, [&](ValueText text) { text.Insert(at, spelled); });
}

void Reorder(Draft& draft, const Node& node, const Pointer& at, size_t to) {
  CheckKey(node, at[0]);
  const EntryPlace own = draft.MakeOwnEntry(node);
  draft.Edit(own.container).Edit(own.entry, [&](ValueText text) { text.Reorder(at, to); });
}

void RenameKey(Draft& draft, const Node& node, const Pointer& at, const std::string& to) {
  CheckKey(node, at[0]);
  if (at.size() == 1) CheckKey(node, to);
  const EntryPlace own = draft.MakeOwnEntry(node);
  draft.Edit(own.container).Edit(own.entry, [&](ValueText text) { text.RenameKey(at, to); });
}

void Create(Draft& draft, const std::string& path, const std::string& type, const Value& entry) {
  const DefinableType* definable = draft.working_copy().schema().Find(type);
  if (definable == nullptr) Refuse("This tool cannot define a type " + Quoted(type) + ".");
  draft.RequireAnalysis();
  draft.CheckIsFree(path, /*is_on_disk=*/false);
  Value value = json::Object({{"type", json::Text(type)}});
  for (const Value& member : entry.children) {
    if (member.key != "type") value.children.push_back(member);
  }
  const std::string home = draft.HomeOf(path);
  SpellPaths(value, definable->fields, home, {});
  draft.Edit(home).Add(Spell(home, {path}), value);
  draft.created.push_back(path);
}

}  // namespace sinew::studio
