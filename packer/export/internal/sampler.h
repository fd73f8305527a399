#ifndef SINEW_PACKER_EXPORT_INTERNAL_SAMPLER_H_
#define SINEW_PACKER_EXPORT_INTERNAL_SAMPLER_H_

#include <cstddef>
#include <map>
#include <vector>

#include "sinew/base/status.h"
#include "sinew/packer/export/internal/curves.h"
#include "sinew/packer/export/internal/document.h"
#include "sinew/packer/export/internal/nodes.h"
#include "sinew/packer/export/internal/subject.h"

namespace sinew::packer::exporting {

// Its pose, its root motion and each of its user channels have times of their own.
using SampledClip = std::vector<Curves>;

// Turns packed clips into curves for the nodes. It adds the gauges that they need.
class Sampler {
 public:
  Sampler(const Subject& subject, Nodes& nodes, Document& document);

  // Every clip has a curve for the translation of node 0, from its start to its end.
  Status Sample(const NamedClip& named, SampledClip& clip);

 private:
  Status SamplePoses(const NamedClip& named, Curves& curves) const;
  void AddPose(ConstPose pose, Curves& curves) const;
  void AddUserChannels(const NamedClip& named, SampledClip& clip);

  const Subject& subject_;
  Nodes& nodes_;
  std::map<size_t, int> gauge_channels_;  // By node.
};

}  // namespace sinew::packer::exporting

#endif  // SINEW_PACKER_EXPORT_INTERNAL_SAMPLER_H_
