#ifndef SINEW_TESTS_ORACLE_SAMPLE_H_
#define SINEW_TESTS_ORACLE_SAMPLE_H_

// SampleJob, one number at a time. Every SIMD target must give these bits.

#include "sinew/animation/assets/animation.h"
#include "sinew/base/ticks.h"
#include "sinew/tests/oracle/poses.h"

namespace sinew::oracle {

void Sample(const Animation& animation, Ticks time, const PlainPose& rest, PlainPose& output);

}  // namespace sinew::oracle

#endif  // SINEW_TESTS_ORACLE_SAMPLE_H_
