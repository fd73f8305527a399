#ifndef SINEW_TESTS_SUPPORT_MESSAGES_H_
#define SINEW_TESTS_SUPPORT_MESSAGES_H_

#include <string>

#include "sinew/packer/support/diagnostics.h"

namespace sinew::testing {

// Each error and warning as the tool words it, with a line break after it.
inline std::string Messages(const packer::Diagnostics& diagnostics) {
  std::string text;
  for (const packer::Diagnostic& message : diagnostics.all())
    text.append(message.ToString()) += '\n';
  return text;
}

}  // namespace sinew::testing

#endif  // SINEW_TESTS_SUPPORT_MESSAGES_H_
