#include "sinew/studio/catalog/catalog.h"

#include <algorithm>
#include <cstddef>
#include <exception>
#include <string>
#include <utility>

#include "sinew/studio/catalog/interruption.h"

namespace sinew::studio::catalog {
namespace {

using std::chrono::seconds;

// A small project is given this long to compile, so that the page need not show its outline. Its
// assets are not known by then, so its size is counted in sources.
constexpr seconds kPatienceAtStart(1);
constexpr size_t kMostSourcesToWaitFor = 1000;
constexpr seconds kLongestSilence(10);  // Of a page that has suspended updates.
// Looking finds what the watcher misses, and takes at most about a twentieth of the time.
constexpr seconds kShortestPause(2), kLongestPause(30);
// With more assets, linking would hold up each revision.
constexpr size_t kMostAssetsToLinkFirst = 1000;

Analysis AnalysisOf(const Revision& revision, bool is_current) {
  const Snapshot& snapshot = *revision.snapshot;
  if (snapshot.is_outline) return {};
  const auto side_files = [&snapshot](size_t source) {
    const std::shared_ptr<const StoredObject>& object = snapshot.origins[source].object;
    return object != nullptr ? object->summary.side_files : std::vector<std::string>();
  };
  return {&snapshot.project, &snapshot.graph, side_files, is_current, revision.number};
}

}  // namespace

Catalog::Catalog(const Workspace& workspace, Editor& editor, Bulletin& bulletin)
    : workspace_(workspace),
      editor_(editor),
      bulletin_(bulletin),
      pool_(workspace.jobs),
      parallel_for_(
          Interruptible(pool_, [this] { return is_stopping_ || (gives_way_ && has_saved_); })),
      compiler_(workspace, parallel_for_,
                [this](size_t done, size_t total) { ShowProgress({{done, total}}); }),
      linker_(workspace),
      watcher_([this] {
        const Lock lock(mutex_);
        is_due_ = true;
        changed_.notify_all();
      }) {
  const Clock::time_point deadline = Clock::now() + kPatienceAtStart;
  ScanBetweenSaves();
  Publish(compiler_.Outline(scan_), 1);
  Lock lock(mutex_);
  is_due_ = true;
  thread_ = std::thread(&Catalog::Work, this);
  if (latest_->snapshot->project.sources.size() > kMostSourcesToWaitFor) return;
  changed_.wait_until(lock, deadline, [&] { return !compiling_; });
}

Catalog::~Catalog() {
  Stop();
  thread_.join();
  compiler_.Remember();
}

std::shared_ptr<const Revision> Catalog::Latest() {
  const Lock lock(mutex_);
  if (compiler_.HasLostObjects() && !std::exchange(is_due_, true)) changed_.notify_all();
  return latest_;
}

void Catalog::WriteStatus(packer::JsonWriter& json) {
  const Lock lock(mutex_);
  json.Key("revision").Integer(latest_->number).Key("treeRevision").Integer(latest_->tree_number);
  if (!compiling_) return;
  compiling_->WriteMembers(json.Key("compiling").BeginObject());
  json.EndObject();
}

Catalog::Saved Catalog::Save(const std::function<Outcome(const Analysis&)>& change) {
  Lock lock(mutex_);
  for (;;) {
    const std::shared_ptr<const Revision> revision = latest_;
    const bool is_current = IsCurrent();
    ++saves_begun_;
    ++saves_running_;
    lock.unlock();
    Saved saved;
    try {
      saved.outcome = change(AnalysisOf(*revision, is_current));
    } catch (const std::exception& error) {
      saved.outcome = {.kind = Outcome::Kind::kNotUnderstood, .cause = error.what()};
    }
    lock.lock();
    --saves_running_;
    is_due_ = true;  // Even a refusal may come of a change that nobody has seen.
    suspension_ends_ = Clock::now() + kLongestSilence;
    if (!saved.outcome.files.empty()) {
      promised_ = std::max(NextNumber(), claimed_ + 1);
      has_saved_ = true;
    }
    changed_.notify_all();
    saved.revision = std::max(promised_, latest_->number);
    if (saved.outcome.kind != Outcome::Kind::kNeedsAnalysis) return saved;
    ++analysis_waiters_;
    changed_.wait(lock, [&] { return is_stopping_ || (!is_due_ && !is_analysing_); });
    --analysis_waiters_;
    if (!IsCurrent()) {
      return {{.kind = Outcome::Kind::kRefused, .cause = "The project could not be compiled."}};
    }
  }
}

void Catalog::Suspend() {
  editor_.BeginGroup();
  const Lock lock(mutex_);
  ++suspensions_;
  suspension_ends_ = Clock::now() + kLongestSilence;
  changed_.notify_all();
}

uint64_t Catalog::Resume() {
  Lock lock(mutex_);
  const uint64_t revision = std::max(promised_, latest_->number);
  if (suspensions_ == 0) return revision;
  --suspensions_;
  changed_.notify_all();
  lock.unlock();
  editor_.EndGroup();
  bulletin_.Post();
  return revision;
}

void Catalog::StaySuspended() {
  const Lock lock(mutex_);
  suspension_ends_ = Clock::now() + kLongestSilence;
}

void Catalog::Stop() {
  const Lock lock(mutex_);
  is_stopping_ = true;
  changed_.notify_all();
}

void Catalog::Work() {
  while (AwaitWork()) {
    bool was_interrupted = false;
    try {
      Update();
    } catch (const Interruption&) {
      was_interrupted = true;
    } catch (const std::exception& error) {
      PublishFailure(error.what());
    }
    if (!was_interrupted) ShowProgress(std::nullopt);
    const Lock lock(mutex_);
    claimed_ = 0;
    is_analysing_ = false;
    changed_.notify_all();
  }
}

bool Catalog::AwaitWork() {
  Lock lock(mutex_);
  while (!is_stopping_) {
    if (suspensions_ > 0 && saves_running_ == 0 && Clock::now() >= suspension_ends_) {
      lock.unlock();
      Resume();
      lock.lock();
    } else if (IsHeldBack()) {
      changed_.wait_for(lock, seconds(1));
    } else if (is_due_ || Clock::now() >= next_look_) {
      return is_analysing_ = true;
    } else {
      changed_.wait_until(lock, next_look_);
    }
  }
  return false;
}

void Catalog::Update() {
  const Clock::time_point start = Clock::now();
  next_look_ = start + kLongestPause;
  if (!ScanBetweenSaves()) return;
  const bool needs_compiling = NeedsCompiling();
  next_look_ = Clock::now() + std::clamp<Clock::duration>(20 * (Clock::now() - start),
                                                          kShortestPause, kLongestPause);
  if (!needs_compiling) return;
  is_unfinished_ = true;
  ShowProgress(Progress());
  Compile();
}

// A save of several files must be seen whole. False if updates were suspended or stopped meanwhile.
bool Catalog::ScanBetweenSaves() {
  Lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [&] { return saves_running_ == 0; });
    if (IsHeldBack() || is_stopping_) return false;
    const uint64_t saves = saves_begun_, number = NextNumber();
    is_due_ = has_saved_ = false;
    lock.unlock();
    const bool has_changed_outside = editor_.Notice(number);
    scan_ = std::make_shared<const Scan>(ScanProject(workspace_, scan_.get()));
    lock.lock();
    if (has_changed_outside) promised_ = std::max(promised_, number);
    if (saves == saves_begun_) break;
    is_due_ = true;
  }
  watcher_.Add(scan_->listing.folders);
  return true;
}

