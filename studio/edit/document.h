#ifndef SINEW_STUDIO_EDIT_DOCUMENT_H_
#define SINEW_STUDIO_EDIT_DOCUMENT_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sinew/packer/support/diagnostics.h"
#include "sinew/studio/edit/brackets.h"
#include "sinew/studio/edit/json.h"
#include "sinew/studio/edit/paths.h"
#include "sinew/studio/edit/schema.h"
#include "sinew/studio/edit/value_text.h"

namespace sinew::studio {

// A path or a pattern in a value.
struct Mention {
  Pointer at;
  std::string text;
  PathPattern target;
  const packer::Field* field;
};

// What an entry means to the rest of the project.
struct Entry {
  bool is_pattern() const { return subject && !subject->is_exact(); }

  std::string key;
  std::optional<PathPattern> subject;  // What the key names.
  bool is_definition = false;
  const DefinableType* type = nullptr;  // Null too if no module has it.
  std::optional<std::string> partition;
  std::string import;  // On one line.
  std::vector<Mention> mentions;
  bool is_spent = false;  // An edit has left it with nothing to say.
};

// A sinew.json, kept in pieces so that changing one entry costs little however many there are.
class Document {
 public:
  // In place of an entry's number: the container's own keys.
  static constexpr size_t kOwnKeys = SIZE_MAX;

  // The schema must outlive it. The first is for a file that there is not yet.
  Document(std::string container, Style style, const Schema& schema);
  Document(std::string container, std::string bytes, const Schema& schema);
  static Document Unreadable(std::string container, std::string cause, const Schema& schema);

  const std::string& container() const { return container_; }
  std::string file() const;
  const Style& style() const { return style_; }
  // If it has one, it is not JSON, has no entries, and may not be changed.
  const std::optional<packer::Diagnostic>& fault() const { return fault_; }

  // What is on disk, or null, and the container that has it there.
  const std::string* saved() const { return saved_.get(); }
  const std::string& saved_in() const { return saved_in_; }
  std::string Bytes() const;
  void NoteSaved(std::string bytes);
  void NoteMoved() { saved_in_ = container_; }
  // Makes it the text of a new file.
  void NoteUnsaved();

  // What has changed since it was saved.
  bool is_edited() const { return is_edited_; }
  bool changes_links() const { return changes_links_; }
  bool changes_sources() const { return changes_sources_; }

  size_t size() const { return entries_.size(); }
  const Entry& operator[](size_t entry) const {
    return entry == kOwnKeys ? *own_keys_ : *entries_[entry];
  }
  // The entries whose key is this path, or is a pattern, in order.
  std::vector<size_t> Naming(const std::string& path) const;
  std::vector<size_t> Patterns() const { return Naming(""); }

  const std::string& TextOf(size_t entry) const;
  std::string IndentOf(size_t entry) const { return assets_.MarginOf(entry).indent; }
  // As it is written, and with its paths from the root.
  json::Value ValueOf(size_t entry) const { return json::Parse(TextOf(entry)); }
  json::Value RootedValueOf(size_t entry) const;
  const Fields& FieldsOf(const Entry& entry) const;

  void Edit(size_t entry, const std::function<void(ValueText)>& edit);
  void Set(size_t entry, const Pointer& at, const json::Value& value);
  // Gives the container the key, with an object that has one empty member on a line of its own.
  void SetSpread(const std::string& key, const std::string& member);
  // An `import` goes with its last key, and at DropSpent() so does an adjusting entry.
  void Remove(size_t entry, const Pointer& at);
  void Rename(size_t entry, const std::string& key);

  // These give the new entry's number. It is the last.
  size_t Add(const std::string& key, const json::Value& value);
  size_t AddText(const std::string& key, const std::string& text, const std::string& indent);
  void HandComments(size_t entry, Document& other, size_t other_entry);
  // For entries that have gone elsewhere, or whose subjects are gone. So it breaks no rule.
  void RemoveIf(const std::function<bool(size_t entry)>& is_removed);
  void DropSpent();

  // Its text stays, so its relative paths lead elsewhere.
  void MoveTo(const std::string& container);

 private:
  void Split(std::string_view text, json::Value root);
  std::shared_ptr<const Entry> Study(const std::string& key, json::Value value) const;
  size_t MakeRoom(const std::string& key);
  void Replace(size_t entry, std::shared_ptr<const Entry> studied);
  void CheckIsFree(const std::string& key) const;

  const Schema& schema_;
  std::string container_, saved_in_;
  std::shared_ptr<const std::string> saved_;
  std::optional<packer::Diagnostic> fault_;
  Style style_;

  std::string byte_order_mark_, before_, after_;
  std::string frame_ = "{}";  // The outer object, with nothing in its `assets`.
  Brackets assets_ = {"{}", {}};
  std::shared_ptr<const Entry> own_keys_ = std::make_shared<Entry>();
  std::vector<std::shared_ptr<const Entry>> entries_;
  std::vector<size_t> hashes_;  // Of each entry's path, or for a pattern of "".
  bool has_spent_ = false;
  bool is_edited_ = false, changes_links_ = false, changes_sources_ = false;
};

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_DOCUMENT_H_
