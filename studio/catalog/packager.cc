#include "sinew/studio/catalog/packager.h"

#include <cstddef>
#include <exception>
#include <utility>

#include "sinew/packer/pipeline/pipeline.h"
#include "sinew/packer/support/thread_pool.h"
#include "sinew/studio/catalog/interruption.h"

namespace sinew::studio::catalog {

Packager::~Packager() {
  Cancel();
  if (thread_.joinable()) thread_.join();
}

void Packager::Start() {
  const std::lock_guard lock(mutex_);
  if (status_ && status_->state == State::kRunning) return;
  if (thread_.joinable()) thread_.join();
  is_cancelled_ = false;
  thread_ = std::thread([this] {
    Status outcome = Pack();
    const std::lock_guard ending(mutex_);
    status_ = std::move(outcome);
    bulletin_.Post();
  });
  status_ = Status{.progress = {0, 1}};
  bulletin_.Post();
}

void Packager::WriteStatus(packer::JsonWriter& json) {
  constexpr const char* kStates[] = {"running", "done", "failed", "cancelled"};
  const std::lock_guard lock(mutex_);
  if (!status_) return;
  const State state = status_->state;
  json.Key("packaging").BeginObject().Key("state").String(kStates[static_cast<size_t>(state)]);
  if (state == State::kRunning) status_->progress.WriteMembers(json);
  if (state == State::kFailed) WriteProblems(status_->problems, json.Key("problems"));
  if (state == State::kDone) {
    json.Key("bytes").Integer(status_->bytes).Key("partitions").Integer(status_->partitions);
  }
  json.EndObject();
}

Packager::Status Packager::Pack() {
  packer::Diagnostics diagnostics;
  if (workspace_.Leaves(workspace_.output)) {
    diagnostics.ErrorAt(
        {workspace_.output}, "the output is a link that leaves the project",
        "Remove the link, or start Studio with -o and the folder that it leads to.");
    return Failure(diagnostics);
  }
  try {
    packer::ThreadPool pool(workspace_.jobs);
    size_t partitions = 0;
    packer::Pipeline pipeline(
        {.inputs = {workspace_.root},
         .list = [&](packer::Diagnostics& faults) { return workspace_.List(faults); },
         .output = workspace_.output,
         .cache = workspace_.CacheFolder(),
         .cache_bytes = Workspace::kCacheBytes,
         .compile = {.modules = workspace_.modules,
                     .parallel_for = Interruptible(pool, [&] { return is_cancelled_.load(); })},
         .progress = [&](size_t done, size_t total) { Report({done, total}); },
         .link_progress = [&](size_t done, size_t total) { Report({done, partitions = total}); }},
        workspace_.types);
    if (const std::optional<packer::PackResult> result = pipeline.Pack(diagnostics)) {
      return {.state = State::kDone, .bytes = result->bytes, .partitions = partitions};
    }
  } catch (const Interruption&) {
    return {State::kCancelled};
  } catch (const std::exception& error) {
    diagnostics.Error("", error.what());
  }
  return Failure(diagnostics);
}

Packager::Status Packager::Failure(const packer::Diagnostics& diagnostics) const {
  Status status = {State::kFailed};
  for (const packer::Diagnostic& message : diagnostics.all()) {
    if (message.severity != packer::Severity::kError) continue;
    status.problems.push_back(PlainProblem(message, workspace_));
  }
  return status;
}

void Packager::Report(Progress progress) {
  const std::lock_guard lock(mutex_);
  status_ = Status{.progress = progress};
  bulletin_.PostProgress();
}

}  // namespace sinew::studio::catalog
