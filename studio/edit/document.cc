#include "sinew/studio/edit/document.h"

#include <algorithm>
#include <bit>
#include <string_view>
#include <utility>

#include "sinew/packer/project/field_paths.h"
#include "sinew/packer/project/listing.h"
#include "sinew/packer/support/edited_json.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/support/unicode.h"
#include "sinew/studio/edit/refusal.h"

namespace sinew::studio {
namespace {

using json::Kind;
using packer::kBigEndianMark;
using packer::kLittleEndianMark;
using packer::kUtf8Mark;

std::string MarkOf(std::string_view bytes) {
  for (const std::string_view mark : {kUtf8Mark, kBigEndianMark, kLittleEndianMark}) {
    if (bytes.starts_with(mark)) return std::string(mark);
  }
  return "";
}

std::string ToUtf16(std::string_view text, bool big_endian) {
  std::string bytes;
  const auto add = [&](uint32_t unit) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
    bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
  };
  for (size_t at = 0; at < text.size();) {
    const auto lead = static_cast<uint8_t>(text[at++]);
    const int length = std::countl_one(lead);
    uint32_t code = lead & (0x7F >> length);
    for (int i = 1; i < length && at < text.size(); ++i) code = code << 6 | (text[at++] & 0x3F);
    if (code >= 0x10000) add(0xD800 | (code - 0x10000) >> 10);
    add(code >= 0x10000 ? 0xDC00 | (code & 0x3FF) : code);
  }
  return bytes;
}

// Refuses text that could not stand in a file as an entry's value.
json::Value ParseEntry(const std::string& text) {
  if (text.empty() || EndOfValue(text, 0) != text.size()) {
    Refuse("An entry must be one value with nothing around it, and " + packer::Quoted(text) +
           " is not.");
  }
  // Two levels stand around an entry, and count towards the packer's limit.
  json::Value outer = json::Parse("[[" + text + "]]");
  return std::move(outer.children[0].children[0]);
}

std::string_view IndexedPath(const std::optional<PathPattern>& subject) {
  return subject && subject->is_exact() ? std::string_view(subject->folder) : "";
}

size_t HashOf(std::string_view path) { return std::hash<std::string_view>()(path); }

bool HaveEqualLinks(const Entry& a, const Entry& b) {
  if (!a.is_definition && !b.is_definition && !a.partition && !b.partition) return true;
  const auto are_equal = [](const Mention& x, const Mention& y) {
    return x.field == y.field && AreEqual(x.target, y.target);
  };
  return a.key == b.key && a.type == b.type && a.partition == b.partition &&
         std::ranges::equal(a.mentions, b.mentions, are_equal);
}

}  // namespace

Document::Document(std::string container, Style style, const Schema& schema)
    : schema_(schema),
      container_(std::move(container)),
      saved_in_(container_),
      style_(std::move(style)),
      after_(style_.newline) {}

Document::Document(std::string container, std::string bytes, const Schema& schema)
    : Document(std::move(container), Style(), schema) {
  saved_ = std::make_shared<const std::string>(std::move(bytes));
  packer::Diagnostics faults(file());
  std::optional<json::Value> root = packer::ParseEditedJson(*saved_, faults);
  if (root) {
    const json::Value* assets = json::Find(*root, "assets");
    if (root->kind != Kind::kObject) {
      faults.Error("1", "this must be an object, in { }");
    } else if (assets != nullptr && assets->kind != Kind::kObject) {
      faults.Error(std::to_string(assets->line), "'assets' must be an object, in { }");
    }
  }
  std::string storage;
  const std::optional<std::string_view> text = packer::UnmarkedUtf8(*saved_, storage);
  if (root && text && !faults.has_errors()) {
    Split(*text, std::move(*root));
  } else {
    fault_ = faults.all().back();
  }
}

Document Document::Unreadable(std::string container, std::string cause, const Schema& schema) {
  Document document(std::move(container), Style(), schema);
  document.fault_ = {.file = document.file(), .cause = std::move(cause)};
  return document;
}

void Document::Split(std::string_view text, json::Value root) {
  style_ = Style::Of(text);
  byte_order_mark_ = MarkOf(*saved_);
  const size_t start = EndOfGap(text, 0), end = EndOfValue(text, start);
  before_ = text.substr(0, start);
  after_ = text.substr(end);
  Brackets members(text.substr(start), {});
  if (const size_t place = members.Find("assets"); place < members.size()) {
    assets_ = Brackets(std::exchange(members.Edit(place).value, "{}"), members.MarginOf(place));
    entries_.reserve(assets_.size());
    hashes_.reserve(assets_.size());
    for (json::Value& entry : root.children[place].children) {
      const std::string key = entry.key;
      entries_.push_back(Study(key, std::move(entry)));
      hashes_.push_back(HashOf(IndexedPath(entries_.back()->subject)));
    }
  }
  frame_ = members.Join(style_);
  own_keys_ = Study("", std::move(root));
}

