#ifndef SINEW_TOOLCHAINS_PRECOMPILED_TEST_H_
#define SINEW_TOOLCHAINS_PRECOMPILED_TEST_H_

#include <gtest/gtest.h>

#include "toolchains/precompiled/standard.h"

#endif  // SINEW_TOOLCHAINS_PRECOMPILED_TEST_H_
