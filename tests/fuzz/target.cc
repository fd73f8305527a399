#include "sinew/tests/fuzz/target.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "sinew/tests/support/scratch_folder.h"

namespace sinew::fuzz {

void Require(bool holds, std::string_view promise) {
  if (holds) return;
  std::fprintf(stderr, "Broken promise: %.*s\n", static_cast<int>(promise.size()), promise.data());
  std::abort();
}

uint8_t TakeByte(std::string_view& input) {
  if (input.empty()) return 0;
  const auto byte = static_cast<uint8_t>(input[0]);
  input.remove_prefix(1);
  return byte;
}

std::vector<std::string> FindFiles(const std::string& folder, std::string_view ending) {
  namespace fs = std::filesystem;
  std::vector<std::string> paths;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, missing)) {
    std::string path = entry.path().string();
    if (entry.is_regular_file() && path.ends_with(ending)) paths.push_back(std::move(path));
  }
  std::ranges::sort(paths);
  return paths;
}

Inputs ReadFiles(const std::string& folder, std::string_view ending) {
  Inputs files = FindFiles(folder, ending);
  for (std::string& file : files) file = testing::ReadWholeFile(file);
  return files;
}

}  // namespace sinew::fuzz