std::string Document::file() const { return container_ + packer::kProjectFileName; }

std::string Document::Bytes() const {
  std::string text;
  text.reserve(saved_ != nullptr ? saved_->size() + saved_->size() / 8 : 0);
  text += before_;
  // No JSON has a NUL, so one can mark the place.
  Brackets members(frame_, {});
  const size_t place = members.Find("assets");
  if (place < members.size()) members.Edit(place).value.assign(1, '\0');
  const std::string frame = members.Join(style_);
  const size_t mark = frame.find('\0');
  text.append(frame, 0, mark);
  if (mark != std::string::npos) {
    assets_.AppendTo(text, style_);
    text.append(frame, mark + 1);
  }
  text += after_;
  if (byte_order_mark_.size() == 2) text = ToUtf16(text, byte_order_mark_ == kBigEndianMark);
  text.insert(0, byte_order_mark_);
  return text;
}

void Document::NoteSaved(std::string bytes) {
  saved_ = std::make_shared<const std::string>(std::move(bytes));
  saved_in_ = container_;
  is_edited_ = changes_links_ = changes_sources_ = false;
}

void Document::NoteUnsaved() {
  saved_ = nullptr;
  saved_in_ = container_;
  is_edited_ = changes_links_ = true;
}

std::vector<size_t> Document::Naming(const std::string& path) const {
  std::vector<size_t> found;
  const size_t hash = HashOf(path);
  for (auto at = hashes_.begin(); (at = std::find(at, hashes_.end(), hash)) != hashes_.end();
       ++at) {
    const auto i = static_cast<size_t>(at - hashes_.begin());
    if (entries_[i]->subject && IndexedPath(entries_[i]->subject) == path) found.push_back(i);
  }
  return found;
}

const std::string& Document::TextOf(size_t entry) const {
  return entry == kOwnKeys ? frame_ : assets_[entry].value;
}

json::Value Document::RootedValueOf(size_t entry) const {
  json::Value value = ValueOf(entry);
  if (value.kind != Kind::kObject) return json::Object();
  VisitPaths(value, FieldsOf((*this)[entry]), [&](std::string& text, const auto& field, auto&) {
    const auto target = TargetOf(container_, text, packer::TakesPatterns(field));
    if (target) text = Rooted(*target);
  });
  return value;
}

const Fields& Document::FieldsOf(const Entry& entry) const {
  static const Fields unknown;
  if (!entry.is_definition) return schema_.adjustment_fields();
  return entry.type != nullptr ? entry.type->fields : unknown;
}

void Document::Edit(size_t entry, const std::function<void(ValueText)>& edit) {
  std::string text = TextOf(entry);
  edit({text, entry == kOwnKeys ? Margin() : assets_.MarginOf(entry), style_});
  if (text == TextOf(entry)) return;
  Replace(entry, Study((*this)[entry].key, ParseEntry(text)));
  (entry == kOwnKeys ? frame_ : assets_.Edit(entry).value) = std::move(text);
}

void Document::Set(size_t entry, const Pointer& at, const json::Value& value) {
  Edit(entry, [&](ValueText text) { text.Set(at, value); });
}

void Document::SetSpread(const std::string& key, const std::string& member) {
  Brackets members(frame_, {});
  size_t place = members.Find(key);
  if (place == members.size()) {
    place = members.Find("assets");
    members.Insert(place, key, Brackets::kOwnLine, style_);
  }
  Brackets object("{}", members.MarginOf(place));
  object.Insert(0, member, Brackets::kOwnLine, style_);
  object.Edit(0).value = "{}";
  members.Edit(place).value = object.Join(style_);
  frame_ = members.Join(style_);
  is_edited_ = true;
}

void Document::Remove(size_t entry, const Pointer& at) {
  const std::string before = TextOf(entry);
  Edit(entry, [&](ValueText text) { text.Remove(at); });
  if (TextOf(entry) == before) return;
  if (at.size() > 1 && at[0] == Step("import") && (*this)[entry].import == "{}") {
    Remove(entry, {"import"});
  } else if (entry != kOwnKeys && TextOf(entry) == "{}") {
    Entry spent = *entries_[entry];
    has_spent_ = spent.is_spent = true;
    entries_[entry] = std::make_shared<const Entry>(std::move(spent));
  }
}

void Document::Rename(size_t entry, const std::string& key) {
  if (key == entries_[entry]->key) return;
  CheckIsFree(key);
  assets_.Edit(entry).key = json::Quote(key);
  Replace(entry, Study(key, ValueOf(entry)));
}

