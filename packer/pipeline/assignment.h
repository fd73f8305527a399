#ifndef SINEW_PACKER_PIPELINE_ASSIGNMENT_H_
#define SINEW_PACKER_PIPELINE_ASSIGNMENT_H_

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "sinew/packer/project/project.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/partitions/asset_type.h"

namespace sinew::packer {

// Finds the partition that the project gives each asset, and notes which keys match something.
class Assignment {
 public:
  explicit Assignment(const Project& project)
      : project_(project), matches_(project.adjustments.size()) {}

  int OfSource(const Source& source, bool has_clips);
  // `source` is empty for a definition.
  int OfAsset(const std::string& path, const AssetType& type, const std::string& source,
              int inherited);
  void NoteJointPatterns(const std::vector<std::string>& matched);
  void NoteTidyPatterns(const Source& source, const std::vector<std::string>& matched);

  // A key that matches nothing is usually a slip. A pattern may just have nothing to match yet.
  void ReportIdleKeys(const AssetGraph& graph, Diagnostics& diagnostics) const;

 private:
  struct Matches {
    bool source = false, asset = false, clip = false;
  };

  std::string Suggest(const Adjustment& entry, const AssetGraph& graph) const;

  const Project& project_;
  std::vector<Matches> matches_;  // For each adjustment.
  std::set<std::string> joint_patterns_;
  // By file, line and complaint: whether the pattern has matched in any source that it applies to.
  std::map<std::tuple<std::string, int, std::string>, bool> tidy_patterns_;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_ASSIGNMENT_H_
