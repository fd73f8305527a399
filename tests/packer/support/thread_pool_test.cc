#include "sinew/packer/support/thread_pool.h"

#include <gtest/gtest.h>

#include <atomic>
#include <cstddef>
#include <set>
#include <stdexcept>
#include <thread>
#include <vector>

namespace sinew::packer {
namespace {

TEST(ThreadPool, RunsEachTaskOfNestedLoopsOnce) {
  for (const int jobs : {1, 2, 9}) {
    ThreadPool pool(jobs);
    std::vector<int> runs(20 * 30);
    pool.For(20, [&](size_t i) { pool.For(30, [&](size_t j) { ++runs[i * 30 + j]; }); });
    pool.For(0, [&](size_t i) { ++runs[i]; });
    EXPECT_EQ(runs, std::vector<int>(20 * 30, 1)) << jobs;
  }
}

// It would never end on fewer threads.
TEST(ThreadPool, RunsAsManyTasksAtOnceAsItHasJobs) {
  ThreadPool pool(3);
  std::atomic<int> begun = 0;
  std::vector<std::thread::id> threads(30);
  pool.For(threads.size(), [&](size_t i) {
    threads[i] = std::this_thread::get_id();
    for (++begun; begun < 3;) std::this_thread::yield();
  });
  EXPECT_EQ(std::set(threads.begin(), threads.end()).size(), 3u);
}

TEST(ThreadPool, PassesOnAnExceptionAndStaysUsable) {
  const auto fail = [](size_t i) {
    if (i == 2) throw std::length_error("");
  };
  for (const int jobs : {1, 4}) {
    ThreadPool pool(jobs);
    EXPECT_THROW(pool.For(8, [&](size_t) { pool.For(8, fail); }), std::length_error);
    std::atomic<size_t> sum = 0;
    pool.For(10, [&](size_t i) { sum += i; });
    EXPECT_EQ(sum, 45u);
  }
}

}  // namespace
}  // namespace sinew::packer
