// The protocol's edits, each made to a draft.

#ifndef SINEW_STUDIO_EDIT_EDITS_H_
#define SINEW_STUDIO_EDIT_EDITS_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sinew/studio/edit/draft.h"
#include "sinew/studio/edit/json.h"

namespace sinew::studio {

// Takes an `Edit`, and calls one of the others.
void ApplyEdit(Draft& draft, const json::Value& edit);

void CreateContainer(Draft& draft, const std::string& path);
void Create(Draft& draft, const std::string& path, const std::string& type,
            const json::Value& entry);
void Import(Draft& draft, const std::string& name, std::string_view bytes, bool replace);
void Duplicate(Draft& draft, const std::string& path);

// A null `value` removes.
void Set(Draft& draft, const Node& node, const Pointer& at, const json::Value* value);
void Insert(Draft& draft, const Node& node, const Pointer& at, const json::Value& value);
void Reorder(Draft& draft, const Node& node, const Pointer& at, size_t to);
void RenameKey(Draft& draft, const Node& node, const Pointer& at, const std::string& to);

// What a move does about a pattern whose matches it would change.
enum class PatternPolicy : uint8_t {
  kKeep,      // Makes up for a lost match, and refuses a new one.
  kSpellOut,  // The same, but a list that would gain a match names its old ones instead.
  kFollow,    // Leaves the patterns to match what they will.
};
void Move(Draft& draft, const std::string& path, const std::string& to, PatternPolicy policy);

void Delete(Draft& draft, const std::vector<std::string>& paths);
void Restore(Draft& draft, const std::string& id);

void Assign(Draft& draft, const std::vector<std::string>& paths,
            const std::optional<std::string>& partition);
void AddPartition(Draft& draft, const std::string& name, const std::string& parent);
void RenamePartition(Draft& draft, const std::string& name, const std::string& to);
void MovePartition(Draft& draft, const std::string& name, const std::string& parent);
void DeletePartition(Draft& draft, const std::string& name, bool merge);
void SetBudget(Draft& draft, const std::string& name, const json::Value* bytes);

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_EDITS_H_
