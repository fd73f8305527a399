#ifndef SINEW_PARTITIONS_INTERNAL_FAILURE_OUTPUT_H_
#define SINEW_PARTITIONS_INTERNAL_FAILURE_OUTPUT_H_

#include "sinew/partitions/load_failure.h"

namespace sinew::internal {

// Clears the caller's optional LoadFailure, or stands in for it.
class FailureOutput {
 public:
  explicit FailureOutput(LoadFailure* failure) : failure_(failure ? *failure : unwanted_) {
    failure_ = {};
  }
  operator LoadFailure&() { return failure_; }

 private:
  LoadFailure unwanted_;
  LoadFailure& failure_;
};

}  // namespace sinew::internal

#endif  // SINEW_PARTITIONS_INTERNAL_FAILURE_OUTPUT_H_
