#ifndef SINEW_PACKER_COMPRESS_INTERNAL_FRAME_BATCH_H_
#define SINEW_PACKER_COMPRESS_INTERNAL_FRAME_BATCH_H_

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sinew/packer/compress/internal/chart.h"
#include "sinew/packer/compress/internal/error_measure.h"
#include "sinew/packer/compress/internal/kernels/joint.h"

namespace sinew::packer::internal {

using sinew::internal::Batch;
using sinew::internal::Effect;
using sinew::internal::EncoderJoint;
using sinew::internal::kBatchSize;

// Up to kBatchSize frames as the kernels take them, and what errors do in each.
class FrameBatch {
 public:
  FrameBatch(const ErrorMeasure& measure, const Chart& chart);

  void SetFrame(size_t frame, const Numbers& numbers);
  // `adjustable` says which numbers may make up for others. The rest get no gain.
  void FindEffects(size_t frame_count, const std::vector<uint8_t>& adjustable);

  const std::vector<EncoderJoint>& joints() const { return joints_; }
  // These have an entry for each number of a joint.
  const std::vector<Batch>& numbers() const { return numbers_; }
  const std::vector<Effect>& effects() const { return effects_; }

 private:
  std::vector<EncoderJoint> joints_;
  std::vector<Batch> numbers_;
  std::vector<Effect> effects_;
  std::vector<Batch> scratch_;
};

}  // namespace sinew::packer::internal

#endif  // SINEW_PACKER_COMPRESS_INTERNAL_FRAME_BATCH_H_
