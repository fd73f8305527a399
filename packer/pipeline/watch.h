#ifndef SINEW_PACKER_PIPELINE_WATCH_H_
#define SINEW_PACKER_PIPELINE_WATCH_H_

#include <functional>
#include <optional>

#include "sinew/packer/pipeline/pipeline.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::packer {

// Hears of the first build, and of each later one that has news. Returns whether to go on.
using BuildListener = std::function<bool(const std::optional<PackResult>&, const Diagnostics&)>;

// Packs, and packs again whenever a file changes. A build that fails leaves the output as it was.
void Watch(Pipeline& pipeline, const BuildListener& listener);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_WATCH_H_
