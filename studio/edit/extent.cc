#include "sinew/studio/edit/extent.h"

#include <algorithm>
#include <optional>

#include "sinew/packer/support/text.h"
#include "sinew/packer/support/unicode.h"
#include "sinew/studio/edit/refusal.h"

namespace sinew::studio {
namespace {

using packer::Quoted;
using Role = Node::Role;

bool IsOfFile(const Mention& mention) { return mention.field->kind == packer::FieldKind::kFile; }

bool Contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// Refuses if `might_name` is true of some text whose paths are not known.
void CheckUnknown(const Draft& draft, const std::string& path, const Extent& deleted,
                  const std::function<bool(std::string_view, const Document&)>& might_name) {
  const auto might = [&](std::string_view text, const Document& document) {
    return Contains(text, "\\u") || Contains(text, {"\0", 1}) || might_name(text, document);
  };
  draft.ForEachEntry([&](const Document& document, size_t i, const Entry& entry) {
    if (document.fault() && !deleted.HasFile(document.file())) {
      std::string storage;
      const auto text =
          document.saved() ? packer::UnmarkedUtf8(*document.saved(), storage) : std::nullopt;
      if (text && !might(*text, document)) return;
      Refuse(Quoted(document.file()) + " is not valid JSON, and may refer to " + Quoted(path) +
             ". Mend it first.");
    }
    if (!entry.is_definition || entry.type != nullptr || !entry.subject) return;
    if (deleted.Has(*entry.subject) || !might(document.TextOf(i), document)) return;
    Refuse(Quoted(entry.subject->folder) + " has a type that this tool lacks, and may refer to " +
           Quoted(path) + ". Mend its type, or use a tool that has its module.");
  });
}

}  // namespace

void Extent::Add(const Draft& draft, const Node& node) {
  paths_.insert(node.path);
  if (node.is_asset()) return;
  files_.insert(node.role == Role::kSource ? node.file : node.path);
  if (node.role == Role::kContainer || !draft.IsContainer(node.path)) {
    tops_.insert(node.path);
    return;
  }
  // A folder of the same name, perhaps of its textures, stays.
  for (const Node& asset : draft.AssetsOf(node.file)) paths_.insert(asset.path);
}

bool Extent::Has(std::string_view path) const {
  return paths_.contains(path) || HasOneAbove(tops_, path);
}

bool Extent::Has(const PathPattern& target) const {
  return target.is_exact() ? Has(target.folder) : HasOneAbove(tops_, target.folder);
}

bool Extent::HasFile(std::string_view name) const {
  return files_.contains(name) || HasOneAbove(files_, name);
}

bool Extent::Has(const Mention& mention) const {
  return IsOfFile(mention) ? HasFile(mention.target.folder) : Has(mention.target);
}

bool Extent::HasOneAbove(const Paths& tops, std::string_view path) {
  if (tops.empty()) return false;
  for (size_t at = path.find('/'); at != std::string_view::npos; at = path.find('/', at + 1)) {
    if (tops.contains(path.substr(0, at))) return true;
  }
  return false;
}

Renaming::Renaming(const Draft& draft, const Node& node, std::string new_path)
    : from(node.path), to(std::move(new_path)) {
  extent.Add(draft, node);
  if (node.role == Role::kContainer) files.emplace_back(from, to);
  if (node.role == Role::kSource) files.emplace_back(node.file, to + node.file.substr(from.size()));
}

std::string Renaming::PathOf(const std::string& path) const {
  return extent.Has(path) ? to + path.substr(from.size()) : path;
}

std::string Renaming::FileOf(const std::string& name) const {
  for (const auto& [old, now] : files) {
    if (IsAtOrUnder(name, old)) return now + name.substr(old.size());
  }
  return name;
}

PathPattern Renaming::TargetOf(const PathPattern& target) const {
  if (!extent.Has(target)) return target;
  return {to + target.folder.substr(from.size()), target.rest};
}

PathPattern Renaming::TargetOf(const Mention& mention) const {
  return IsOfFile(mention) ? PathPattern{FileOf(mention.target.folder)} : TargetOf(mention.target);
}

Renaming::NewTexts Renaming::Respell(const Entry& entry, const std::string& container,
                                     bool has_moved) const {
  NewTexts texts;
  for (const Mention& mention : entry.mentions) {
    if (!has_moved && !IsOfFile(mention) && !mention.target.folder.starts_with(from)) continue;
    std::string text = studio::Respell(mention.text, container, TargetOf(mention));
    if (text != mention.text) texts.emplace_back(mention.at, std::move(text));
  }
  return texts;
}

// Any path to a node from outside it has its name.
void CheckNothingUnknownNames(const Draft& draft, const std::vector<std::string>& paths,
                              const Extent& deleted) {
  CheckUnknown(draft, paths[0], deleted, [&](std::string_view text, const Document&) {
    return std::ranges::any_of(paths, [&](auto& path) { return Contains(text, LastPart(path)); });
  });
}

void CheckNothingUnknownNames(const Draft& draft, const Renaming& renaming) {
  CheckUnknown(draft, renaming.from, {}, [&](std::string_view text, const Document& document) {
    const bool may_lead_out = renaming.extent.HasFile(document.file()) && Contains(text, "..");
    return may_lead_out || Contains(text, LastPart(renaming.from)) || Contains(text, "*");
  });
}

}  // namespace sinew::studio
