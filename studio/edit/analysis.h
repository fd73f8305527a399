#ifndef SINEW_STUDIO_EDIT_ANALYSIS_H_
#define SINEW_STUDIO_EDIT_ANALYSIS_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "sinew/packer/link/asset_graph.h"
#include "sinew/packer/project/project.h"

namespace sinew::studio {

// What the packer last found. The editor reads each sinew.json itself, and takes from here only
// what is in the sources. Leave it empty if there is none yet.
struct Analysis {
  bool is_empty() const { return project == nullptr || graph == nullptr; }

  const packer::Project* project = nullptr;
  const packer::AssetGraph* graph = nullptr;
  // ObjectSummary::side_files of one of Project::sources. Empty if it failed.
  std::function<std::vector<std::string>(size_t source)> side_files;
  // Either of these can prove that it shows the sources. Neither will do alone: not every change
  // leads to a revision, and during a run of edits no analysis is current.
  bool is_current = false;  // It was begun after the last save, and no other is due.
  uint64_t revision = 0;    // It has all that Editor::Notice() had seen for this. 0 if unknown.
};

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_ANALYSIS_H_
