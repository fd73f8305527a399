#ifndef SINEW_ANIMATION_INTERNAL_FIND_NAME_H_
#define SINEW_ANIMATION_INTERNAL_FIND_NAME_H_

#include "sinew/base/hash/name.h"

namespace sinew::internal {

// The index from `begin` up to `end` at which `name_of` gives `name`, or -1. The names ascend.
template <typename NameOf>
int FindName(int begin, int end, NameHash name, NameOf name_of) {
  while (begin < end) {
    const int middle = begin + (end - begin) / 2;
    const NameHash found = name_of(middle);
    if (found == name) return middle;
    if (found < name) {
      begin = middle + 1;
    } else {
      end = middle;
    }
  }
  return -1;
}

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_INTERNAL_FIND_NAME_H_
