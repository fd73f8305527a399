// All that changes a project's files. Requests and answers are the JSON of studio/web/protocol.ts.

#ifndef SINEW_STUDIO_EDIT_EDITOR_H_
#define SINEW_STUDIO_EDIT_EDITOR_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "sinew/packer/link/asset_graph.h"
#include "sinew/packer/modules/module.h"
#include "sinew/packer/project/project.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::studio {

// The keys and indices that lead into an entry.
using Step = std::variant<std::string, size_t>;
using Pointer = std::vector<Step>;

// What the packer last found. The editor reads each sinew.json itself, and takes from here only
// what is in the sources. Leave it empty if there is none yet.
struct Analysis {
  const packer::Project* project = nullptr;
  const packer::AssetGraph* graph = nullptr;
  // ObjectSummary::side_files of one of Project::sources. Empty if it failed.
  std::function<std::vector<std::string>(size_t source)> side_files;
  // It was begun after the last save, and no other is due.
  bool is_current = false;
};

struct Outcome {
  enum class Kind : uint8_t {
    kSaved,
    kRefused,
    kNotUnderstood,  // The protocol's `Failure`.
    kNeedsAnalysis,  // Nothing was done. Ask again with a current one.
  };
  struct Fix {
    std::string label;
    std::string edits;  // A list in JSON.
  };

  // The protocol's `Outcome` or `Failure`. `revision` is the first that will show what was saved.
  std::string ToJson(uint64_t revision) const;

  Kind kind = Kind::kSaved;
  // The files and folders that were written, moved or removed, from the root. Empty if the edit
  // changed nothing.
  std::vector<std::string> files;
  std::vector<std::string> created;
  std::vector<std::pair<std::string, std::string>> moved;

  std::string cause;
  std::vector<std::string> users;
  std::vector<Fix> fixes;
};

// The parts of the protocol's `Node` that come from the sinew.json files as they are now.
struct EntryView {
  std::string file;        // From the root.
  std::string defined_as;  // Empty unless it is a definition.
  std::string entry = "{}", inherited = "{}";
  std::optional<packer::Diagnostic> fault;  // If the file is not JSON,
  std::string text;                         // and then its start, in UTF-8.
};

struct EditorOptions {
  std::string root;    // The project's folder, which exists.
  std::string output;  // If this folder is in the project, it is left alone.
  std::span<const packer::Module> modules;
  // For tests. It is called before each change on disk, which fails if it returns false.
  std::function<bool()> may_write;
};

// Any thread may call it, and each call waits for the one before.
class Editor {
 public:
  // Takes back a save that was cut short. Gives null, and says why, if it cannot.
  static std::unique_ptr<Editor> Open(EditorOptions options, packer::Diagnostics& diagnostics);
  virtual ~Editor() = default;

  // Call it before each analysis, with the revision that that will be. It reads what has changed
  // outside, which only a request of that revision or a later one may then overwrite. Returns
  // whether a sinew.json had changed; if so, the page must get that revision.
  virtual bool Notice(uint64_t revision) = 0;

  // Takes an `EditRequest`. It asks for a current analysis only if an edit concerns references or
  // partitions and what is in the sources may have changed. A plain value never needs one.
  virtual Outcome Apply(std::string_view request, const Analysis& analysis) = 0;

  // Adds a source or a side file, by its name from the root, and makes the folders on the way.
  virtual Outcome Import(const std::string& name, std::string_view bytes, bool replace) = 0;
  // The imports between these make one step of the history. They nest.
  virtual void BeginGroup() = 0;
  virtual void EndGroup() = 0;

  virtual Outcome Undo() = 0;
  virtual Outcome Redo() = 0;
  // These two never wait for a save.
  virtual std::optional<std::string> UndoLabel() const = 0;
  virtual std::optional<std::string> RedoLabel() const = 0;

  // The protocol's list of `Deleted`.
  virtual std::string Trash() = 0;
  // `path` is a container, a source or an asset.
  virtual EntryView View(const std::string& path) = 0;
};

// A sinew.json with each value on a line of its own. Give the packer text() in place of the file,
// and the line of each message tells which value it is about.
class SpreadFile {
 public:
  struct Location {
    std::string path;  // That of the entry, or the container's if it is in none or in a pattern's.
    Pointer at;        // In that one's entry. For a pattern it starts with "assets".
    int line = 0;      // In the real file.
  };

  // `container` has a final `/`, or is empty. Bytes that are not JSON stay as they are.
  SpreadFile(std::string container, std::string_view bytes);

  const std::string& text() const { return text_; }
  // Takes a line of text().
  Location Locate(int line) const;

 private:
  struct Line {
    int real = 0;
    int parent = -1;  // A place in `lines_`.
    Step step;
  };

  std::string container_;
  std::string text_;
  std::vector<Line> lines_;
};

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_EDITOR_H_
