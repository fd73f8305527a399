#include "sinew/packer/support/this_program.h"

#include <cstdint>
#include <cstdlib>

#include "sinew/packer/support/files.h"

#if defined(_WIN32)
#include <windows.h>

#include <filesystem>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace sinew::packer {

#ifdef _WIN32

static std::string ToText(const wchar_t* wide) {
  const std::u8string text = std::filesystem::path(wide != nullptr ? wide : L"").generic_u8string();
  return {text.begin(), text.end()};
}

static std::string PathOfThisProgram() {
  std::wstring path(32768, L'\0');
  GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size()));
  return ToText(path.c_str());
}

std::string UserCacheFolder() { return ToText(_wgetenv(L"LOCALAPPDATA")); }

#else

static std::string PathOfThisProgram() {
#ifdef __APPLE__
  char path[4096];
  uint32_t size = sizeof(path);
  return _NSGetExecutablePath(path, &size) == 0 ? path : "";
#else
  return "/proc/self/exe";
#endif
}

std::string UserCacheFolder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  if (cache != nullptr && cache[0] == '/') return cache;
  const char* home = std::getenv("HOME");
  return home != nullptr && home[0] == '/' ? std::string(home) + "/.cache" : "";
}

#endif

Digest DigestOfThisProgram() {
  std::string bytes;
  return ReadFile(PathOfThisProgram(), UINT32_MAX, &bytes) ? Digest() : DigestOf(AsBytes(bytes));
}

}  // namespace sinew::packer
