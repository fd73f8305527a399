#include "sinew/examples/demo/terminal.h"

#include <cstdlib>
#include <initializer_list>
#include <string_view>

#ifndef _WIN32
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace demo {
namespace {

std::string_view Environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

bool CanAnimate([[maybe_unused]] int columns, [[maybe_unused]] int rows) {
#ifdef _WIN32
  return false;
#else
  winsize size = {};
  if (Environment("TERM") == "dumb" || ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) return false;
  const bool size_is_known = size.ws_col != 0;
  return !size_is_known || (size.ws_col > columns && size.ws_row > rows);
#endif
}

bool LocaleIsUtf8() {
  for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string_view locale = Environment(name);
    if (!locale.empty()) return locale.ends_with("UTF-8") || locale.ends_with("utf8");
  }
  return false;
}

}  // namespace demo
