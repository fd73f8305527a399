#ifndef SINEW_STUDIO_CATALOG_INTERRUPTION_H_
#define SINEW_STUDIO_CATALOG_INTERRUPTION_H_

#include <cstddef>
#include <exception>
#include <functional>
#include <utility>

#include "sinew/packer/support/parallel.h"
#include "sinew/packer/support/thread_pool.h"

namespace sinew::studio::catalog {

struct Interruption : std::exception {};

// All long work of the packer's goes through its ParallelFor. This one throws an Interruption in
// place of the next task, once `must_stop` is true.
inline packer::ParallelFor Interruptible(packer::ThreadPool& pool,
                                         std::function<bool()> must_stop) {
  return [&pool, must_stop = std::move(must_stop)](size_t count, const packer::IndexedTask& task) {
    pool.For(count, [&](size_t index) {
      if (must_stop()) throw Interruption();
      task(index);
    });
  };
}

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_INTERRUPTION_H_
