#ifndef SINEW_PACKER_PIPELINE_CLIP_CACHE_H_
#define SINEW_PACKER_PIPELINE_CLIP_CACHE_H_

#include "sinew/packer/modules/module.h"
#include "sinew/packer/pipeline/cache.h"
#include "sinew/packer/support/digest.h"

namespace sinew::packer {

// Keeps the clips of a source one by one, as well as in its object, so that an edit of one clip's
// keys compresses no other again.
class ClipCache {
 public:
  ClipCache(Cache& cache, Digest tool) : cache_(cache), tool_(tool) {}

  // Gives what the recipe would. `inputs` stands for all that decides that, but for the tool.
  AssetBytes Compile(const Digest& inputs, const Recipe& recipe, const CompileContext& context);

 private:
  Cache& cache_;
  Digest tool_;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_CLIP_CACHE_H_
