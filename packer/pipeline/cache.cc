#include "sinew/packer/pipeline/cache.h"

#include <algorithm>
#include <chrono>
#include <string_view>
#include <system_error>
#include <tuple>
#include <vector>

#include "sinew/packer/support/file_stamp.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/records.h"

namespace sinew::packer {
namespace {

// An entry is FOLDER/ab/abcdef...: its key in hex, under its first two digits.
constexpr size_t kKeyDigits = 32;
constexpr char kHexDigits[] = "0123456789abcdef";

// Holds a number that is no less than the size of all entries, unless a packer was killed.
constexpr char kSizeName[] = "size";

struct StoredFile {
  bool in_use;
  int64_t written;
  uint64_t size;
  std::string path;
};

// Also deletes what killed packers left half-written.
std::vector<StoredFile> ListEntries(const std::string& folder,
                                    const std::set<std::string>& in_use) {
  const std::chrono::nanoseconds an_hour_ago =
      std::chrono::system_clock::now().time_since_epoch() - std::chrono::hours(1);
  std::vector<StoredFile> files;
  std::vector<FolderEntry> entries;
  for (int i = 0; i < 256; ++i) {
    const std::string shard = folder + kHexDigits[i / 16] + kHexDigits[i % 16] + "/";
    if (ListFolder(shard, &entries)) continue;
    for (const auto& [name, is_folder] : entries) {
      const std::optional<FileStamp> stamp = StampOf(shard + name);
      if (!stamp || std::min(name.find_first_not_of(kHexDigits), name.size()) != kKeyDigits)
        continue;
      if (name.size() == kKeyDigits) {
        files.push_back({in_use.contains(name), stamp->modified, stamp->size, shard + name});
      } else if (name.ends_with(".new") && stamp->modified < an_hour_ago.count()) {
        TryToRemoveFile(shard + name);
      }
    }
  }
  return files;
}

}  // namespace

Cache::Cache(const std::string& folder, uint64_t most_bytes)
    : folder_(folder.empty() ? "" : JoinPath(folder, "objects/")), most_bytes_(most_bytes) {}

std::optional<std::string> Cache::Get(const Digest& key) const {
  std::string bytes;
  if (folder_.empty() || ReadFile(PathOf(key), UINT32_MAX, &bytes)) return std::nullopt;
  return bytes;
}

bool Cache::Put(const Digest& key, std::span<const uint8_t> bytes) {
  if (folder_.empty()) return false;
  const std::string path = PathOf(key);
  std::error_code error = ReplaceFileQuickly(path, bytes);
  if (error && !CreateFolders(FolderOf(path))) error = ReplaceFileQuickly(path, bytes);
  if (error) {
    failed_ = true;
  } else {
    added_ += bytes.size();
  }
  return !error;
}

void Cache::Trim(const std::function<std::set<Digest>()>& in_use) {
  const uint64_t added = added_.exchange(0);
  if (added == 0) return;
  const FileLock lock(folder_ + "lock");
  std::string sealed;
  uint64_t size = 0;
  const bool known = !ReadFile(folder_ + kSizeName, 64, &sealed) && Unseal(AsBytes(sealed), size);
  size += added;

  if (!known || size > most_bytes_) {
    std::set<std::string> names;
    for (const Digest& key : in_use()) names.insert(Hex(key));
    std::vector<StoredFile> files = ListEntries(folder_, names);
    std::ranges::sort(files, {},
                      [](const StoredFile& f) { return std::tuple(f.in_use, f.written); });
    size = 0;
    for (const StoredFile& file : files) size += file.size;
    // Making some room to spare keeps the next look far off.
    const uint64_t goal = size > most_bytes_ ? most_bytes_ - most_bytes_ / 8 : size;
    for (auto file = files.begin();
         size > (file != files.end() && file->in_use ? most_bytes_ : goal); ++file) {
      TryToRemoveFile(file->path);
      size -= file->size;
    }
  }
  if (ReplaceFileQuickly(folder_ + kSizeName, Seal(size))) failed_ = true;
}

std::string Cache::PathOf(const Digest& key) const {
  const std::string name = Hex(key);
  return folder_ + name.substr(0, 2) + "/" + name;
}

}  // namespace sinew::packer
