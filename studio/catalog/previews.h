#ifndef SINEW_STUDIO_CATALOG_PREVIEWS_H_
#define SINEW_STUDIO_CATALOG_PREVIEWS_H_

#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "sinew/studio/catalog/cast.h"
#include "sinew/studio/catalog/snapshot.h"

namespace sinew::studio::catalog {

// Packs single assets in memory, and keeps the files of the latest for the page to fetch. Any
// thread may call it.
class Previews {
 public:
  // Gives the protocol's `Preview`.
  std::string Make(const Snapshot& snapshot, const PreviewRequest& request);
  std::optional<std::string> FileOf(const std::string& key, const std::string& name);

 private:
  using Files = std::map<std::string, std::string>;

  void Keep(const std::string& key, Files files);

  std::mutex mutex_;
  std::deque<std::pair<std::string, Files>> kept_;  // By key, the newest first.
};

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_PREVIEWS_H_
