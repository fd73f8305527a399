// The target `saving`: what makes Studio change files. The first byte says which it is.
//
//   [   a list of edits        {   a record in the trash, to restore
//   N   an upload's name       J   the journal of a save that was cut short, less its digest

#ifndef SINEW_TESTS_FUZZ_SAVING_H_
#define SINEW_TESTS_FUZZ_SAVING_H_

#include <string_view>

#include "sinew/tests/fuzz/target.h"

namespace sinew::fuzz {

bool RunSaving(std::string_view input);
Inputs SavingSeeds();

}  // namespace sinew::fuzz

#endif  // SINEW_TESTS_FUZZ_SAVING_H_
