#include "sinew/packer/pipeline/object_store.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <new>
#include <utility>

#include "sinew/packer/import/source_file.h"
#include "sinew/packer/project/read_file.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/free_memory.h"
#include "sinew/packer/support/records.h"

namespace sinew::packer {
namespace {

bool IsWithin(const std::string& real_path, const std::string& real_folder) {
  return !real_folder.empty() && real_path.starts_with(JoinPath(real_folder, ""));
}

// What a source refers to ends up in the game, so a link must not lead out of the project. A source
// that is itself a link may also use what lies beside its target.
std::optional<std::string> ReadInside(const Task& task, const std::string& owner,
                                      const std::string& path) {
  const std::string real = RealPath(path);
  const bool allowed =
      !task.root ||
      IsWithin(real, RealPath(task.root->empty() ? FolderOf(owner) : std::string(*task.root))) ||
      IsWithin(real, FolderOf(RealPath(owner)));
  std::string bytes;
  if (!allowed || ReadFile(real, kMaxSourceBytes, &bytes)) return std::nullopt;
  return bytes;
}

// A side file's path, and the file that asks for it. It undoes FileOfSource().
std::pair<std::string, std::string> Locate(const Task& task, const std::string& name) {
  const size_t end = name.find('\0');
  const auto source = task.sources.find(name.substr(0, end));
  if (end == std::string::npos || source == task.sources.end()) {
    return {JoinPath(FolderOf(task.file), name), task.file};
  }
  const std::string &file = source->second, side = name.substr(end + 1);
  return {side.empty() ? file : JoinPath(FolderOf(file), side), file};
}

bool IsFresh(const ObjectStore::Entry& entry, const Task& task) {
  return entry.key != Digest() && entry.recipe == task.recipe &&
         (task.input.empty() || (!entry.files.empty() && entry.files[0].path == task.input)) &&
         std::ranges::all_of(entry.files, &ObjectStore::FileUse::IsAsItWas);
}

}  // namespace

bool ObjectStore::FileUse::IsAsItWas() const {
  const std::optional<FileStamp> now = StampOf(path);
  return now ? exists && *now == stamp : !exists;
}

// A task's files, each read once, so that the keys stand for just the bytes that were compiled.
class ObjectStore::Inputs {
 public:
  Inputs(const Task& task, const Digest& tool, Diagnostics& diagnostics) : task_(task) {
    if (task.input.empty()) {
      bytes_.emplace();
    } else {
      files_.push_back({task.input, true, SettledStampOf(task.input)});
      bytes_ = ReadOrReport(task.input, diagnostics);
    }
    if (bytes_) key_ = DigestOfRecords(tool, task.recipe, DigestOf(AsBytes(*bytes_)));
  }

  const std::optional<std::string>& bytes() const { return bytes_; }
  const Digest& key() const { return key_; }
  std::vector<FileUse> files() const { return files_; }

  const std::optional<std::string>& SideFile(const std::string& name) {
    const auto [side, is_new] = side_files_.try_emplace(name);
    if (is_new) {
      const auto [path, owner] = Locate(task_, name);
      files_.push_back({path, StampOf(path).has_value(), SettledStampOf(path)});
      side->second = ReadInside(task_, owner, path);
    }
    return side->second;
  }

  Digest KeyWith(const std::vector<std::string>& side_files) {
    Digest key = key_;
    for (const std::string& name : side_files) {
      const std::optional<std::string>& bytes = SideFile(name);
      key = DigestOfRecords(key, name, bytes ? DigestOf(AsBytes(*bytes)) : Digest());
    }
    return key;
  }

