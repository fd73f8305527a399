#include "sinew/studio/edit/editor.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <deque>
#include <iterator>
#include <mutex>
#include <set>
#include <utility>
#include <variant>
#include <vector>

#include "sinew/packer/project/listing.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/support/unicode.h"
#include "sinew/studio/edit/disk.h"
#include "sinew/studio/edit/draft.h"
#include "sinew/studio/edit/edits.h"
#include "sinew/studio/edit/json.h"
#include "sinew/studio/edit/keys.h"
#include "sinew/studio/edit/paths.h"
#include "sinew/studio/edit/refusal.h"
#include "sinew/studio/edit/trash.h"
#include "sinew/studio/edit/trial.h"
#include "sinew/studio/edit/working_copy.h"

namespace sinew::studio {
namespace {

using json::Value;
using packer::Quoted;

constexpr size_t kMostUndoSteps = 1000;
constexpr size_t kMostTextShown = 1 << 16;

// One step of the history.
struct Deed {
  Deed Inverse() const {
    Deed inverse = {label, {}, deleted, created};
    inverse.changes.reserve(changes.size());
    for (auto change = changes.rbegin(); change != changes.rend(); ++change) {
      inverse.changes.push_back(change->Inverse());
    }
    inverse.moved.assign(moved.rbegin(), moved.rend());
    for (auto& [from, to] : inverse.moved) std::swap(from, to);
    return inverse;
  }

  // Whether a path names nothing after it. What is replaced is both deleted and created.
  bool TakesAway(const std::string& path) const {
    const auto holds = [&](const std::string& top) { return IsAtOrUnder(path, top); };
    return (std::ranges::any_of(deleted, holds) && std::ranges::none_of(created, holds)) ||
           std::ranges::any_of(moved, [&](const auto& move) { return holds(move.first); });
  }

  Outcome ToOutcome() const {
    std::set<std::string> files;
    for (const Change& change : changes) files.insert({change.name, change.to});
    std::erase_if(files,
                  [](const auto& name) { return name.empty() || IsAtOrUnder(name, kStateFolder); });
    return {.files = {files.begin(), files.end()}, .created = created, .moved = moved};
  }

  std::string label;
  Changes changes;
  std::vector<std::string> created, deleted;
  std::vector<std::pair<std::string, std::string>> moved;
  uint64_t revision = 0;  // The last that had been noticed when it was done.
};

// Empty unless it is in the project.
std::string OutputFromRoot(const std::string& output, const std::string& root) {
  const std::string real = output.empty() ? "" : Absolute(output);
  return real.starts_with(root) ? real.substr(root.size()) : "";
}

std::string StartOfText(const std::string& bytes) {
  std::string storage;
  std::string_view text = packer::UnmarkedUtf8(bytes, storage).value_or(bytes);
  size_t end = std::min(text.size(), kMostTextShown);
  while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) --end;
  text = text.substr(0, end);
  return packer::IsUtf8(text) ? std::string(text) : packer::Latin1ToUtf8(text);
}

// The container whose file has the node's entry, or would.
std::string ContainerFor(const Draft& draft, const Node& node,
                         const std::optional<EntryPlace>& own) {
  if (own) return own->container;
  if (node.role == Node::Role::kContainer) return AsContainer(node.path);
  return draft.HomeOf(node.file.empty() ? node.path : node.file);
}

EntryView ViewOf(const Draft& draft, const std::string& path) {
  const Node node = draft.Guess(path);
  const std::optional<EntryPlace> own = draft.OwnEntryOf(node);
  const std::string container = ContainerFor(draft, node, own);
  EntryView view = {.file = container + packer::kProjectFileName,
                    .inherited = json::OneLine(AsEntry(InheritedKeys(draft, node)))};
  if (!draft.documents().contains(container)) return view;
  const Document& document = draft.DocumentOf(container);
  view.fault = document.fault();
  if (view.fault && document.saved() != nullptr) view.text = StartOfText(*document.saved());
  if (!own) return view;
  Value entry = draft.RootedValueAt(*own);
  if (node.role == Node::Role::kContainer) {
    for (const char* key : {"$schema", "partitions", "assets"}) json::Erase(entry, key);
  } else {
    view.defined_as = entry["type"].string;
    json::Erase(entry, "type");
  }
  view.entry = json::OneLine(entry);
  return view;
}

class ProjectEditor final : public Editor {
 public:
  explicit ProjectEditor(EditorOptions options)
      : disk_(options.root, std::move(options.may_write)),
        schema_(options.modules),
        working_copy_(disk_, schema_, OutputFromRoot(options.output, disk_.PathOf(""))) {
    disk_.Recover();
  }

