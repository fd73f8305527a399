#ifndef SINEW_TESTS_SUPPORT_TEST_DATA_H_
#define SINEW_TESTS_SUPPORT_TEST_DATA_H_

#include <optional>
#include <string>
#include <string_view>

namespace sinew::testing {

// The path of a file or folder of real data, such as "cmu/01_01.bvh". Empty if the folder named by
// SINEW_TEST_DATA has no such entry, or none was named; the test should then skip. The target must
// list "@sinew_test_data//:files" in its `data`.
std::optional<std::string> TestDataPath(std::string_view relative_path);

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_TEST_DATA_H_
