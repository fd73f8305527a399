// All that changes a project's files. Requests and answers are the JSON of studio/web/protocol.ts.

#ifndef SINEW_STUDIO_EDIT_EDITOR_H_
#define SINEW_STUDIO_EDIT_EDITOR_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sinew/packer/modules/module.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/studio/edit/analysis.h"
#include "sinew/studio/edit/outcome.h"

namespace sinew::studio {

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

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_EDITOR_H_