  bool Notice(uint64_t revision) override {
    const std::lock_guard lock(mutex_);
    working_copy_.Refresh();
    revision_ = revision;
    return working_copy_.Publish(revision);
  }

  Outcome Apply(std::string_view request, const Analysis& analysis) override {
    const uint64_t saves_before = saves_;
    return Answer([&] {
      packer::Diagnostics faults;
      const Value parsed = packer::ParseJson(request, faults).value_or(Value());
      if (parsed["label"].kind != json::Kind::kString ||
          parsed["edits"].kind != json::Kind::kArray ||
          parsed["revision"].kind != json::Kind::kNumber) {
        throw NotUnderstood{"A request must be JSON with a 'label', 'edits' and a 'revision'."};
      }
      working_copy_.Refresh();
      // Another save may have come first while this one waited for its turn.
      Analysis usable = analysis;
      usable.is_current &= saves_ == saves_before;
      working_copy_.NoteAnalysis(usable);
      auto result = Try(parsed["edits"].children, working_copy_, usable);
      if (Outcome* refusal = std::get_if<Outcome>(&result)) return std::move(*refusal);
      const Draft& draft = *std::get<0>(result);
      CheckWasSeen(draft, static_cast<uint64_t>(std::clamp(parsed["revision"].number, 0.0, 1e18)));
      return Record(Save(draft, parsed["label"].string));
    });
  }

  Outcome Import(const std::string& name, std::string_view bytes, bool replace) override {
    return Answer([&] {
      // The disk refuses to replace a file that has come since.
      if (!is_grouping_ || replace) working_copy_.Refresh();
      const Analysis none;
      Draft draft(working_copy_, none);
      studio::Import(draft, name, bytes, replace);
      Deed deed = Save(draft, "Import " + LastPart(name));
      Outcome outcome = deed.ToOutcome();
      if (is_grouping_) {
        AddToGroup(std::move(deed));
      } else {
        Record(std::move(deed));
        is_grouping_ = open_groups_ > 0;
        grouped_ = 1;
      }
      return outcome;
    });
  }

  void BeginGroup() override {
    const std::lock_guard lock(mutex_);
    ++open_groups_;
  }

  void EndGroup() override {
    const std::lock_guard lock(mutex_);
    open_groups_ = std::max(open_groups_ - 1, 0);
    is_grouping_ &= open_groups_ > 0;
  }

  Outcome Undo() override { return Reverse(done_, undone_, "There is nothing to undo."); }
  Outcome Redo() override { return Reverse(undone_, done_, "There is nothing to redo."); }

  std::optional<std::string> UndoLabel() const override {
    const std::lock_guard lock(labels_mutex_);
    return undo_label_;
  }

  std::optional<std::string> RedoLabel() const override {
    const std::lock_guard lock(labels_mutex_);
    return redo_label_;
  }

  std::string Trash() override {
    const std::lock_guard lock(mutex_);
    return json::OneLine(ListTrash(disk_));
  }

  EntryView View(const std::string& path) override {
    const std::lock_guard lock(mutex_);
    if (!working_copy_.has_read()) working_copy_.Refresh();
    const Analysis none;
    return ViewOf(Draft(working_copy_, none), path);
  }

 private:
  Outcome Answer(const std::function<Outcome()>& act) {
    const std::lock_guard lock(mutex_);
    Outcome outcome = {.kind = Outcome::Kind::kRefused};
    try {
      outcome = act();
      saves_ += outcome.files.empty() ? 0 : 1;
    } catch (Refusal& refusal) {
      outcome.cause = std::move(refusal.cause);
      outcome.can_replace = refusal.can_replace;
    } catch (NotUnderstood& fault) {
      outcome = {.kind = Outcome::Kind::kNotUnderstood, .cause = std::move(fault.cause)};
    } catch (const AnalysisNeeded&) {
      outcome = {.kind = Outcome::Kind::kNeedsAnalysis, .cause = "The project is being compiled."};
    }
    const std::lock_guard labels_lock(labels_mutex_);
    undo_label_ = done_.empty() ? std::nullopt : std::optional(done_.back().label);
    redo_label_ = undone_.empty() ? std::nullopt : std::optional(undone_.back().label);
    return outcome;
  }

  void CheckWasSeen(const Draft& draft, uint64_t revision) const {
    for (const auto& [container, document] : draft.documents()) {
      if (!document->is_edited() ||
          !working_copy_.HasChangedSince(document->saved_in(), revision)) {
        continue;
      }
      Refuse(Quoted(document->saved_in() + packer::kProjectFileName) +
             " has just been changed outside Studio, so this was not saved. Look at it as it is "
             "now, and try again.");
    }
  }