bool Catalog::NeedsCompiling() {
  Lock lock(mutex_);
  if (promised_ > latest_->number || is_unfinished_) return true;
  lock.unlock();
  return scan_->digest != latest_->snapshot->scan->digest || compiler_.HasLostObjects() ||
         compiler_.HaveInputsChanged();
}

// For a revision that shows the scan. From now on, a save is promised the one after it.
uint64_t Catalog::ClaimNumber() {
  const Lock lock(mutex_);
  if (has_saved_) throw Interruption();
  return claimed_ = NextNumber();
}

void Catalog::Compile() {
  uint64_t number = ClaimNumber();
  // The first compile can take minutes. Until it ends, each save stops it for a new outline.
  const bool is_first = latest_->snapshot->is_outline;
  if (is_first && IsPromised(number)) {
    Publish(compiler_.Outline(scan_), number);
    number = ClaimNumber();
  }
  gives_way_ = is_first;
  const bool had_lost_objects = compiler_.HasLostObjects();
  const std::shared_ptr<const Snapshot> earlier = latest_->snapshot;
  const std::shared_ptr<const Snapshot> snapshot = compiler_.Compile(scan_, *earlier);
  // A source that was moved while it was read is no news.
  if (has_saved_ && snapshot->project.broken_paths.size() > earlier->project.broken_paths.size()) {
    throw Interruption();
  }
  LinkAndPublish(snapshot, number,
                 had_lost_objects || IsPromised(number) || snapshot->digest != earlier->digest);
  is_unfinished_ = false;
  if (is_first) compiler_.Remember();
}