 private:
  const Task& task_;
  std::optional<std::string> bytes_;
  Digest key_;
  std::map<std::string, std::optional<std::string>> side_files_;
  std::vector<FileUse> files_;
};

ObjectStore::ObjectStore(Cache& cache, Digest tool, ParallelFor parallel_for, Progress progress)
    : cache_(cache),
      tool_(tool),
      parallel_for_(std::move(parallel_for)),
      progress_(std::move(progress)) {}

std::vector<ObjectStore::Entry*> ObjectStore::Update(size_t count,
                                                     const std::function<Task(size_t)>& task_at,
                                                     Diagnostics& diagnostics) {
  // Looking is so quick that a thread takes many at a time.
  constexpr size_t kBatch = 256;
  std::vector<Entry*> entries(count);
  std::vector<uint8_t> fresh(count);
  parallel_for_((count + kBatch - 1) / kBatch, [&](size_t batch) {
    for (size_t i = batch * kBatch; i < std::min(count, (batch + 1) * kBatch); ++i) {
      const Task task = task_at(i);
      const auto known = entries_.find(task.name);
      if (known == entries_.end()) continue;
      entries[i] = &known->second;
      entries[i]->is_used = true;
      fresh[i] = IsFresh(*entries[i], task);
    }
  });

  std::vector<size_t> stale;
  for (size_t i = 0; i < count; ++i) {
    if (fresh[i]) continue;
    // Only now, so that the threads above need no lock.
    if (entries[i] == nullptr) entries[i] = &(entries_[task_at(i).name] = {.is_used = true});
    stale.push_back(i);
  }
  std::vector<Diagnostics> faults(count);
  constexpr size_t kTasksBetweenReturns = 1024;
  std::mutex progress_mutex;
  size_t done = 0;
  parallel_for_(stale.size(), [&](size_t place) {
    const size_t i = stale[place];
    try {
      Refresh(*entries[i], task_at(i), faults[i]);
    } catch (const std::bad_alloc&) {  // The others may still have something to say.
      *entries[i] = {.is_used = true};
      faults[i].Error("", "there is not enough memory to compile it",
                      "Try with --jobs 1, or split it.");
    }
    if ((place + 1) % kTasksBetweenReturns == 0) ReturnFreeMemory();
    const std::lock_guard lock(progress_mutex);
    if (progress_) progress_(++done, stale.size());
  });

  for (size_t i = 0; i < count; ++i) {
    if (entries[i]->key == Digest()) entries[i] = nullptr;
    if (entries[i] != nullptr && entries[i]->summary.warnings.empty()) continue;
    Diagnostics named(task_at(i).file);
    named.Append(faults[i]);
    if (entries[i] != nullptr) {
      for (const Diagnostic& warning : entries[i]->summary.warnings) named.Add(warning);
    }
    diagnostics.Append(named);
  }
  return entries;
}

std::optional<Object> ObjectStore::Fetch(Entry& entry, const std::function<Task()>& task) {
  if (Object object; Unseal(entry.held, object)) return object;
  if (std::optional<Object> object = Load(entry.key)) return object;

  const Task again = task();
  Diagnostics reported_before;
  Inputs inputs(again, tool_, reported_before);
  Entry rebuilt = {.input_key = inputs.key()};
  std::optional<Object> object = Compile(rebuilt, again, inputs, reported_before);
  entry.was_compiled = true;
  if (rebuilt.key == entry.key) return object;
  entry.recipe = {};  // So the next Update() looks again.
  return std::nullopt;
}

void ObjectStore::BeginRun() {
  for (auto& [name, entry] : entries_) entry.is_used = entry.was_compiled = false;
}

void ObjectStore::EndRun() {
  if (std::erase_if(entries_, [](const auto& entry) { return !entry.second.is_used; }) > 0) {
    changed_ = true;
  }
}

void ObjectStore::Refresh(Entry& entry, const Task& task, Diagnostics& diagnostics) {
  Inputs inputs(task, tool_, diagnostics);
  const bool had_failed = entry.key == Digest();
  if (!inputs.bytes() || !FindInCache(entry, inputs)) {
    entry = {.input_key = inputs.key(), .is_used = true, .was_compiled = true};
    Compile(entry, task, inputs, diagnostics);
  }
  entry.recipe = task.recipe;
  entry.files = inputs.files();
  if (!had_failed || entry.key != Digest()) changed_ = true;
}

// Under the input's key lies the object if it has no side files, and otherwise their names.
bool ObjectStore::FindInCache(Entry& entry, Inputs& inputs) const {
  if (entry.key != Digest() && entry.input_key == inputs.key() &&
      entry.key == inputs.KeyWith(entry.summary.side_files)) {
    return true;
  }
  std::optional<Object> object = Load(inputs.key());
  if (!object) return false;
  const Digest key = inputs.KeyWith(object->summary.side_files);
  if (key != inputs.key()) object = Load(key);
  if (!object) return false;
  entry = {.input_key = inputs.key(),
           .key = key,
           .summary = std::move(object->summary),
           .is_used = true};
  return true;
}

std::optional<Object> ObjectStore::Compile(Entry& entry, const Task& task, Inputs& inputs,
                                           Diagnostics& diagnostics) {
  if (!inputs.bytes()) return std::nullopt;
  std::vector<std::string> side_files;
  const auto read_side_file = [&](const std::string& name) {
    side_files.push_back(name);
    return inputs.SideFile(name);
  };
  Diagnostics messages;
  std::optional<Object> object = task.compile(*inputs.bytes(), read_side_file, messages);
  if (!object || messages.has_errors()) {
    diagnostics.Append(messages);
    return std::nullopt;
  }
  for (Diagnostic warning : messages.all()) {
    if (warning.file == task.file) warning.file.clear();
    object->summary.warnings.push_back(std::move(warning));
  }
  object->summary.side_files = side_files;
  entry.key = inputs.KeyWith(side_files);
  entry.summary = object->summary;

  if (!task.is_worth_caching) return object;
  if (!cache_.Put(entry.key, Seal(entry.key, *object))) {
    entry.held = Seal(*object);
  } else if (!side_files.empty()) {
    cache_.Put(inputs.key(), Seal(inputs.key(), Object{{.side_files = side_files}}));
  }
  return object;
}

// An entry holds its own key, so one that lies under another name is not taken for it.
std::optional<Object> ObjectStore::Load(const Digest& key) const {
  const std::optional<std::string> bytes = cache_.Get(key);
  Digest its_key;
  Object object;
  if (bytes && Unseal(AsBytes(*bytes), its_key, object) && its_key == key) return object;
  return std::nullopt;
}

}  // namespace sinew::packer
