#include "sinew/tests/support/test_data.h"

#include <sys/stat.h>

#include <cstdlib>

namespace sinew::testing {

std::optional<std::string> TestDataPath(std::string_view relative_path) {
  // `bazel run` names no runfiles folder, but starts the program one level inside it.
  const char* runfiles = std::getenv("TEST_SRCDIR");
  std::string path = runfiles != nullptr ? runfiles : "..";
  path.append("/sinew_test_data/data/").append(relative_path);
  struct stat status = {};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return path;
}

}  // namespace sinew::testing