// In a large project, what only linking finds comes in a revision of its own.
void Catalog::LinkAndPublish(const std::shared_ptr<const Snapshot>& snapshot, uint64_t number,
                             bool is_news) {
  const bool links_later = is_news && snapshot->graph.assets.size() > kMostAssetsToLinkFirst;
  if (links_later) {
    Publish(snapshot, number);
    const Lock lock(mutex_);
    is_news = is_analysing_ = false;
    gives_way_ = true;
    changed_.notify_all();
  }
  const std::shared_ptr<const Layout> layout = linker_.Link(*snapshot, parallel_for_);
  is_news |= ToJson(layout->problems) != ToJson(link_problems_);
  if (is_news && links_later) number = ClaimNumber();
  link_problems_ = layout->problems;
  if (is_news) Publish(snapshot, number);
}

void Catalog::Publish(const std::shared_ptr<const Snapshot>& snapshot, uint64_t number) {
  const bool has_same_tree =
      latest_->snapshot != nullptr && latest_->snapshot->tree == snapshot->tree;
  Revision revision = {number, has_same_tree ? latest_->tree_number : number, snapshot,
                       link_problems_};
  revision.problems.insert(revision.problems.end(), snapshot->problems.begin(),
                           snapshot->problems.end());
  std::shared_ptr<const Revision> other = std::make_shared<Revision>(std::move(revision));
  const Lock lock(mutex_);
  latest_.swap(other);  // The old one is freed outside the lock.
  bulletin_.Post();
}

void Catalog::PublishFailure(const std::string& cause) {
  is_unfinished_ = false;
  link_problems_ = {{{.cause = "the project could not be compiled: " + cause}}};
  Lock lock(mutex_);
  const uint64_t number = std::max(claimed_, latest_->number + 1);
  lock.unlock();
  Publish(latest_->snapshot, number);
}

void Catalog::ShowProgress(std::optional<Progress> progress) {
  const Lock lock(mutex_);
  const bool starts_or_ends =
      std::exchange(compiling_, progress).has_value() != progress.has_value();
  if (starts_or_ends) {
    bulletin_.Post();
  } else if (progress) {
    bulletin_.PostProgress();
  }
}

bool Catalog::IsPromised(uint64_t number) {
  const Lock lock(mutex_);
  return promised_ >= number;
}

uint64_t Catalog::NextNumber() const { return std::max(latest_->number + 1, promised_); }

bool Catalog::IsCurrent() const {
  return !latest_->snapshot->is_outline && !is_due_ && !is_analysing_;
}

}  // namespace sinew::studio::catalog
