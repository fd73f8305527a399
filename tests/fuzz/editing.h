// The target `editing`: a sinew.json, which Studio takes apart, changes and puts together again.

#ifndef SINEW_TESTS_FUZZ_EDITING_H_
#define SINEW_TESTS_FUZZ_EDITING_H_

#include <string_view>

#include "sinew/tests/fuzz/target.h"

namespace sinew::fuzz {

bool RunEditing(std::string_view input);
Inputs EditingSeeds();

}  // namespace sinew::fuzz

#endif  // SINEW_TESTS_FUZZ_EDITING_H_
