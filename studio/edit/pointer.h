#ifndef SINEW_STUDIO_EDIT_POINTER_H_
#define SINEW_STUDIO_EDIT_POINTER_H_

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

namespace sinew::studio {

// The keys and indices that lead into an entry.
using Step = std::variant<std::string, size_t>;
using Pointer = std::vector<Step>;

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_POINTER_H_
