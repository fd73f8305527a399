#include "sinew/studio/catalog/watcher.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "sinew/packer/support/files.h"
#include "sinew/packer/support/folder_watcher.h"

namespace sinew::studio::catalog {

Watcher::Watcher(std::function<void()> listener)
    : listener_(std::move(listener)), thread_(&Watcher::Run, this) {}

Watcher::~Watcher() {
  is_stopping_ = true;
  thread_.join();
}

void Watcher::Add(std::vector<std::string> folders) {
  const std::lock_guard lock(mutex_);
  added_ = std::move(folders);
}

void Watcher::Run() {
  constexpr std::chrono::milliseconds kRound(100);
  const auto is_shown = [](const std::string& file) {
    return !packer::NameOf(file).starts_with('.');
  };
  packer::FolderWatcher watcher;
  while (!is_stopping_) {
    std::unique_lock lock(mutex_);
    const std::vector<std::string> added = std::exchange(added_, {});
    lock.unlock();
    // A new folder may have changed before it was watched.
    bool watches_more = false;
    for (const std::string& folder : added) watches_more |= watcher.Add(folder);
    if (watches_more) listener_();

    const auto changes = watcher.Wait(std::chrono::steady_clock::now() + kRound);
    if (changes.unknown || std::ranges::any_of(changes.files, is_shown)) listener_();
  }
}

}  // namespace sinew::studio::catalog
