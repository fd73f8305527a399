// Loaded into the tool, to make its Nth change of a file go wrong. With KILL_AT=N the process dies
// there, half way through a write. With FULL_AT=N that write and all later ones find the disk full.

#include <dlfcn.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace {

std::atomic<long> changes = 0;

bool HasReached(const char* variable, long change) {
  const char* value = std::getenv(variable);
  return value != nullptr && change >= std::strtol(value, nullptr, 10);
}

template <typename... Arguments>
int Change(const char* function, Arguments... arguments) {
  if (HasReached("KILL_AT", ++changes)) std::raise(SIGKILL);
  return reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, function))(arguments...);
}

}  // namespace

ssize_t Write(int file, const void* bytes, size_t size) asm("write");
int Rename(const char* from, const char* to) asm("rename");
int Remove(const char* path) asm("remove");
int Unlink(const char* path) asm("unlink");

ssize_t Write(int file, const void* bytes, size_t size) {
  const auto real = reinterpret_cast<decltype(&write)>(dlsym(RTLD_NEXT, "write"));
  if (file <= STDERR_FILENO) return real(file, bytes, size);
  const long change = ++changes;
  const bool dies = HasReached("KILL_AT", change);
  if (!dies && !HasReached("FULL_AT", change)) return real(file, bytes, size);
  real(file, bytes, size / 2);
  if (dies) std::raise(SIGKILL);
  errno = ENOSPC;
  return -1;
}

int Rename(const char* from, const char* to) { return Change("rename", from, to); }
int Remove(const char* path) { return Change("remove", path); }
int Unlink(const char* path) { return Change("unlink", path); }