size_t Document::Add(const std::string& key, const json::Value& value) {
  const size_t entry = MakeRoom(key);
  assets_.Edit(entry).value = "null";
  Set(entry, {}, value);
  return entry;
}

size_t Document::AddText(const std::string& key, const std::string& text,
                         const std::string& indent) {
  const size_t entry = MakeRoom(key);
  assets_.Edit(entry).value = Reindented(text, indent, IndentOf(entry), style_);
  Replace(entry, Study(key, ParseEntry(TextOf(entry))));
  return entry;
}

void Document::HandComments(size_t entry, Document& other, size_t other_entry) {
  assets_.HandComments(entry, other.assets_, other_entry, other.style_);
}

void Document::RemoveIf(const std::function<bool(size_t entry)>& is_removed) {
  std::vector<bool> removed(size());
  for (size_t i = 0; i < size(); ++i) removed[i] = is_removed(i);
  if (std::ranges::count(removed, true) == 0) return;
  assets_.RemoveIf([&](size_t i) { return removed[i]; });
  size_t kept = 0;
  for (size_t i = 0; i < size(); ++i) {
    changes_sources_ |= removed[i] && !entries_[i]->import.empty();
    if (removed[i]) continue;
    hashes_[kept] = hashes_[i];
    std::swap(entries_[kept++], entries_[i]);
  }
  entries_.resize(kept);
  hashes_.resize(kept);
  is_edited_ = true;
}

void Document::DropSpent() {
  if (std::exchange(has_spent_, false)) RemoveIf([&](size_t i) { return entries_[i]->is_spent; });
}

void Document::MoveTo(const std::string& container) {
  container_ = container;
  const auto move = [&](std::shared_ptr<const Entry>& old) {
    Entry entry = *old;
    entry.subject = TargetOf(container_, entry.key, true);
    for (Mention& mention : entry.mentions) {
      mention.target = TargetOf(container_, mention.text, packer::TakesPatterns(*mention.field))
                           .value_or(mention.target);
    }
    old = std::make_shared<const Entry>(std::move(entry));
  };
  move(own_keys_);
  for (size_t i = 0; i < size(); ++i) {
    move(entries_[i]);
    hashes_[i] = HashOf(IndexedPath(entries_[i]->subject));
  }
}

std::shared_ptr<const Entry> Document::Study(const std::string& key, json::Value value) const {
  Entry entry = {.key = key,
                 .subject = TargetOf(container_, key, true),
                 .is_definition = !key.empty() && !value["type"].is_null()};
  if (entry.is_definition) entry.type = schema_.Find(value["type"].string);
  if (value["partition"].kind == Kind::kString) entry.partition = value["partition"].string;
  if (!value["import"].is_null()) entry.import = json::OneLine(value["import"]);
  VisitPaths(value, FieldsOf(entry), [&](std::string& text, const auto& field, const Pointer& at) {
    std::optional<PathPattern> target = TargetOf(container_, text, packer::TakesPatterns(field));
    if (target) entry.mentions.push_back({at, std::move(text), std::move(*target), &field});
  });
  return std::make_shared<const Entry>(std::move(entry));
}

size_t Document::MakeRoom(const std::string& key) {
  CheckIsFree(key);
  if (Brackets members(frame_, {}); members.Find("assets") == members.size()) {
    const size_t place = members.size();
    members.Insert(place, "assets", Brackets::kOwnLine, style_);
    members.Edit(place).value = "{}";
    assets_ = Brackets("{}", members.MarginOf(place));
    frame_ = members.Join(style_);
  }
  assets_.Insert(size(), key, Brackets::kOwnLine, style_);
  entries_.push_back(std::make_shared<const Entry>(Entry{key}));
  hashes_.push_back(0);
  return size() - 1;
}

void Document::Replace(size_t entry, std::shared_ptr<const Entry> studied) {
  std::shared_ptr<const Entry>& old = entry == kOwnKeys ? own_keys_ : entries_[entry];
  is_edited_ = true;
  changes_links_ |= !HaveEqualLinks(*old, *studied);
  changes_sources_ |= old->import != studied->import;
  if (entry != kOwnKeys) hashes_[entry] = HashOf(IndexedPath(studied->subject));
  old = std::move(studied);
}

void Document::CheckIsFree(const std::string& key) const {
  const std::optional<PathPattern> subject = TargetOf(container_, key, true);
  const auto has_key = [&](size_t i) { return entries_[i]->key == key; };
  if (subject ? std::ranges::any_of(Naming(std::string(IndexedPath(subject))), has_key)
              : assets_.Find(key) < size()) {
    Refuse(packer::Quoted(file()) + " already has an entry " + packer::Quoted(key) +
           ". Remove that, or choose another name.");
  }
}

}  // namespace sinew::studio