  // The history knows nothing of the references that have been written outside since.
  void CheckHasNoNewUsers(const Deed& deed, uint64_t since) const {
    const Analysis none;
    Draft(working_copy_, none)
        .ForEachEntry([&](const Document& document, size_t, const Entry& entry) {
          if (entry.mentions.empty() || !working_copy_.HasChangedSince(document.container(), since))
            return;
          for (const Mention& mention : entry.mentions) {
            if (!deed.TakesAway(mention.target.folder)) continue;
            // A relative path moves with its file.
            if (deed.TakesAway(document.file()) && !mention.text.starts_with('/')) continue;
            Refuse(Quoted(document.file()) + " has been changed outside Studio, and needs " +
                   Quoted(mention.target.folder) + " to stay.");
          }
        });
  }

  Deed Save(const Draft& draft, std::string label) {
    Deed deed = {std::move(label), draft.changes(), draft.created,
                 draft.deleted,    draft.moved,     revision_};
    std::vector<std::pair<Document*, std::string>> written;
    for (const auto& [container, document] : draft.documents()) {
      if (!document->is_edited()) continue;
      const std::string& bytes = written.emplace_back(document.get(), document->Bytes()).second;
      if (document->saved() != nullptr && *document->saved() == bytes) continue;
      deed.changes.push_back(Change::Write(document->file(), document->saved(), &bytes));
    }
    Commit(deed.changes, draft.arrivals());
    if (draft.changes_sources()) working_copy_.NoteSourcesChanged();
    for (auto& [document, bytes] : written) document->NoteSaved(std::move(bytes));
    for (const auto& [container, document] : draft.documents()) {
      if (document->saved_in() != container) document->NoteMoved();
    }
    working_copy_.Adopt(draft.contents());
    // A folder from the trash holds what the draft knows nothing of.
    if (draft.restores) working_copy_.Refresh(WorkingCopy::Author::kEditor);
    return deed;
  }

  void Commit(Changes& changes, const std::vector<Draft::Arrival>& arrivals) {
    size_t held = 0;
    try {
      for (const Draft::Arrival& arrival : arrivals) {
        Change& change = changes[arrival.change];
        change = arrival.copy_of.empty() ? disk_.Hold(change.to, arrival.bytes)
                                         : disk_.Hold(change.to, disk_.Read(arrival.copy_of));
        ++held;
      }
      disk_.Commit(changes);
    } catch (const Refusal&) {
      for (size_t i = 0; i < held; ++i) disk_.Discard(changes[arrivals[i].change]);
      throw;
    }
  }

  Outcome Record(Deed deed) {
    Outcome outcome = deed.ToOutcome();
    if (deed.changes.empty()) return outcome;
    is_grouping_ = false;
    undone_.clear();
    done_.push_back(std::move(deed));
    if (done_.size() > kMostUndoSteps) done_.pop_front();
    return outcome;
  }

  void AddToGroup(Deed deed) {
    Deed& group = done_.back();
    group.label = "Import " + packer::Counted(++grouped_, "file");
    std::ranges::move(deed.changes, std::back_inserter(group.changes));
    std::ranges::move(deed.created, std::back_inserter(group.created));
  }

  Outcome Reverse(std::deque<Deed>& from, std::deque<Deed>& to, const char* if_none) {
    return Answer([&] {
      if (from.empty()) Refuse(if_none);
      working_copy_.Refresh();
      Deed inverse = from.back().Inverse();
      CheckHasNoNewUsers(inverse, from.back().revision);
      disk_.Commit(inverse.changes);
      inverse.revision = revision_;
      from.pop_back();
      is_grouping_ = false;
      working_copy_.Refresh(WorkingCopy::Author::kEditor);
      return to.emplace_back(std::move(inverse)).ToOutcome();
    });
  }

  std::mutex mutex_;
  std::atomic<uint64_t> saves_ = 0;
  Disk disk_;
  const Schema schema_;
  WorkingCopy working_copy_;
  uint64_t revision_ = 0;
  std::deque<Deed> done_, undone_;  // Each is what was last done, so that its inverse is due.
  int open_groups_ = 0;
  bool is_grouping_ = false;  // The last deed is the imports of the open group.
  size_t grouped_ = 0;

  mutable std::mutex labels_mutex_;
  std::optional<std::string> undo_label_, redo_label_;
};

}  // namespace

std::unique_ptr<Editor> Editor::Open(EditorOptions options, packer::Diagnostics& diagnostics) {
  const std::string root = options.root;
  try {
    return std::make_unique<ProjectEditor>(std::move(options));
  } catch (const Refusal& refusal) {
    diagnostics.ErrorAt({root}, refusal.cause);
    return nullptr;
  }
}

}  // namespace sinew::studio
